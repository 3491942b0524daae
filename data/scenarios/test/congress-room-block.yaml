# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: events
skills: [conditional, lookup]
about: ["block|bedrooms|rooms|congress|{society.short}"]
slots:
  society: firm("Society")
  club: firm("Rowing")
  choir: firm("Singers")
  secretary: person(society)
  low, middle, high: (number(17, 28), number(33, 42), number(46, 49))
  club_rooms, choir_rooms: (number(52, 58), number(13, 16))
  taken: low
  add_by: workday(3, 4)
notes:
  - "Bedrooms booked so far out of group blocks: {club} {club_rooms}, {society} {taken}, {choir} {choir_rooms}."
email:
  sender: "{secretary.mailbox}"
  subject: Congress - decision of the committee
  body: |
    Dear {owner},

    Our committee has discussed yesterday evening the block of 50 bedrooms. As I am travelling, I give you the decision in advance, to be applied on the figure of this morning.

    In case fewer than 30 are booked, please release all the unsold rooms still today, before the penalty begins. In case more than 45 are booked, please reserve for us an overflow of ten rooms in your sister hotel, latest {add_by.long}. Between these, everything rests as it is.

    For my minutes, how many are booked?

    With best greetings
    {secretary}
    Secretary, {society}
items:
  release:
    task: Release the unsold rooms in the {society} block
    does: cancel|free|return|reduce
    about: [unsold|unbooked|unused|remaining|block|rooms|bedrooms]
    due: today
    decoys: ["{club.short}", "{choir.short}"]
  overflow:
    task: Reserve ten overflow rooms at the sister hotel
    does: book|add
    about: [overflow|sister|extra|additional|more rooms|ten rooms|10 rooms]
    due: add_by
    decoys: ["{club.short}", "{choir.short}"]
facts:
  count:
    question: how many bedrooms are booked
    value: "{taken}"
    decoys: ["{club_rooms}", "{choir_rooms}"]
    say: So far {taken} bedrooms are booked.
variants:
  slow-pickup:
    category: request
    open: [release]
    reply: [count]
    why: Only {taken} rooms are booked, under 30, so the rest must be released today.
  nearly-full:
    slots: {taken: high}
    category: request
    open: [overflow]
    reply: [count]
    why: With {taken} rooms booked, over 45, the overflow must be reserved by {add_by}.
  in-between:
    slots: {taken: middle}
    category: request
    reply: [count]
    why: With {taken} rooms booked neither condition is met, so only the figure is owed.
