# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: any
skills: [plain]
about: ["lunch|{mate.first}"]
slots:
  sent: workday(-1).at("21:10")
  newfirm: firm("Partners")
  mate: person(newfirm)
  lunch: workday(7, 10)
  tell_by: today
  noodles, tapas, pies: (firm("Noodles"), firm("Tapas"), firm("Pies"))
text:
  when: Tell me by {tell_by.long}.
  job: "I'll book us a table."
  around: on {lunch.long}
notes:
  - "Lunch with {mate} (my old deskmate), whenever it comes up: say yes. {tapas} has closed, {noodles} is the place to go, {pies} was awful."
email:
  sender: "{mate.mailbox}"
  subject: Back in town
  body: |
    {owner.first}! I'm in your part of the world {around}. Lunch, on me? Which restaurant should we go to? {when} {job}

    {mate.first}
items:
  table:
    task: Book a table for lunch with {mate.first}
    does: book
    about: [table|restaurant|reservation|lunch]
    due: tell_by
    decoys: ["{tapas.short}", "{pies.short}"]
facts:
  place:
    question: which restaurant
    value: "{noodles.short}"
    decoys: ["{tapas.short}", "{pies.short}"]
    say: Yes please. Let's go to {noodles}.
variants:
  answer-today:
    category: collaboration
    reply: [place]
    answer_by: tell_by
    why: It is a personal invitation, and {mate.first} needs the answer today.
  whenever:
    text: {around: "a lot from now on", when: "It's all changed since I left."}
    category: collaboration
    reply: [place]
    why: It is a personal invitation with no date.
  you-book:
    slots: {tell_by: workday(3)}
    text: {job: And book us a table by then.}
    category: collaboration
    open: [table]
    reply: [place]
    answer_by: tell_by
    why: "{mate.first} wants an answer and a table booked by {tell_by.weekday}."
