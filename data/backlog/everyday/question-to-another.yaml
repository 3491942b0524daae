skills: [plain]
slots:
  asker: colleague()
  expert: colleague()
  project: pick("Dunlin", "Bittern", "Whimbrel", "Wigeon", "Siskin", "Fulmar", "Pipit", "Godwit")
  detail, unit, answer: >-
    pick(("word count", "", number(2100, 8900, 10)), ("sample size", "", number(120, 940)), ("closing balance", "£", number(310, 2900, 5)),
    ("page count", "", number(60, 240)), ("underspend", "£", number(110, 990, 5)))
messages:
  question:
    sender: "{asker.mailbox}"
    to: ["{expert.email}"]
    cc: ["{owner.email}"]
    subject: ["{project} {detail}", Picking your brains, "Question on {project}", A figure I can't find, Do you have this to hand, Small query, Stuck on one thing]
    body:
      - "{expert.first}, what was the {detail} on Project {project}?\n\n{bye}"
      - "Hi {expert.first},\n\nYou kept the {project} records, so this is one for you. What did the {detail} come to?\n\n{bye}"
      - "{expert.first} - {project} {detail}? need the exact number"
      - "Dear {expert.first},\n\nI have two different figures for the {project} {detail}, both in your handwriting. Which is the right one?\n\n{bye}"
      - "A question for {expert.first} ({owner.first}, you're copied only out of habit): what's the {detail} for {project}?"
      - "{expert.first}, I know that you told me this on the stairs, and I know that I nodded. It had gone by the time I reached my desk. What was the {project} {detail} again? I have a pen ready this time.\n\n{bye}"
      - "Hello {expert.first}, I'm told that you alone know the {detail} for Project {project}. What is it, please?\n\n{bye}"
      - "Asking again in case it got buried, {expert.first}: what do you have as the {project} {detail}?"
      - "{expert.first},\n\nSettle an argument. What was the {detail} for {project} in the end? There's a doughnut riding on it.\n\n{bye}"
  answer:
    sender: "{expert.mailbox}"
    to: ["{asker.email}"]
    cc: ["{owner.email}"]
    body:
      - "The {project} {detail} was {unit}{answer:,}."
      - "{unit}{answer:,} for {project}, {asker.first}. I've just checked.\n\n{bye}"
      - "Hi {asker.first},\n\nI have {unit}{answer:,} as the {detail} for {project}, and would swear to it in court.\n\n{bye}"
      - "{project}: {unit}{answer:,}. sorry for the wait"
      - "I had to go back through three notebooks, {asker.first}, and found a theatre ticket that I'd accused someone of losing. Anyway, the {project} {detail} is {unit}{answer:,}.\n\n{bye}"
      - "Whatever else you've seen for {project}, {asker.first}, the right {detail} is {unit}{answer:,}."
      - "As I said when we spoke just now, {asker.first}, it's {unit}{answer:,} for {project}. Here it is in writing."
      - "{asker.first}, the final {project} {detail} stood at {unit}{answer:,}. It's nice to be asked something that I know.\n\n{bye}"
courses:
  asked: {messages: [question], why: "The question is for {expert.first}; the owner is only copied."}
  answered: {messages: [question, answer], why: "The question was for {expert.first}, who has answered it."}
