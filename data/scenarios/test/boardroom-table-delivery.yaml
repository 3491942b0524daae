# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: facilities
skills: [changed_request, others_task, buried_request, lookup]
about: ["table|boardroom|furniture|{maker.short}"]
slots:
  maker: firm("Furniture")
  fitter: person(maker)
  pa: colleague()
  delivery: workday(9, 11)
  drawing_due: workday(1)
  clear_due: delivery.workdays(-1)
  first_mail: today.workdays(-4)
  second_mail: today.workdays(-2)
  lift_depth, passenger_depth, hoist_depth: (number(2300, 2600, 50), number(1300, 1500, 50), number(800, 950, 50))
text:
  latest: >-
    Of my three points at the bottom, you can cross off the floor protection, as we'll bring our own boards. The other two are as they were.
notes:
  - "Lift car depths: passenger lift {passenger_depth} mm, goods lift {lift_depth} mm, kitchen hoist {hoist_depth} mm."
  - The boardroom blinds are under warranty for three more years.
email:
  sender: "{fitter.mailbox}"
  cc: ["{pa.email}"]
  subject: "RE: RE: Boardroom - install {delivery.short}"
  body: |
    Morning both,

    Veneer is in and it looks lovely. {latest}

    {owner.first}, how deep is the car of your goods lift, in mm?

    {fitter.first}

    {fitter} | Installations | {maker}
    Goods remain our property until paid for in full. Please consider the environment before printing.

    -----Original Message-----
    From: {pa}
    Sent: {second_mail.long}

    {fitter.first}, thanks. The date suits the directors. Chair fabric is for me rather than {owner.first}, so I'll choose from the swatches and send them back to you. The numbered points are all {owner.first}'s.

    -----Original Message-----
    From: {fitter}
    Sent: {first_mail.long}

    Dear {owner.first} and {pa.first},

    We have you down for {delivery.long}, two fitters, about five hours. From your side we need:

    1. The cable cut-out drawing signed on our order page by {drawing_due.long}, or the top misses its turn in the workshop.
    2. The old table taken out of the room by {clear_due.long}.
    3. Floor protection laid along the third-floor corridor, also by {clear_due.long}.

    Somebody also has to choose the chair fabric.
items:
  drawing:
    task: Sign the cable cut-out drawing
    does: sign|approve
    about: [drawing|cut-out|cutout|cable]
    decoys: [fabric|swatch]
    due: drawing_due
  old_table:
    task: Have the old table taken out of the boardroom
    does: remove|move|book|taken
    about: [table]
    decoys: [chairs|blinds]
    due: clear_due
  floor:
    task: Lay floor protection along the third-floor corridor
    does: lay|put|book|install|protect|cover|fit|provide
    about: [protection|protect|protective|covering|cover|boards, protection|floor|corridor|hallway]
    due: clear_due
  fabric:
    task: Choose the chair fabric
    does: choose|pick|select|decide|send
    about: [fabric|swatch]
facts:
  depth:
    question: how deep the goods lift is
    value: "{lift_depth}"
    decoys: ["{passenger_depth}", "{hoist_depth}"]
    say: The goods lift is {lift_depth} mm deep.
variants:
  boards-supplied:
    category: request
    open: [drawing, old_table]
    reply: [depth]
    why: The floor protection is withdrawn and the fabric is {pa.first}'s; the drawing is due by {drawing_due}.
  drawing-signed:
    text:
      latest: >-
        Of my three points at the bottom, you can cross off the drawing, as your signature came through last night. The other two are as they were.
    category: request
    open: [old_table, floor]
    reply: [depth]
    why: The drawing is signed, so what is left is due the working day before the delivery.
  drawing-late:
    slots: {drawing_due: today.workdays(-1)}
    category: request
    open: [drawing, old_table]
    reply: [depth]
    why: The drawing was due on {drawing_due} and is still open, so it is overdue.
  drawing-has-time:
    slots: {drawing_due: "workday(3, 4)"}
    category: request
    open: [drawing, old_table]
    reply: [depth]
    why: The floor protection is withdrawn, and the drawing is not due until {drawing_due}.
