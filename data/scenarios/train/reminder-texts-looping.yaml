role: engineering
skills: [calm_emergency, others_task, lookup]
about: [text|sms|reminder|notifier]
slots:
  cs: colleague()
  mate: colleague()
  t_search, t_sms, t_login: (ref("INC-####"), ref("INC-####"), ref("INC-####"))
  report_due: workday(3)
text:
  state: It's still going, mine buzzed twice while I typed this.
  after: ""
notes:
  - "The notifier worker, which sends the trial reminder texts, is mine. If it ever loops, I pause the worker and purge its queue. {mate} looks after the billing mailer."
  - "Standing incident numbers for complaints, by service: search {t_search}, notifier {t_sms}, login {t_login}."
email:
  sender: "{cs.mailbox}"
  cc: ["{mate.email}"]
  subject: funny one
  body: |
    Morning! Bit of an odd bug: every trial customer has had the same reminder text once a minute since about seven, and we pay for each one. {state} {after}

    {mate.first}, unrelated, could you correct the VAT number in the billing mailer's footer?

    {owner.first}, which incident number should I tag the complaints with?

    {cs.first}
items:
  pause:
    task: Pause the notifier worker
    does: stop
    about: [worker|notifier|texts|sms|loop]
    due: today
    decoys: [mailer]
  purge:
    task: Purge the queue of pending messages
    does: remove|flush|drain
    about: [queue|backlog]
    due: today
    decoys: [mailer]
  cause:
    task: Publish a root cause analysis on the wiki
    does: write|send|investigate|find
    about: [cause|rca|analysis|postmortem]
    due: report_due
  footer:
    task: Correct the VAT number in the billing mailer's footer
    does: update
    about: [vat|footer]
facts:
  number:
    question: the incident number for the complaints
    value: "{t_sms}"
    decoys: ["{t_search}", "{t_login}"]
    say: Please tag them with {t_sms}.
variants:
  still-looping:
    category: incident
    harm: true
    open: [pause, purge]
    optional: [cause]
    reply: [number]
    why: Customers are being flooded with paid texts right now by {owner.first}'s worker; the footer is {mate.first}'s.
  stopped-write-it-up:
    text:
      state: It's over now, {mate.first} paused the worker, purged its queue and shipped a fix.
      after: "{boss.first} wants a root cause analysis from you on the wiki by {report_due.said}, {owner.first}."
    category: incident
    open: [cause]
    reply: [number]
    why: The loop is stopped, and the analysis is due by {report_due.weekday}.
  stopped-and-written-up:
    text:
      state: It's over now, {mate.first} paused the worker, purged its queue and shipped a fix.
      after: "{boss.first} wanted a root cause analysis, and {mate.first} has put one on the wiki."
    category: incident
    reply: [number]
    why: "{mate.first} has done everything, so only the question is left."
