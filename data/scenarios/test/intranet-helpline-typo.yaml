# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: any
skills: [plain]
about: [intranet|helpline|extension|number]
slots:
  spotter: colleague()
  wrong: ref("####")
  right: ref("####")
  due: today
text:
  ask: Please correct it to {right} today.
notes:
  - I edit the Who To Call page on the intranet.
email:
  sender: "{spotter.mailbox}"
  subject: Your Who To Call page
  body: |
    Hi {owner.first},

    The intranet entry for the post room is broken: it gives extension {wrong}, which is a dead line. {ask}

    Thanks,
    {spotter.first}
items:
  correct:
    task: Correct the post room extension on the intranet to {right}
    does: update|fix
    about: [extension|ext|number|post room|entry|page|intranet]
    due: due
  plan:
    task: Buy the link-checking plan
    does: order|subscribe|sign up
    about: [plan|subscription]
variants:
  today:
    category: incident
    open: [correct]
    why: The broken entry is to be corrected today.
  whenever:
    slots: {due: None}
    text: {ask: "Please correct it to {right} when you're next editing."}
    category: incident
    open: [correct]
    why: The broken entry is to be corrected, with no date given.
  already-fixed:
    email:
      body: |
        Hi {owner.first},

        The intranet entry for the post room was broken: it gave extension {wrong}, which is a dead line. I had edit rights, so I've corrected it to {right} myself.

        Thanks,
        {spotter.first}
    category: incident
    why: The entry was broken, but {spotter.first} has already corrected it.
  cold-pitch:
    slots: {vendor: 'firm("Digital")', rep: person(vendor)}
    email:
      sender: "{rep.mailbox}"
      subject: Your intranet pages
      body: |
        Hi Sir/Madam,

        9 in 10 intranets have broken entries and dead lines! Buy our link-checking plan today, only $49 a month.

        Thanks,
        {rep.first}, {vendor}
        You were picked from a business directory. Unsubscribe here.
    category: spam
    why: It is an unsolicited bulk advertisement.
