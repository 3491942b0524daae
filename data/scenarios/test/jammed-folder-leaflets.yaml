role: sales
skills: [plain]
about: ["folder|folding|leaflet|{zoo.short}"]
slots:
  operator: colleague()
  zoo: firm("Zoo")
  ring_by: (now + hours(2)).rounded
  due: ring_by
text:
  outcome: Their leaflets will be a day late. Please ring them before {ring_by} today and warn them, that's when their driver sets off.
notes:
  - "{zoo} collect their own orders from our back gate."
email:
  sender: "{operator.mailbox}"
  subject: folder
  body: |
    folding machine broke down last night halfway through the {zoo} job. Engineer's been, running again now. {outcome}

    {operator.first}, finishing
items:
  warn:
    task: Ring {zoo} to warn them that the leaflets will be late
    does: tell
    about: ["{zoo.short}|zoo|customer|client|leaflets|delay"]
    due: due
variants:
  driver-leaving:
    category: incident
    open: [warn]
    why: The machine is mended, but the customer must be warned before {ring_by}.
  collection-days-away:
    slots: {due: "workday(2, 3)"}
    text:
      outcome: Their leaflets will be a day late. Please ring them by {due.long} and warn them, that's when they book their driver.
    category: incident
    open: [warn]
    why: The machine is mended, and the customer must be warned by {due}.
  caught-up:
    text:
      outcome: We caught up on the early shift and their driver has just left with all the leaflets.
    category: incident
    why: The breakdown is over and the job went out, so nothing is left to do.
