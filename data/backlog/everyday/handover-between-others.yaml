skills: [plain]
slots:
  giver: colleague()
  taker: colleague()
  project: pick("Rigel", "Altair", "Deneb", "Capella", "Antares", "Sirius", "Lyra", "Procyon")
  part: pick("scatter plots", "endnotes", "chapter titles", "histograms", "cross-references")
  due: workday(2, 14)
messages:
  takeover:
    sender: "{taker.mailbox}"
    to: ["{giver.email}"]
    cc: ["{owner.email}"]
    subject: [Swapping round, Who's doing what, "{project}: change of hands", I'll take that, Lightening the load, A trade, Leave it with me]
    body:
      - "{giver.first}, I'll take the {project} {part} off you. Same date, {due.long}.\n\n{bye}"
      - "To confirm what {giver.first} and I agreed: the {project} {part} pass from {giver.first} to me."
      - "{giver.first} - I've got the {project} {part} now, you can cross them off"
      - "Hi {giver.first},\n\nI still owe you for the lift in the snow, and I happen to enjoy {part}, which I realise is unusual. So I'm taking over your ones for {project}, and will have them ready by {due}.\n\n{bye}"
      - "{giver.first} and I tossed a coin for the {project} {part}, which were {giver.first}'s. I lost. They'll be done by {due.short}."
      - "Dear {giver.first},\n\nAs you asked, I am relieving you of the {part} for Project {project}. I understand that they are due on {due.us}.\n\n{bye}"
      - "It makes no sense for us both to be in the {project} files, {giver.first}, so I'll do your {part} while I'm there.\n\n{bye}"
      - "{giver.first}, please stop work on the {project} {part}. They're mine from today, deadline and all."
  handback:
    sender: "{taker.mailbox}"
    to: ["{giver.email}"]
    cc: ["{owner.email}"]
    body:
      - "{giver.first}, I spoke too soon. The {project} {part} are yours again, still for {due}."
      - "I can't make sense of the {project} {part}, {giver.first}, so I'm handing them back to you. Sorry.\n\n{bye}"
      - "{giver.first} - back to you on the {project} {part}, I bit off too much"
      - "Hi {giver.first},\n\nI opened the {project} folder, saw how many {part} there are, and closed it again. I'm afraid that you'll have to do them after all, by {due.long}. Lunch is on me.\n\n{bye}"
      - "As discussed, the {project} {part} return to {giver.first}, who has been very gracious about it."
      - "Since you say that you miss them, {giver.first}, please have the {project} {part} back. I've done the first two."
      - "Dear {giver.first},\n\nWith regret I must return the {project} {part} to you. The date is unchanged.\n\n{bye}"
      - "The {project} {part} won't open on my machine, so it has to be you, {giver.first}. {due.short}, as before."
courses:
  taken: {messages: [takeover], why: "The task passed from {giver.first} to {taker.first}, and was never the owner's."}
  returned: {messages: [takeover, handback], why: "The task went back to {giver.first}, and was never the owner's."}
