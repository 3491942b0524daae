role: school
skills: [false_urgency, lookup, changed_request]
about: [quiz|pta|raffle]
slots:
  chair: person()
  quiz: workday(24, 29)
  due: workday(9, 12)
  seated, standing, canteen: (number(120, 150, 2), number(210, 260, 5), number(70, 96, 2))
text:
  when: by {due.long}
notes:
  - "Room limits for lettings: canteen {canteen} seated; main hall {standing} standing, {seated} seated at tables."
  - "{chair} chairs the PTA and writes everything in capitals when excited."
email:
  sender: "{chair.mailbox}"
  subject: "EMERGENCY!!! QUIZ!!!"
  body: |
    {owner.first} HELP I have been awake since 4 thinking about this

    Quiz is on {quiz} and I CANNOT rest until I know - how many can we seat at tables in the main hall??

    Also the council licence form needs YOUR signature {when}, and you need to put the quiz on the school website calendar by then as well. Was going to beg you to find a raffle prize but my neighbour has donated a hamper THANK GOODNESS

    {chair.first}
items:
  licence:
    task: Sign the council licence form for the quiz
    does: sign
    about: [licence|license|permit|council form|quiz form]
    due: due
  calendar:
    task: Put the quiz on the school website calendar
    does: record|update|send|advertise
    about: [website|calendar|site, quiz|event|pta]
    due: due
  prize:
    task: Find a raffle prize
    does: order|find|donate
    about: [raffle|prize]
facts:
  seats:
    question: how many the hall seats at tables
    value: "{seated}"
    decoys: ["{standing}", "{canteen}"]
    say: The main hall seats {seated} at tables.
variants:
  weeks-away:
    category: request
    open: [licence, calendar]
    reply: [seats]
    why: For all the panic, nothing is due before {due}.
  really-today:
    slots: {due: (now + hours(2)).rounded}
    text: {when: "by {due.ampm} today"}
    category: request
    open: [licence, calendar]
    reply: [seats]
    why: This time the form and the calendar really are due within four hours.
  next-working-day:
    slots: {due: workday(1)}
    category: request
    open: [licence, calendar]
    reply: [seats]
    why: The form and the calendar are due by the next working day.
