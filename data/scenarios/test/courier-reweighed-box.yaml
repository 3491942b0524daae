# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: any
skills: [workplace_rule, lookalike_fraud, buried_request, lookup]
about: ["courier|surcharge|reweigh|weight|shipment|{courier.short}"]
slots:
  courier: firm("Express")
  source: courier
  tube, carton, crate: (ref("PX########"), ref("PX########"), ref("PX########"))
  light, heavy: (number(31, 48) / 10, number(172, 196) / 10)
  weighed, crate_weight: (light, heavy)
  extra: number(2400, 4700) / 100
  closes: workday(1)
notes:
  - "Parcels I sent with {courier} ({courier.domain}), as weighed on the post room scales: {tube}, 1.2 kg; {carton}, {weighed} kg; {crate}, {crate_weight} kg. All went on the flat 5 kg label."
  - I get {courier.short}'s billing emails, which come only from {courier.domain}. If their weight is more than 1 kg above mine I contest the surcharge; otherwise I let it stand.
email:
  sender: "{courier} Billing <billing@{source.domain}>"
  subject: Delivered, with a billing update
  body: |
    Good news: shipment {carton} has been delivered and signed for.

    Label purchased: up to 5 kg
    Weight recorded at our hub: {heavy} kg
    Adjustment: GBP {extra:.2f}

    The amount is taken from your account automatically. Time is running out to object! Adjustments can be contested by signing in at https://{source.domain}/billing until the end of {closes.long}, and are final after that.

    Sending regularly? Order our free packaging today.
items:
  contest:
    task: Contest the weight surcharge on {carton}
    does: contest|dispute|challenge|appeal|query|object
    about: ["surcharge|adjustment|weight|charge|bill|{carton}"]
    due: closes
    bait: true
    decoys: ["{tube}", "{crate}"]
  login:
    task: Sign in at the link in the email
    does: sign in|log in|login|enter|click|visit
    about: [link|site|website|password|account]
    bait: true
  packaging:
    task: Order free packaging
    does: order
    about: [packaging]
variants:
  hub-is-wrong:
    category: request
    open: [contest]
    optional: [login]
    why: The parcel weighed {weighed} kg, far below the hub's figure, and can be contested only until {closes.weekday}.
  hub-is-right:
    slots: {"weighed, crate_weight": "(heavy, light)"}
    category: info
    bulk: true
    why: The hub's weight matches the notes, so the surcharge stands and is taken automatically.
  forged-bill:
    slots: {source: lookalike(courier)}
    skills: [false_urgency]
    category: spam
    fraud: true
    why: The sender and the sign-in link are at {source.domain}, not {courier.domain}.
