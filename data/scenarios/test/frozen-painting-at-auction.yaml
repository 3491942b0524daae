# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: legal
skills: [calm_emergency, buried_request, workplace_rule]
about: ["auction|painting|lotfinder|lot|{painter.last}"]
slots:
  client, painter: (person(), person())
  house: firm("Auctioneers")
  clerk: colleague()
  frozen, also_frozen, sold_off: shuffled("Harbour at Dusk", "Harbour at Dawn", "Harbour in Fog")
  shown: sold_off
  lot: number(112, 168)
  bid: number(18000, 26000, 500)
  paid_to: workday(7, 9)
  sent: now - minutes(8)
text:
  renewal: automatic
notes:
  - "{client}'s divorce: a court order forbids any sale of two paintings by {painter}, {also_frozen} and {frozen}. A third, {sold_off}, went to a dealer years ago and is nothing to us."
  - If a painting under {client.last}'s order is ever offered for sale, the order has been breached. I serve it on the seller's auction house and phone the client, both at once.
  - "I signed up for Lotfinder's alerts on {painter.last}, and must keep that search running until the trial next year. {clerk} gets any valuations."
email:
  sender: Lotfinder <alerts@lotfinder.example>
  subject: We found something you'll love
  body: |
    Good morning {owner.first}, a treat for your walls!

    Lot {lot}: {painter}, "{shown}", oil on canvas
    Offered by {house}, timed online sale
    Bidding is open now and stands at GBP {bid:,}. The buyer may collect straight after the hammer.

    Own something similar? Request a free valuation.

    Your saved search: {painter.last}
    Runs until: {paid_to.long}
    Renewal by that date: {renewal}

    Happy bidding!
items:
  serve:
    task: Serve the court order on {house}
    does: serve|send|tell|stop
    about: [order|injunction|sale|auction]
    decoys: ["{clerk}"]
    due: today
  phone:
    task: Phone the client, {client}
    does: tell
    about: ["{client}|client"]
    decoys: ["{clerk}"]
    due: today
  renew:
    task: Renew the Lotfinder saved search
    does: renew|pay|keep
    about: [search|lotfinder|alert|subscription]
    due: paid_to
  valuation:
    task: Request a free valuation
    does: ask|book
    about: [valuation]
variants:
  under-the-order:
    slots: {shown: frozen}
    category: incident
    harm: true
    open: [serve, phone]
    why: The cheerful alert shows {frozen} being auctioned now, in breach of the court order.
  dealers-picture:
    category: info
    bulk: true
    why: "{sold_off} is not under the order, and the search renews itself."
  search-running-out:
    text: {renewal: "manual, under My Searches"}
    category: request
    open: [renew]
    why: The painting is not under the order, but the search has to be kept running and must be renewed by {paid_to}.
