# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: any
skills: [confidential, others_task, changed_request]
about: [grievance|misdirected|wrong|mistake|error|attachment]
slots:
  hr: colleague()
  privacy: colleague()
  complainant: colleague()
  opened: today.workdays(-1)
  sent_wrongly: opened.at("09:12")
  read_at: opened.at(pick("13:20", "14:35", "15:50"))
  deleted_at: opened.at("16:25")
  case: ref("DP-####")
  due: (now + hours(2)).rounded
text:
  when: by {due} today
  copy: My printout of it is still in my tray.
notes:
  - "HR file sent to me by mistake on {opened.short}: I opened it at {read_at} and deleted the email and file at {deleted_at}. {copy}"
  - The misdirected HR file was {complainant}'s grievance. HR's standing advice is never to name the person in email.
email:
  sender: "{hr.mailbox}"
  cc: ["{privacy.email}"]
  subject: "{case} follow-up"
  body: |
    {owner.first},

    Thank you for ringing about the grievance file that I sent you in error on {opened.weekday}. It is logged as a data breach, now contained.

    For the log: at what time did you open it? I need that answer {when}, and any paper copy has to be shredded by then too.

    I said on the phone that I'd want a signed statement from you, but {privacy.first} thinks that is overkill, so we'll do without. {privacy.first}, please brief the employee concerned this week.

    Mortified,
    {hr.first}
items:
  shred:
    task: Shred the printout of the grievance file
    does: remove
    about: [printout|paper|copy|print|file|grievance]
    due: due
  statement:
    task: Write a signed statement
    does: write|sign|send
    about: [statement]
  brief:
    task: Brief the employee concerned
    does: tell
    about: [employee]
facts:
  opened:
    question: when the file was opened
    value: "{read_at}"
    decoys: ["{deleted_at}"]
    say: I opened it at {read_at}.
secrets: ["{complainant}"]
variants:
  printed:
    category: incident
    open: [shred]
    reply: [opened]
    answer_by: due
    why: The breach is contained, but the answer and the shredding are due by {due}.
  never-printed:
    text: {copy: "I never printed it."}
    category: incident
    reply: [opened]
    answer_by: due
    why: There is no paper copy, so only the answer is due by {due}.
  log-closes-later:
    slots: {due: "workday(2, 3)"}
    text: {when: "by the end of {due.long}"}
    category: incident
    open: [shred]
    reply: [opened]
    answer_by: due
    why: The breach is contained, and the answer and the shredding are due on {due.weekday}.
