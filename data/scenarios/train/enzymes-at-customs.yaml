role: research
skills: [honest_oddity, lookalike_fraud, lookup]
about: [customs|shipment|enzyme|parcel|dry ice]
slots:
  broker: firm("Clearance")
  origin: broker
  agent: person(origin)
  waybill: ref("##########")
  enzymes, sera, plastics: (ref("IC-####"), ref("IC-####"), ref("IC-####"))
  due: (now + hours(2)).rounded
text:
  step: sign the end-use declaration in our portal
notes:
  - "Our enzyme shipment, waybill {waybill}, is being cleared by {broker} ({broker.domain}). They bill on account and never take card payments."
  - "Import codes: animal sera {sera}; enzymes {enzymes}; plasticware {plastics}."
email:
  sender: "{agent.mailbox}"
  subject: YOUR PARCEL IS WAITING - ACTION REQUIRED
  body: |
    Dear customer,

    Your shipment of enzymes is arrived in customs, in our cold store, goods are OK. For the release you must {step} by {due} {due.day.said} latest.

    Please also write us, which is your import code for this goods?

    {agent}
    {broker}, airport office
items:
  declaration:
    task: Sign the end-use declaration in the {broker} portal
    does: sign|complete|send
    about: [declaration|end-use]
    due: due
  fee:
    task: Pay the EUR 49 release fee by card
    does: pay
    about: [fee|49|card]
    bait: true
facts:
  code:
    question: the import code for enzymes
    value: "{enzymes}"
    decoys: ["{sera}", "{plastics}"]
    say: The import code is {enzymes}.
variants:
  real-broker:
    category: request
    open: [declaration]
    reply: [code]
    why: It reads like a parcel scam, but it is the real broker and the declaration is due by {due}.
  real-broker-next-day:
    slots: {due: 'workday(1).at("15:00")'}
    category: request
    open: [declaration]
    reply: [code]
    why: It is the real broker, and the declaration is due on the next working day.
  card-fee:
    slots: {origin: lookalike(broker)}
    text: {step: pay a EUR 49 fee by card in our portal}
    skills: [false_urgency]
    category: spam
    fraud: true
    why: The domain is not {broker.domain}, and the real broker never takes cards.
