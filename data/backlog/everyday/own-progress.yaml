skills: [plain]
slots:
  writer: colleague()
  project: pick("Oboe", "Bassoon", "Piccolo", "Zither", "Marimba", "Dulcimer", "Cornet", "Tabor")
  day: workday(1, 12)
  later: day.workdays(pick(3, 4, 5))
  amount: number(140, 1900, 10)
messages:
  update:
    sender: "{writer.mailbox}"
    subject: ["Project {project}", For information, Where I've got to, Small update, In case you hear about it, "{project}, briefly", Keeping you posted, Just so you know]
    body:
      - "{hi}\n\nI've finished my {project} project, and it came in £{amount:,} under. You weren't involved, but you did once listen to me moan about it.\n\n{bye}"
      - "I've moved my own deadline for Project {project} from {day} to {later}. It's a one-person job, so the only person I had to persuade was me."
      - "{hi}\n\nProject {project} has been cancelled. It never got beyond my own notebook, so nobody else's work changes.\n\n{bye}"
      - "{project} got the go-ahead!! £{amount:,} and I start {day.short}. all mine, just wanted to tell someone"
      - "{hi}\n\nYou may see my name against something called {project} and wonder what it is. So did I. It turns out to be a small piece of desk research that I agreed to in a weak moment, and I'm doing it alone, by {day.long}. It's rather interesting, annoyingly.\n\n{bye}"
      - "I told a few people that my {project} project would cost £{amount:,}. In the end it has cost nothing, as I found what I needed in a cupboard.\n\n{bye}"
      - "{hi}\n\nI was going to ask for your help with {project}, but in writing out the problem I solved it. So thank you for the help.\n\n{bye}"
      - "Status of my {project} work, sent to anyone who has ever shown an interest: two thirds done, on course for {later.us}, no help needed."
      - "{hi}\n\nI'm putting {project} on ice until {later.long}. It's my own side project, and I've decided that it can stand the wait.\n\n{bye}"
courses:
  update: {messages: [update], why: "{writer.first} is only reporting on their own work."}
