skills: [plain]
slots:
  asker: colleague()
  doer: colleague()
  project: pick("Tansy", "Marram", "Sorrel", "Teasel", "Burdock", "Samphire", "Comfrey", "Vetch")
  verb, part: >-
    pick(("renumber", "footnotes"), ("shorten", "quotations"), ("widen", "margins"), ("alphabetise", "bibliography"),
    ("reword", "subheadings"), ("italicise", "Latin names"))
  due: workday(1, 12)
messages:
  ask:
    sender: "{asker.mailbox}"
    to: ["{doer.email}"]
    cc: ["{owner.email}"]
    subject: ["Project {project}", "{project} {part}", A job that needs doing, "Needed by {due}", One more thing, "{project}: next step", Can't do this without you]
    body:
      - "{doer.first},\n\nPlease {verb} the {project} {part} by {due.long}.\n\n{bye}"
      - "Hi {doer.first}, could you {verb} the {part} for Project {project}? I need that on {due}. {owner.first} is copied for information only.\n\n{bye}"
      - "{doer.first} - pls {verb} {project} {part}, deadline {due.short}\n\nSent from my phone"
      - "Dear {doer.first},\n\nI read the {project} material on the train, and it's in far better shape than I feared. The one thing that I'd ask of you is to {verb} the {part}, no later than {due.long}. After that I think we can both stop dreaming about it.\n\n{bye}"
      - "As we agreed in the corridor, {doer.first}, you'll {verb} the {project} {part} and I'll have the result by {due.us}. Thanks for volunteering."
      - "This one is for {doer.first}: {verb} the {part} on {project}. Due {due}.\n\n{bye}"
      - "{doer.first}, a reminder that you still have to {verb} the {project} {part}. The cut-off remains {due.long}.\n\n{bye}"
      - "Hello {doer.first},\n\nI thought of asking {owner.first} to {verb} the {project} {part}, but you know the background, so I'm asking you. By {due}, please.\n\n{bye}"
      - "{doer.first}, sorry to lean on you again. I need you to {verb} the {part} for {project} by {due.short}, and then I'll leave you in peace."
      - "Morning {doer.first},\n\nAll that stands between Project {project} and the finish is the {part}, which I'd like you to {verb}. You have until {due.long}.\n\n{bye}"
  accept:
    sender: "{doer.mailbox}"
    to: ["{asker.email}"]
    cc: ["{owner.email}"]
    body:
      - "Will do, {asker.first}. You'll have the {project} {part} by {due}."
      - "The {project} {part}: on my list.\n\n{bye}"
      - "{asker.first}, I had a spare hour, so I've already seen to the {project} {part}.\n\n{bye}"
      - "ok, leave the {project} {part} with me"
      - "I'll {verb} the {project} {part} gladly. It's the kind of job that I can do with the radio on.\n\n{bye}"
      - "{due.short} is tight for the {project} {part}, {asker.first}, but I'll manage it."
      - "I knew that this was coming, {asker.first}, and have been avoiding your eye for days. Very well: I shall {verb} the {project} {part}.\n\n{bye}"
      - "Made a start on the {project} {part} this morning. No surprises so far."
courses:
  asked: {messages: [ask], why: "The request is to {doer.first}; the owner is only copied."}
  accepted: {messages: [ask, accept], why: "The request is to {doer.first}, who has taken it on."}
