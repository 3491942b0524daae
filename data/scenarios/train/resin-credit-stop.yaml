role: finance
skills: [calm_emergency, lookup]
about: ["resin|tanker|credit stop|{resin.short}"]
slots:
  resin: firm("Resins")
  planner: colleague()
  controller, rep, dispatcher: (person(resin), person(resin), person(resin))
  invoice: ref("R-#####")
  amount: number(7200, 15800, 10)
  due: today
text:
  state: So their tanker is parked outside the gate and won't discharge, line 2 has run dry and has been standing since seven, and the lads are sweeping up. They'll unload the minute it's paid.
notes:
  - "At {resin}: {rep} is our sales rep, {controller} does credit control, {dispatcher} routes the tankers."
  - "{resin.short} invoice {invoice} is approved and undisputed. It missed the run because of a broken import, and only I can pay it by hand."
email:
  sender: "{planner.mailbox}"
  subject: fyi from the shop floor
  body: |
    Hi {owner.first}, hope upstairs is quieter than here.

    Seems that import fault of yours left {resin.short} invoice {invoice} (EUR {amount:,}) out of the run, and we're in breach of our credit terms. {state}

    Who's their credit controller, by the way? I only ever get the switchboard.

    {planner.first}
items:
  pay:
    task: Pay {resin.short} invoice {invoice}
    does: pay
    about: ["invoice|{resin.short}|{invoice}|resin"]
    due: due
  proof:
    task: Tell {controller} in credit control once the money has gone
    does: tell
    about: ["{controller}|controller|credit control|remittance|proof"]
    due: due
facts:
  name:
    question: who the credit controller is
    value: "{controller}"
    decoys: ["{rep}", "{dispatcher}"]
    say: Their credit controller is {controller}.
variants:
  line-standing:
    category: incident
    harm: true
    open: [pay]
    optional: [proof]
    reply: [name]
    why: Production has stopped and stays stopped until {owner.first} pays the invoice.
  silo-full:
    slots: {due: "workday(3, 4)"}
    text:
      state: The silo's full and both lines are running, but they won't load the next tanker unless it's paid by {due.long}.
    category: incident
    open: [pay]
    optional: [proof]
    reply: [name]
    why: Nothing has stopped yet; the invoice must be paid by {due}.
  silo-low:
    slots: {due: workday(1)}
    text:
      state: Both lines are running for now, but they won't load the next tanker unless it's paid by {due.long}.
    category: incident
    open: [pay]
    optional: [proof]
    reply: [name]
    why: Nothing has stopped yet, but the invoice must be paid by the next working day.
