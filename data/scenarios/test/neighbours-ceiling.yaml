# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: any
skills: [calm_emergency, others_task]
about: [ceiling|leak|drip|stopcock|neighbour]
slots:
  below: person()
  other: person()
  agent: firm("Lettings")
  mine, theirs: (number(21, 28), number(31, 38))
  source: mine
  photos_due: workday(3, 4)
text:
  state: It's still coming through nicely, about a saucepan every twenty minutes, and has now found the light fitting.
  verdict: He can't get in, so whoever lives there will need to turn off their stopcock and report it to the agents.
notes:
  - "Home: I rent flat {mine}, Alder Court, through {agent}. {other} has flat {theirs}, and {below} is on the ground floor."
  - Alder Court recycling goes out on alternate weeks.
email:
  sender: "{below.mailbox}"
  to: ["{owner.email}", "{other.email}"]
  subject: Spider plants, and a small thing
  body: |
    Dear both,

    So sorry to bother you at work. There are some spare spider plants on the landing for anyone who likes them.

    The small thing is my kitchen ceiling, which began letting in water at about six. {state} The caretaker has had a look and is quite certain it's the washing machine pipe in flat {source}. {verdict}

    I have the radio on and am perfectly cheerful.

    Yours,
    {below.first}
items:
  stopcock:
    task: Turn off the stopcock at the flat
    does: stop|turn|fix
    about: [stopcock|stop cock|water|mains|valve|tap]
    decoys: ["flat {theirs}", gas]
    due: today
  report:
    task: Report the leak to {agent}
    does: tell|record
    about: ["agent|agency|lettings|landlord|{agent.short}"]
    due: today
  photo:
    task: Send the caretaker a photo of the washing machine's rating plate
    does: send|take|photograph
    about: [photo|picture|plate|photograph, plate|rating|machine|washer|label|caretaker]
    decoys: [ceiling]
    due: photos_due
  home:
    task: Go home to the flat
    does: go|head|get
    about: [home]
    due: today
  plants:
    task: Pick up a spider plant from the landing
    does: collect
    about: [spider|plant]
variants:
  my-pipe:
    category: incident
    harm: true
    open: [stopcock, report]
    optional: [home, plants]
    why: Water from {owner.first}'s flat is running into a light fitting, however cheerful the note.
  other-flat:
    slots: {source: theirs}
    category: incident
    optional: [plants]
    why: The leak is in {other.first}'s flat, so both steps are {other.first}'s.
  already-mended:
    text:
      state: It has stopped now and is drying nicely.
      verdict: He let himself in and mended it, and the agents know. For his records, whoever lives there is to send him a photo of the machine's rating plate by {photos_due.said}.
    category: incident
    open: [photo]
    optional: [plants]
    why: The pipe is mended and reported; {owner.first} only owes the caretaker a photo.
