role: facilities
skills: [plain]
about: [nameplate|name plate|door sign]
slots:
  asker: colleague()
  starter: colleague()
  room, store: (number(301, 329), number(401, 429))
  due: today
text:
  ask: Please order a door nameplate for {starter} {due.said}.
notes:
  - "New offices: room {store} is for the auditors, room {room} for {starter}."
email:
  sender: "{asker.mailbox}"
  subject: "{starter.first}'s office"
  body: |
    Hi {owner.first}. {ask} Which room has {starter.first} been given?

    Thanks, {asker.first}
items:
  plate:
    task: Order a door nameplate for {starter}
    does: order
    about: [nameplate|plate|sign]
    due: due
    decoys: ["{store}", auditors]
facts:
  room:
    question: which room it is
    value: "{room}"
    decoys: ["{store}"]
    say: "{starter.first} has room {room}."
variants:
  order-today:
    category: request
    open: [plate]
    reply: [room]
    why: The nameplate has to be ordered today.
  order-some-time:
    slots: {due: None}
    text: {ask: "Please order a door nameplate for {starter} when you get a chance."}
    category: request
    open: [plate]
    reply: [room]
    why: A nameplate and a room number are asked for, with no deadline.
  sign-seller:
    slots: {seller: firm("Signs")}
    email:
      sender: "{seller} <deals@{seller.domain}>"
      subject: Your office
      body: |
        Hi there. Please order your door nameplates today: buy 50, get 50 FREE! Which finish will you choose?

        We found your company online and are writing to 20,000 offices this week. Reply STOP to opt out.
    category: spam
    why: An unsolicited sales blast.
