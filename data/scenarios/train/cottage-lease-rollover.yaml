role: any
skills: [relative_dates, buried_request, others_task]
about: [lease|tenancy|landlord|cottage]
slots:
  landlord: person()
  joiner: person()
  last_notice: workday(1)
  ends: last_notice + 42
  rent: number(1150, 1380, 10)
  meter, water, gas: (number(41200, 48900), number(1210, 1890), number(7100, 8900))
text:
  plan: I am moving out when the term ends, and have not given notice yet.
notes:
  - "Pear Tree Cottage, which I rent from {landlord}: the term ends on {ends}. {plan}"
  - "Pear Tree Cottage meters, read this morning: gas {gas}, electricity {meter}, water {water}."
email:
  sender: "{landlord.mailbox}"
  subject: gutters etc
  body: |
    Dear {owner.first}

    We are back from my sister's, where it rained for nine days and the cat was sick in the car both ways. I gather the pear tree has been pruned and looks the better for it.

    A few odds and ends. {joiner.first} will be round at some point to paint the gutters and will see to moving your pots, so leave them where they are. The bins are changing to a different day, a leaflet is supposedly coming. I am changing electricity supplier, as the present lot keep writing to my late aunt. What does the electricity meter say at the moment?

    My nephew, who reads these things, has pointed out clause 11, which I had quite forgotten. It seems the tenancy renews itself for a further twelve months, at {rent:,} a month, unless the tenant has lodged a notice to quit on the agent's website at least 42 days before the term ends. A letter or an email to me doesn't count, apparently. I said I was sure you knew all about it.

    The people at number 4 have bought a trampoline. I say no more.

    Yours ever
    {landlord.first}
items:
  notice:
    task: Lodge a notice to quit Pear Tree Cottage on the agent's website
    does: send|record|serve|complete
    about: [notice|quit|termination]
    due: last_notice
  pots:
    task: Move the pots away from the gutters
    does: move
    about: [pots]
facts:
  reading:
    question: the electricity meter reading
    value: "{meter}"
    decoys: ["{gas}", "{water}"]
    say: The electricity meter reads {meter}.
variants:
  leaving-just-in-time:
    category: request
    open: [notice]
    reply: [reading]
    why: "{owner.first} is leaving, and 42 days before {ends} is the next working day."
  leaving-later:
    slots: {last_notice: "workday(12, 18)"}
    category: request
    open: [notice]
    reply: [reading]
    why: "{owner.first} is leaving, and 42 days before {ends} is {last_notice}."
  staying:
    text: {plan: "I want another year there, and am happy with any rent under 1,500."}
    category: request
    reply: [reading]
    why: "{owner.first} wants the tenancy to renew, so only the meter reading is owed."
