# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: facilities
skills: [plain]
about: [blind|training room]
slots:
  sent: workday(-1).at("17:50")
  trainer: colleague()
  start: (now + hours(2)).rounded
  needed: start
text:
  rest: Please get it fixed by {needed.ampm} on {needed.day.long}, when I next teach in there.
email:
  sender: "{trainer.mailbox}"
  subject: training room
  body: |
    The blind in the training room jammed fully open this afternoon. {rest}

    Sent from my phone
items:
  blind:
    task: Get the training room blind fixed
    does: fix|unjam|free|book|unstick
    about: [blind|shade]
    due: needed
variants:
  class-today:
    category: incident
    open: [blind]
    why: The blind has to be fixed by {needed} today, within four hours.
  class-in-a-few-days:
    slots: {needed: "workday(3, 4).at(start)"}
    category: incident
    open: [blind]
    why: The blind has to be fixed by {needed.day}.
  freed:
    text: {rest: "Your caretaker was passing and fixed it in two minutes. Works like new, thank you!"}
    category: incident
    why: The blind was broken, but it has been fixed.
