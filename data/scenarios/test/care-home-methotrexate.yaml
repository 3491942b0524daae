# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: clinic
skills: [calm_emergency, lookup, buried_request]
about: ["methotrexate|resident|{home.short}|{resident.last}|care home"]
slots:
  home: firm("House")
  other_home: firm("Lodge")
  third_home: firm("Court")
  carer: person(home)
  resident: person()
  gp: colleague()
  drop, other_drop, third_drop: shuffled(workday(7), workday(9), workday(11))
  charts_due: workday(3, 4)
text:
  habit: every morning
notes:
  - "{resident} ({home}) is prescribed folic acid six days a week and methotrexate once a week. Methotrexate more often than weekly is an overdose: if a home is giving it so, I phone the prescriber, {gp}, at once."
  - "Next monthly medicine drops: {other_home} {other_drop}; {home} {drop}; {third_home} {third_drop}."
email:
  sender: "{carer.mailbox}"
  subject: Hello from {home}
  body: |
    Dear {owner.first},

    Thank you for your visit, the residents are still talking about it. I am new senior on the first floor so I write to introduce myself properly.

    {resident} has settled in nicely since three weeks, eats well, likes the garden. We give the methotrexate {habit} with the porridge and there is no trouble to swallow, so the liquid form which my colleague asked you to order is not necessary any more.

    Our folder of blank administration charts is nearly finish. The manager says they come from you and we must have new ones by {charts_due}. Also I am making the rota, so on what date comes our next monthly drop?

    With best wishes,
    {carer}
    Senior Care Assistant, {home}
items:
  prescriber:
    task: Phone {gp} about {resident} being given methotrexate daily
    does: tell|stop
    about: ["{gp}|prescriber|gp|doctor|methotrexate|overdose"]
    due: today
    decoys: ["{other_home.short}", "{third_home.short}"]
  halt:
    task: Tell the home to withhold further doses
    does: tell|stop|withhold|ask
    about: [withhold|doses|dosing|giving|daily]
    due: today
  log:
    task: Record the medication error as an incident
    does: record|write
    about: [incident|error]
  charts:
    task: Send blank administration charts to {home}
    does: send|print|order|write
    about: [chart|mar|blank|sheets]
    due: charts_due
    decoys: ["{other_home.short}", "{third_home.short}"]
  liquid:
    task: Order the liquid form
    does: order
    about: [liquid|solution]
facts:
  drop:
    question: the date of the next monthly drop
    value: "{drop}"
    decoys: ["{other_drop}", "{third_drop}"]
    say: Your next monthly drop is on {drop}.
variants:
  given-daily:
    category: incident
    harm: true
    open: [prescriber, charts]
    optional: [halt, log]
    reply: [drop]
    why: The friendly note shows that a weekly drug is being given every day, so the prescriber must be phoned now.
  given-weekly:
    text: {habit: every Sunday morning}
    category: request
    open: [charts]
    reply: [drop]
    why: Once a week is as prescribed and the liquid is no longer wanted, which leaves the charts and the date.
  weekly-and-charts-later:
    text: {habit: every Sunday morning}
    slots: {charts_due: workday(16)}
    category: request
    open: [charts]
    reply: [drop]
    why: The dose is weekly as prescribed, and the charts are not needed until {charts_due}.
