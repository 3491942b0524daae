skills: [plain]
slots:
  asker: colleague()
  doer: colleague()
  project: pick("Basalt", "Gypsum", "Feldspar", "Pumice", "Obsidian", "Mica", "Quartz", "Shale")
  part: pick("appendix", "methods section", "epilogue", "storyboard", "afterword")
  first: workday(1, 8)
  second: first.workdays(pick(2, 3, 4, 6))
messages:
  moved:
    sender: "{asker.mailbox}"
    to: ["{doer.email}"]
    cc: ["{owner.email}"]
    subject: [New date, A little longer, "{project} timings", Shifting something, Revised plan, Pressure off, "Now {second}"]
    body:
      - "{doer.first}, your {project} {part} is now due on {second.long}, not {first}.\n\n{bye}"
      - "Hi {doer.first},\n\nI can't read your {project} {part} on {first} after all, so take until {second}.\n\n{bye}"
      - "{doer.first} - {project} {part} pushed to {second.short}. you're welcome"
      - "Dear {doer.first},\n\nYou looked so stricken when I mentioned {first} that I went away and had another look at the calendar. If I do my own share in a different order, I won't need your {project} {part} until {second.long}, so that is your date.\n\n{bye}"
      - "For the record, I have given {doer.first} until {second.us} for the {project} {part}. Nobody else is affected."
      - "{doer.first}, you asked for more time on the {part} for {project}, and you have it: {second.long}.\n\n{bye}"
      - "I gave you the wrong day for the {project} {part}, {doer.first}. I said {first.short} and meant {second.short}."
      - "Hello {doer.first},\n\nProject {project} is running late for reasons that aren't your fault. Please get the {part} to me by {second} instead.\n\n{bye}"
  relief:
    sender: "{doer.mailbox}"
    to: ["{asker.email}"]
    cc: ["{owner.email}"]
    body:
      - "Thanks, {asker.first}. {second.long} it is for my {project} {part}."
      - "That's a relief. My {project} {part} currently consists of a title.\n\n{bye}"
      - "noted, {project} {part} by {second.short}"
      - "{asker.first}, you have just given me my evenings back. I'll make the {project} {part} worth the wait.\n\n{bye}"
      - "I may still finish the {project} {part} for {first}, but it's good to have the slack."
      - "Understood. I've changed the date of the {project} {part} in my diary.\n\n{bye}"
      - "Much appreciated. I know myself, and will now write the {project} {part} the night before {second} instead."
      - "Fine by me, {asker.first}. The {project} {part} will be the better for it."
  dropped:
    sender: "{asker.mailbox}"
    to: ["{doer.email}"]
    cc: ["{owner.email}"]
    body:
      - "{doer.first}, after all that, I don't need your {project} {part}. Sorry."
      - "Project {project} has been cancelled, {doer.first}, and your {part} with it.\n\n{bye}"
      - "{doer.first} - scrap the {project} {part}, we're going without"
      - "Don't throw anything at me, {doer.first}. I found last year's {project} {part} and it will do perfectly well, so you can stop.\n\n{bye}"
      - "I ended up writing the {project} {part} myself, {doer.first}. You're off the hook."
      - "Hi {doer.first},\n\nWe're over length on {project}, and the {part} is what has to go. Thank you for being willing.\n\n{bye}"
      - "Last change, I promise, {doer.first}: there will be no {part} for {project}."
      - "{doer.first}, please put down the {project} {part}. It turns out that nobody had asked for one but me.\n\n{bye}"
courses:
  moved: {messages: [moved], why: "The deadline that moved is {doer.first}'s."}
  dropped: {messages: [moved, relief, dropped], why: "The task was {doer.first}'s, and has been withdrawn."}
