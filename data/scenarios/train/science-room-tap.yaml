role: school
skills: [plain]
about: [tap|flood|water|leak|science]
slots:
  teacher: colleague()
  spare, music, art: (ref("R##"), ref("M##"), ref("A##"))
  needed: today
text:
  state: Water is pouring across the floor and through the ceiling below right now. You have the only key to the stopcock cupboard, so please shut off the water.
notes:
  - "Rooms for displaced classes: art goes to {art}, science to {spare}, music to {music}."
email:
  sender: "{teacher.mailbox}"
  subject: Lab 2
  body: |
    A tap has snapped off in Lab 2. {state} Which room does my science class move to?

    {teacher.first}
items:
  water:
    task: Shut off the water to Lab 2
    does: stop|turn|unlock
    about: [water|stopcock|supply|mains]
    due: today
  plumber:
    task: Book a plumber for the tap
    does: book|tell|fix
    about: [plumber|plumbing|tap|faucet]
    due: needed
facts:
  room:
    question: which room the class moves to
    value: "{spare}"
    decoys: ["{music}", "{art}"]
    say: Please move your class to {spare}.
variants:
  flooding:
    category: incident
    harm: true
    open: [water]
    optional: [plumber]
    reply: [room]
    why: The lab is flooding, and only {owner.first} can reach the stopcock.
  water-off:
    slots: {needed: workday(1)}
    text:
      state: The water is off and the floor is dry. I don't teach in there for a fortnight, but please book a plumber by the end of {needed.said}.
    category: incident
    open: [plumber]
    reply: [room]
    why: The leak is stopped, and a plumber must be booked by the next working day.
  all-arranged:
    text:
      state: The water is off and the caretaker has booked a plumber. I'm not in there again until next month, so just planning ahead.
    category: incident
    reply: [room]
    why: The repair is arranged, so only the question is left.
