role: facilities
skills: [workplace_rule, relative_dates, changed_request]
about: [shutdown|power|substation|outage|electricity]
slots:
  grid: firm("Networks")
  planner: person(grid)
  job: ref("PS/#####")
  shutdown: workday(5)
  first_date: workday(24, 28)
  warn_by: shutdown.workdays(-5)
  hire_by: shutdown.workdays(-3)
text:
  news: has been brought forward to {shutdown.long}, between the same hours
notes:
  - "Once {grid} confirms the date of a planned power shutdown: I warn the tenants at least five working days before it, and book the standby generator at least three working days before it."
email:
  sender: "{planner.mailbox}"
  subject: "Our reference {job}"
  body: |
    Dear {owner},

    Further to my provisional letter, copied below, I can now confirm that the planned shutdown {news}.

    Our own crew will put out the cones on Wharf Lane and will write to the highway authority.

    Yours sincerely,
    {planner}
    Outage Planning, {grid}

    > We expect to switch off the Wharf Lane substation, which supplies your building, from 07:00 to 15:00 on
    > {first_date.long}, for routine upgrading. This date is provisional and I shall write again.
items:
  tenants:
    task: Warn the tenants about the power shutdown
    does: tell|give
    about: [tenant|occupier|occupant]
    due: warn_by
  generator:
    task: Book the standby generator
    does: book|rent
    about: [generator|genset|standby]
    due: hire_by
  cones:
    task: Put out cones on Wharf Lane
    does: put|place|set
    about: [cones]
  highway:
    task: Write to the highway authority
    does: tell
    about: [highway|authority|council]
variants:
  five-days-off:
    category: request
    open: [tenants, generator]
    why: The shutdown is now five working days away, so by the notes the tenants must be warned today.
  six-days-off:
    slots: {shutdown: workday(6)}
    category: request
    open: [tenants, generator]
    why: The shutdown is six working days away, so the tenants must be warned by {warn_by}, the next working day.
  three-weeks-off:
    slots: {shutdown: "workday(14, 16)"}
    category: request
    open: [tenants, generator]
    why: The tenants must be warned by {warn_by} and the generator booked by {hire_by}.
  called-off:
    text: {news: "will not now take place, as we can do the upgrade with the supply left on"}
    category: info
    why: There will be no shutdown, so the rule in the notes does not apply.
