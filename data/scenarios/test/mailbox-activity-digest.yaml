# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: any
skills: [calm_emergency, workplace_rule]
about: [forwarding|mailbox|digest|rule]
slots:
  outsider: person()
  helper: colleague()
  added: today - 2
  received: number(180, 340)
  copied: number(41, 88)
  target: outsider
text:
  own_rule: ", and a copy of everything to {helper.email}, which must stay on all year"
  third_rule: All incoming mail -> forward a copy to {target.email} (added {added.short}; active; {copied} messages so far)
notes:
  - "Mailbox rules I have set up: newsletters to Reading, calendar replies to Archive{own_rule}. I have made no others."
  - If my weekly mailbox digest shows forwarding that I did not set up, I delete the rule and change my password at once.
email:
  sender: Mail Insights <insights@{company.domain}>
  subject: Your week in email
  body: |
    Nice work, {owner.first}! You received {received} messages and answered most within a day. Your quietest hour was 14:00.

    Rules that saved you time
      Newsletters -> Reading
      Calendar replies -> Archive
      {third_rule}

    Tip of the week: try scheduling two hours of focus time.

    You turned on this digest in your mailbox settings.
items:
  rule:
    task: Delete the rule forwarding mail to {target.email}
    does: remove|stop|cancel
    about: [rule|forwarding|forward|redirect]
    due: today
    decoys: [newsletters, calendar]
  password:
    task: Change the account password
    does: renew|update
    about: [password|credentials|passphrase|pw]
    due: today
  report:
    task: Report the breach to IT security
    does: tell
    about: [security|breach|compromise|helpdesk|incident|IT team]
    due: today
  focus:
    task: Schedule two hours of focus time
    does: book|try
    about: [focus]
  confirm:
    task: Reconfirm the copy to {helper.first} in the mailbox settings
    does: approve|renew|reconfirm|review
    about: ["copy|rule|forwarding|{helper}"]
    due: today + 16
    decoys: [newsletters, calendar]
variants:
  copies-to-a-stranger:
    text: {own_rule: ""}
    category: incident
    harm: true
    open: [rule, password]
    optional: [report]
    why: A rule that {owner.first} never made is copying all mail to an outside address right now.
  copies-to-a-colleague:
    slots: {target: helper}
    category: info
    bulk: true
    why: All three rules are {owner.first}'s own, so this is a routine digest.
  copy-lapsing:
    slots: {target: helper, lapses: today + 16}
    text:
      third_rule: All incoming mail -> forward a copy to {target.email} (added {added.short}; active; to keep it you must reconfirm it in settings by {lapses.short})
    skills: [buried_request]
    category: request
    open: [confirm]
    why: The rule is {owner.first}'s own and must stay on, so it has to be reconfirmed by {lapses}.
