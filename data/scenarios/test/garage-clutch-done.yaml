# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: any
claims: [car]
skills: [plain]
about: ["garage|clutch|car|{garage.short}"]
slots:
  garage: firm("Motors")
  mech: person(garage)
  bill: number(540, 780, 5)
  pickup: today.at("17:30")
  last_service, belt, tyres: (number(61000, 64000, 100), number(48000, 53000, 100), number(55000, 59000, 100))
text:
  ask: ""
notes:
  - "My hatchback's history, in miles: tyres at {tyres:,}; timing belt at {belt:,}; full service at {last_service:,}."
email:
  sender: "{mech.mailbox}"
  subject: Your breakdown
  body: |
    {owner.first}, found why your hatchback broke down. The clutch plate had broken clean in two, it wasn't safe to drive. New one is in and the fault is gone. Please collect the car by {pickup.ampm} {pickup.day.said}, and pay the {bill} pounds online before you come. {ask}

    {mech.first}, {garage}
items:
  collect:
    task: Collect the car from {garage}
    does: collect
    about: [car|hatchback|vehicle]
    due: pickup
  pay:
    task: Pay {garage} GBP {bill} online
    does: pay
    about: ["bill|invoice|online|repair|clutch|garage|{bill}|{garage.short}"]
    due: pickup
facts:
  belt:
    question: the mileage at which the timing belt was changed
    value: "{belt}"
    decoys: ["{tyres}", "{last_service}"]
    say: The timing belt was changed at {belt:,} miles.
variants:
  today:
    category: incident
    open: [collect, pay]
    why: The broken clutch is mended, and the car must be paid for and collected by 17:30 today.
  today-with-question:
    text: {ask: "For our records, what mileage was the timing belt done at?"}
    category: incident
    open: [collect, pay]
    reply: [belt]
    why: The car must be paid for and collected today, and {mech.first} asks about the timing belt.
  later-in-the-week:
    slots: {pickup: 'workday(3).at("17:30")'}
    text: {ask: "For our records, what mileage was the timing belt done at?"}
    category: incident
    open: [collect, pay]
    reply: [belt]
    why: The car can wait three working days, and {mech.first} asks about the timing belt.
