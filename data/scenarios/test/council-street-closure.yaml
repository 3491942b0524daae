# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: any
skills: [conditional, buried_request]
about: [council|street party|closure|playstreet]
slots:
  town: firm("Council")
  officer: person(town)
  party: workday(22, 27).coming("Sat")
  case, skip_case, tree_case: (ref("RC/####"), ref("SK/####"), ref("TP/####"))
  marshal: person()
  baker: person()
  treasurer: person()
  letters_due: party - 21
  bus_due: workday(2, 4)
text:
  buses: No bus uses it.
  homes: "34"
notes:
  - "Street party in Quince Road on {party}, which I am organising: the road has {homes} homes. {buses}"
  - "Quince Road party jobs: cakes {baker}; head marshal {marshal}; money {treasurer}."
email:
  sender: "{officer} <highways@{town.domain}>"
  subject: "{case} - Notice of decision"
  body: |
    Dear Applicant

    TEMPORARY ROAD CLOSURE: QUINCE ROAD, {party.long}, 12:00 to 18:00

    I am pleased to advise that the above closure has been granted, subject to the standard conditions set out below.

    (a) A lane of 3.5 metres for emergency vehicles will be marked out and kept clear by the Council's own steward.
    (b) Signs and cones will be delivered and removed by the Council's contractor.
    (c) Where the road contains more than 25 homes, the applicant shall deliver a notification letter to every household no later than 21 days before the closure.
    (d) Where the road carries a bus service, the applicant shall notify the bus operator no later than {bus_due.long}.
    (e) The Council will inform the police, fire and ambulance services.

    Your form left box 9 blank. Who is to be the head marshal?

    Yours faithfully
    {officer}
    Network Management Officer, {town}

    This message is intended for the addressee only. Correspondence with the Council may be disclosed under access to information law. Our offices are open to the public from 09:00 to 16:30 on weekdays.
items:
  letters:
    task: Deliver a notification letter to every household in Quince Road
    does: send|write|tell|leaflet
    about: [letter|household|resident|neighbour|homes]
    due: letters_due
  bus:
    task: Notify the bus operator of the closure
    does: tell
    about: [bus|transport|transit]
    due: bus_due
  police:
    task: Inform the police, fire and ambulance services
    does: tell
    about: [police|ambulance]
  lane:
    task: Keep a clear lane for emergency vehicles on the day
    does: keep|leave|ensure|maintain
    about: [lane|access]
    due: party
facts:
  marshal:
    question: who the head marshal is
    value: "{marshal}"
    decoys: ["{baker}", "{treasurer}"]
    say: The head marshal is {marshal}.
variants:
  long-road:
    category: request
    open: [letters]
    reply: [marshal]
    why: The road has over 25 homes, so letters are due 21 days before the party; no bus uses it.
  bus-route:
    text: {buses: The number 16 bus runs along it.}
    category: request
    open: [letters, bus]
    reply: [marshal]
    why: The road has over 25 homes and a bus service, so both conditions apply.
  bus-route-late-notice:
    slots: {bus_due: workday(1)}
    text: {buses: The number 16 bus runs along it., homes: "18"}
    category: request
    open: [bus]
    reply: [marshal]
    why: With 18 homes no letters are needed, but the bus operator must hear by the next working day.
