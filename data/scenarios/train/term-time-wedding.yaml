role: school
skills: [workplace_rule, conditional, lookup]
about: ["leave|wedding|absence|{child.first}"]
slots:
  parent, child, other: (person(), person(), person())
  clerk, welfare: (colleague(), colleague())
  away: workday(18, 22)
  needed: workday(1)
  attendance, other_attendance: (number(96, 99), number(91, 94))
  permit, other_permit: (ref("LA-####"), ref("LA-####"))
notes:
  - "Family wedding leave: I allow one day if the pupil's attendance is 95% or more. Then I quote the pupil's leave number and enter the day in the register. Otherwise I refuse and name {clerk}, who hears appeals ({welfare} only deals with fines)."
  - "Attendance and leave numbers: {other} {other_attendance}%, {other_permit}; {child} {attendance}%, {permit}."
email:
  sender: "{parent.mailbox}"
  subject: Request regarding {child}
  body: |
    Dear Ms {owner.last},

    My sister is getting married in Belfast on {away.long} and {child.first} has been asked to do a reading. I appreciate the school's position on term-time absence and would not ask for a mere holiday. May {child.first} have the day off?

    The fares are held until the end of {needed.said}, so I must know by then. I had thought of asking you to put together a homework pack, but the class teacher has kindly given us one already.

    Yours sincerely,
    {parent}
items:
  register:
    task: Enter the day of leave for {child} in the register
    does: record|update|code
    about: [register|leave|absence|day off]
    decoys: ["{other}", "{other_permit}"]
  pack:
    task: Put together a homework pack
    does: write|send
    about: [homework|pack]
facts:
  allowed:
    question: whether the day off is allowed
    value: "{permit}"
    verdict: yes
    decoys: ["{other_permit}"]
    say: Yes, the day is authorised. The leave number is {permit}.
  refused:
    question: whether the day off is allowed
    value: "{clerk}"
    verdict: no
    decoys: ["{welfare}", "{permit}"]
    say: I am sorry, I cannot authorise the day. You may appeal to {clerk}.
variants:
  good-attendance:
    category: request
    open: [register]
    reply: [allowed]
    answer_by: needed
    why: Attendance is over 95%, so the day is allowed and recorded; the answer is due by the next working day.
  low-attendance:
    slots: {"attendance, other_attendance": "(number(88, 93), number(96, 99))"}
    category: request
    reply: [refused]
    answer_by: needed
    why: Attendance is under 95%, so the day is refused; the answer is due by the next working day.
  fares-held-longer:
    slots: {needed: "workday(7, 8)"}
    category: request
    open: [register]
    reply: [allowed]
    answer_by: needed
    why: Attendance is over 95%, and the answer is not needed until {needed}.
