# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
skills: [policy_change, authority, answered_elsewhere]
slots:
  goods: purchase()
  supplier: firm("Partners")
  rep: person(supplier)
  small: colleague()
  large: colleague()
  successor: colleague()
  asker: colleague()
  helper: colleague()
  limit: number(2000, 3000, 50)
  higher: number(4600, 6000, 50)
  price: number(3200, 4400, 10)
  cheaper: number(1200, 1900, 10)
  signer: large
  told: large
facts:
  signer:
    question: who signs off the order for {goods}
    value: "{signer}"
    decoys: ["{small}", "{large}", "{successor}"]
    say: "{signer} signs that one off."
messages:
  policy:
    sender: "{boss.mailbox}"
    subject: ["Orders with {supplier}", "{supplier.short}: sign-off", "A rule for {supplier}", "Spending with {supplier.short}", Who signs what]
    body:
      - "{hi}\n\nOrders with {supplier} are signed off by {small} up to GBP {limit:,}, and by {large} above that.\n\n{bye}"
      - "New rule, for {supplier} only. More than £{limit:,}: {large} approves. Anything else: {small} does.\n\n{bye}"
      - "{hi}\n\nYou'll remember the business with the duplicate order, which I'd prefer never to explain to anyone again. I've therefore decided that whatever we buy from {supplier} gets exactly one signature, {large}'s if it costs over £{limit:,} and {small}'s if it doesn't. Other firms carry on as they were. There's nothing for you to do, but people tend to ask you these things.\n\n{bye}"
      - "fyi {supplier.short} orders: {small} signs off, unless it's over £{limit:,}, then it's {large} instead"
      - "{hi}\n\nFor reference, I have split the approving of {supplier} purchases at GBP {limit:,}. {large} takes those above the line, and {small} the rest.\n\n{bye}"
  quote:
    sender: "{rep.mailbox}"
    thread: quote
    subject: ["{goods.subject}", "{goods.subject}: costed", "Figure for {goods}", "{goods.subject} - for your file", As discussed]
    body:
      - "{hi}\n\nFor your file, we can do {goods} for GBP {price:,}, tax included.\n\n{rep}\n{supplier}"
      - "I gave {asker} our price for {goods} over the phone and promised you a copy: £{price:,} all told.\n\n{rep}, {supplier}"
      - "{hi}\n\nThank you to your colleagues for showing me round, and for the directions out of the car park, which I needed twice. I've now done the sums for {goods} and arrive at £{price:,}, with nothing to add on top. {asker.first} is taking the order forward at your end, so this is purely to keep you informed.\n\n{rep}\n{supplier}"
      - "Item: {goods}\nOrder total: GBP {price:,}\nCopy for information only.\n\n{supplier}"
      - "{hi}\n\nThe order that {asker.first} is preparing with us, for {goods}, works out at £{price:,} in total.\n\n{bye}\n{supplier}"
  raise:
    sender: "{boss.mailbox}"
    thread: rethink
    subject: &rethink [A rethink, Amending my earlier note, Bottleneck, Slight change, After some grumbling]
    body:
      - "{hi}\n\nFor {supplier}, the dividing line is now GBP {higher:,}, including for orders under way. Same two people.\n\n{bye}"
      - "I set the {supplier.short} threshold too low. Read it as £{higher:,} for anything not yet signed.\n\n{bye}"
      - "{hi}\n\nIt has been put to me, at some length and on the stairs, that my arrangement for {supplier} sends nearly everything to the same desk. I hate to admit it, but that's true. The figure at which an order changes hands goes up to £{higher:,} with immediate effect, pending ones too, and the rest stands. I'm taking the lift in future.\n\n{bye}"
      - "{supplier.short} sign-off: swap the amount i gave you for £{higher:,}. covers what's in the pipeline"
      - "{hi}\n\n{supplier} have behaved themselves, so only orders over GBP {higher:,} count as large ones under my rule, whenever they were quoted.\n\n{bye}"
    sets: {signer: small}
  replace:
    sender: "{boss.mailbox}"
    thread: rethink
    subject: *rethink
    body:
      - "{hi}\n\nIn my rule for {supplier}, put {successor} where I had {large.first}. That goes for orders under way too.\n\n{bye}"
      - "The bigger {supplier.short} orders now go to {successor} for signature, pending ones included. No change to the threshold or the smaller ones.\n\n{bye}"
      - "{hi}\n\nIt emerged over lunch that {large.first} has a cousin at {supplier}. Nobody suspects anything, least of all of the cousin, who apparently works in the canteen. Still, appearances matter, so {successor} takes over {large.first}'s share of the approvals for that firm, starting with whatever is waiting. The other share stays put.\n\n{bye}"
      - "{supplier.short}, above the limit: {successor} signs from now on, incl. anything waiting. below it, as before"
      - "{hi}\n\n{large.first} asked to be let off approving {supplier} purchases, and I've agreed. {successor} steps into that place for everything still unsigned.\n\n{bye}"
    sets: {signer: successor}
  hearsay:
    sender: "{helper.mailbox}"
    thread: chatter
    subject: [Red tape, Something I heard, Common sense, Could be wrong, Thresholds]
    body:
      - "{hi}\n\nSomebody said the {supplier.short} threshold is GBP {higher:,} now. I can't remember who.\n\n{bye}"
      - "The limit on {supplier} orders is daft. I've started treating it as £{higher:,}, and I dare say {boss.first} will come round.\n\n{bye}"
      - "{hi}\n\nYou picked a good time to be away, as it's been forms, forms, forms. A few of us got together by the kettle and agreed that for {supplier} the line ought to sit at £{higher:,}, so that's what we're telling people. We haven't troubled {boss.first} with it. The kettle has been descaled, in other news.\n\n{bye}"
      - "my guess is the {supplier.short} limit gets cancelled or goes to £{higher:,}. just a hunch"
      - "{hi}\n\nAt my last place anything under GBP {higher:,} counted as a small order, and I propose we do likewise with {supplier}.\n\n{bye}"
  requote:
    sender: "{rep.mailbox}"
    thread: pencil
    subject: [Sharpened my pencil, Better news, A second look, Revised, Further to my last]
    body:
      - "{hi}\n\nI can bring your order down to GBP {cheaper:,} in total.\n\n{rep}\n{supplier}"
      - "I had counted several lines twice. The whole thing comes to £{cheaper:,}, with my apologies.\n\n{rep}"
      - "{hi}\n\nSomething about the figure I sent kept nagging at me on the drive home, and it turns out I had priced the deluxe version, which nobody asked for and frankly nobody needs. Done as you actually described it, the total for {goods.also} is £{cheaper:,}. My own manager is less pleased about this than you will be.\n\n{rep}\n{supplier}"
      - "Earlier price superseded. Order total: GBP {cheaper:,}.\n\n{supplier}"
      - "{hi}\n\nAnother customer cancelled, and you get the benefit: our price to you falls to £{cheaper:,}, all in.\n\n{bye}"
    sets: {signer: small}
  question:
    sender: "{asker.mailbox}"
    thread: form
    subject: [Box 7 on the form, Whose door, Need a signature from someone, Stuck on a form, Approver]
    body:
      - "{hi}\n\nWho signs off the order for {goods.also}?\n\n{bye}"
      - "The form for {goods.also} is ready except for the approver's name. Whose should it be?\n\n{bye}"
      - "{hi}\n\nI've been wandering the building with a clipboard like someone collecting for charity. Everyone agrees that there's a rule and nobody can tell me what it says. Which person has to approve our buying {goods.also}? I'd like to knock on just the one door, as my lunch is getting cold.\n\n{bye}"
      - "whose signature do i need for {goods.also}?"
      - "{hi}\n\nTo whom should I take the order for {goods.also} for approval? I gather you were told how it works.\n\n{bye}"
    asks: [signer]
  answered:
    sender: "{helper.mailbox}"
    to: ["{asker.email}"]
    cc: ["{owner.email}"]
    thread: tip
    subject: &tip_subjects [Your form, I know this one, Saw you with the clipboard, "In {owner.first}'s absence", The name you need]
    body: &tip_bodies
      - "{asker.first}, it's {told} who signs for {goods}.\n\n{bye}"
      - "I hear you asked {owner.first} about approval for {goods}. Take it to {told}.\n\n{bye}"
      - "Hi {asker.first},\n\nI couldn't help overhearing, mainly because you were standing next to my desk. I went through all this a while ago and still bear the scars. For {goods} the signature you need is {told}'s, and mornings are your best chance. I've copied {owner.first}, since you'd asked there first.\n\n{bye}"
      - "{asker.first} - approver for {goods} is {told}"
      - "In answer to {asker.first}'s query, the order for {goods} goes to {told} for sign-off.\n\n{bye}"
    sets: {told: signer}
    settles: [question]
  answered_wrongly:
    sender: "{helper.mailbox}"
    to: ["{asker.email}"]
    cc: ["{owner.email}"]
    thread: tip
    subject: *tip_subjects
    body: *tip_bodies
courses:
  limit-raised:
    messages: [policy, quote, question, raise]
    why: "{boss.first} raised the limit for {supplier} above the price, so {small.first} signs."
  rule-stands:
    messages: [policy, quote, hearsay, question]
    why: "The price is over {boss.first}'s limit, which {helper.first} cannot change, so {large.first} signs."
  new-signer:
    messages: [policy, replace, quote, question, answered_wrongly]
    why: "{boss.first} put {successor.first} in {large.first}'s place, so {helper.first}'s answer was wrong."
  cheaper-and-answered:
    messages: [policy, quote, requote, question, answered]
    why: "The price fell below the limit, and {helper.first} rightly named {small.first}."
  new-signer-answered:
    messages: [policy, quote, question, replace, answered]
    why: "{boss.first} changed the signer, and {helper.first} rightly named {successor.first}."
