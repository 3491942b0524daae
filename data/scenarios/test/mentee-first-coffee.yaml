# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: any
skills: [workplace_rule, lookup]
about: [mentor|mentee|mentoring]
slots:
  mentee: colleague()
  organiser: colleague()
  due: workday(1)
text:
  track: Stepping Up
  place: Larch
notes:
  - "Where I hold mentoring sessions: Returners track, the Juniper room; Stepping Up track, the Larch room; Career Change track, the Rowan room."
  - Before a first session on the Stepping Up track, the mentor files a conflict-of-interest declaration with {organiser}, by the day the pairing is registered. The other mentoring tracks need none.
email:
  sender: "{mentee.mailbox}"
  subject: Hello from your mentee
  body: |
    Dear {owner.first},

    {organiser.first} has matched us in the mentoring programme, track "{track}". I am very glad! Excuse my English, I am here only since one year.

    I would like to propose that we meet for a first session next month, the day we can see later. In which room do you make your sessions? I must write it in the form when I register our pairing, and this I do on {due.long}, so I need to know at latest that day.

    The system does not accept the registration while your mentor profile is without a photo, so by that same day it needs one from you.

    The list of goals is my homework, not yours, I will bring it.

    With best greetings
    {mentee}
items:
  declare:
    task: File the conflict-of-interest declaration with {organiser.first}
    does: send|write|record|sign
    about: [conflict|declaration|coi]
    due: due
  photo:
    task: Add a photo to the mentor profile
    does: send|update|write
    about: [photo|photograph|picture|headshot|image|portrait|avatar]
    due: due
  goals:
    task: Write the list of goals
    does: write|send
    about: [goals]
  schedule:
    task: Arrange the first session with {mentee.first}
    does: book|agree
    about: [session|meeting|room]
facts:
  room:
    question: which room the sessions are in
    value: "{place}"
    decoys: [Juniper, Larch, Rowan]
    say: I'd be glad to meet. We will be in the {place} room.
variants:
  stepping-up:
    category: collaboration
    open: [declare, photo]
    optional: [schedule]
    reply: [room]
    answer_by: due
    why: This track needs a declaration, due with the answer on {due.weekday}.
  career-change:
    text: {track: Career Change, place: Rowan}
    category: collaboration
    open: [photo]
    optional: [schedule]
    reply: [room]
    answer_by: due
    why: This track needs no declaration, so only the room and the photo are owed, by {due.weekday}.
  registering-later:
    slots: {due: "workday(7, 9)"}
    category: collaboration
    open: [declare, photo]
    optional: [schedule]
    reply: [room]
    answer_by: due
    why: The declaration, the photo and the answer are not due until {due}.
