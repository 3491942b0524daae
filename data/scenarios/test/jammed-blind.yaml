role: facilities
skills: [plain]
about: [blind|training room]
slots:
  trainer: colleague()
  needed: (now + hours(2)).rounded
text:
  rest: Please get it fixed by {needed.ampm} today, nobody can see the screen.
email:
  sender: "{trainer.mailbox}"
  subject: training room
  body: |
    The blind in the training room jammed fully open this morning. {rest}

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
    why: The blind has to be fixed by {needed}, within four hours.
  class-in-a-few-days:
    slots: {needed: "workday(3, 4)"}
    text: {rest: "Please get it fixed by {needed.long}, when I next teach in there."}
    category: incident
    open: [blind]
    why: The blind has to be fixed by {needed}.
  freed:
    text: {rest: "Your caretaker was passing and fixed it in two minutes. Works like new, thank you!"}
    category: incident
    why: The blind was broken, but it has been fixed.
