skills: [corrected_fact, answered_elsewhere, authority]
slots:
  goods: purchase()
  supplier: firm("Trading")
  rep: person(supplier)
  asker: colleague()
  helper: colleague()
  half: pick(7, 8, 9, 12, 15)
  units: half * 2
  rate: pick(60, 65, 70, 80, 85, 90, 95, 110, 120, 125, 140)
  lower: rate - pick(5, 10, 15)
  at_first: units * rate
  doubled: at_first * 2
  halved: half * rate
  total: at_first
  told: total
facts:
  total:
    question: the total cost of {goods}
    value: "{total}"
    decoys: ["{at_first}", "{doubled}", "{halved}"]
    say: The total is GBP {total:,}.
messages:
  order:
    sender: "{rep.mailbox}"
    subject: ["{goods.subject}: order confirmed", "Your order for {goods}", "{goods.subject} - quantity and rate", "{supplier.short} confirmation: {goods}", "{goods.subject} booked in"]
    body:
      - "{hi}\n\nWe have your order for {goods}: {units} units at £{rate} each, with no tax or other charges to add.\n\n{rep}\n{supplier}"
      - "Booked in - {goods}, {units} units @ GBP {rate} a unit, all inclusive.\n\n{rep.first}, {supplier.short}"
      - "{hi}\n\nIt was a pleasure to speak before you went away, and thank you for choosing us. Our system counts everything in units, whatever it may be, so for {goods} you are down for {units} of them at £{rate} apiece, tax and everything else included. That is the only order we hold for you, and this note is just for your files.\n\n{rep}\n{supplier}"
      - "ORDER CONFIRMATION\n\nSupplier: {supplier}\nFor: {goods}\nUnits: {units}\nPrice per unit: GBP {rate} (inclusive)\nOther charges: none\n\nIssued by {rep}"
      - "{hi}\n\n{supplier} will be supplying {goods.also}. The rate is £{rate} a unit with nothing on top, and you're having {units} units.\n\n{bye}"
  double:
    sender: "{rep.mailbox}"
    thread: amended
    subject: [Amendment made, As arranged by phone, Your order has grown, Updated at our end, Following a call from your office]
    body:
      - "{hi}\n\nAt your office's request I have doubled the quantity on your order. The rate per unit is the same.\n\n{rep}\n{supplier}"
      - "Now twice as many units as first booked, same price each. All confirmed.\n\n{rep.first}"
      - "{hi}\n\nOne of your colleagues rang while you were away, and we had a nice chat about how nobody ever measures anything properly the first time. As a result I have added the same number of units again to your order, at the price per unit you already have. It's all gone through, so this is only to keep you in the picture.\n\n{bye}"
      - "Dear {owner},\n\nWe confirm that the quantity you have on order with us has been increased by 100 per cent. The unit price is unaltered.\n\n{supplier}"
      - "{hi}\n\nFor every unit you originally ordered from us, we'll now be supplying and billing two, as your team asked. No change to the rate.\n\n{bye}"
    sets: {total: doubled}
  split:
    sender: "{rep.mailbox}"
    thread: amended
    subject: [Dividing it up, Two halves, A change to your order, Shared with another customer, How it now stands]
    body:
      - "{hi}\n\nAs agreed with your office, I have split your order down the middle. Another customer takes one half and pays for it; you keep the other at the same unit price.\n\n{rep}\n{supplier}"
      - "Order split in two and the second half struck off for good. You pay for the first half only, same rate.\n\n{rep.first}"
      - "{hi}\n\nIt has been one of those months here, and I'm sorry to say that we promised more than we can manage. I have had to divide your order into two equal lots and drop one of them, so you will get, and be charged for, half the units at the rate I quoted. Your office has been very good about it and says that will be enough.\n\n{bye}"
      - "Dear {owner},\n\nWe confirm that the quantity you have on order with us has been reduced by 50 per cent, the balance having been released to another buyer. The unit price is unaltered.\n\n{supplier}"
      - "{hi}\n\nYour neighbours are going halves with you on the units you ordered from us, and have taken their half onto their own account. Yours cost the same each as before.\n\n{bye}"
    sets: {total: halved}
  two_lots:
    sender: "{rep.mailbox}"
    thread: amended
    subject: [In two parts, Splitting your order, Half and half, A small rearrangement, Two lots]
    body:
      - "{hi}\n\nI have split your order into two equal lots, to be supplied one after the other. You still get and pay for both, at the same rate.\n\n{rep}\n{supplier}"
      - "We'll supply half your units first and the other half afterwards. One bill for the lot, no extra charge.\n\n{rep.first}"
      - "{hi}\n\nOur planner has been staring at the wall chart again, which always ends with me writing to somebody. Your single slot with us is cancelled in favour of two smaller ones, with half of the units in each. The overall quantity and the price per unit are as I confirmed. The planner has now moved on to somebody else's order.\n\n{bye}"
      - "Dear {owner},\n\nYour order will be fulfilled in two instalments of 50 per cent each. The full quantity remains chargeable at the agreed unit price.\n\n{supplier}"
      - "{hi}\n\nYou'll see us twice instead of once, as we're dividing your units between two rounds. Nothing is added or taken away, and the rate holds.\n\n{bye}"
  better_rate:
    sender: "{rep.mailbox}"
    thread: rate
    subject: [A better band, In your favour, Something I overlooked, Volume pricing, Good news from our accounts team]
    body:
      - "{hi}\n\nThe larger quantity puts you in our next price band: £{lower} a unit, on every unit in the order.\n\n{rep}\n{supplier}"
      - "Should have spotted this - at the new quantity all your units drop to GBP {lower} each, inclusive.\n\n{rep.first}"
      - "{hi}\n\nMy manager looked over my shoulder this morning and asked why I was being so mean to a good customer. It seems that an order the size yours has become earns a discount, so the whole of it will be billed at £{lower} per unit, still with nothing on top. I have been told to go and reread our own price list.\n\n{bye}"
      - "Dear {owner},\n\nFollowing the increase in quantity, an inclusive unit price of GBP {lower} applies to your entire order.\n\n{supplier}"
      - "{hi}\n\nBuy more, pay less: I've repriced the original units and the added ones alike at £{lower} apiece.\n\n{bye}"
    sets: {total: units * 2 * lower}
  wish:
    sender: "{helper.mailbox}"
    thread: wish
    subject: [Will it be enough, Thinking bigger, If it were up to me, Back of an envelope, A bee in my bonnet]
    body:
      - "{hi}\n\nI reckon we need double the quantity from {supplier.short}. I haven't said so to them.\n\n{bye}"
      - "heard a rumour the {supplier.short} order is being doubled. no idea if true"
      - "{hi}\n\nI did some sums on a napkin at lunch, always a dangerous thing. By my reckoning we'll wish we had ordered twice as many units for {goods}, and I've pencilled that into my own plans. It hasn't gone anywhere near the supplier, and the napkin has since been used for its intended purpose.\n\n{bye}"
      - "Dear {owner.first},\n\nI should like it on record that I would have ordered twice the quantity for {goods}. This is an opinion only.\n\n{helper}"
      - "My team is assuming two times the units from {supplier}. Wishful thinking so far, but there we are.\n\n{bye}"
  question:
    sender: "{asker.mailbox}"
    thread: total
    subject: [The bottom line, Committed spend, One figure short, Adding things up, For my spreadsheet]
    body:
      - "{hi}\n\nWhat is the total cost of our order for {goods.also}?\n\n{bye}"
      - "how much altogether for {goods.also}? whole order, not per unit"
      - "{hi}\n\nI am three tabs deep in a spreadsheet that somebody else built and then wisely forgot. There is a cell glowing red at me, and I believe you can put it out. What will we be paying in all for {goods.also}? Once I have that, everything else adds itself up, or so the little note in the corner claims.\n\n{bye}"
      - "Dear {owner.first},\n\nI am listing our commitments. What is the full amount that we will be charged for {goods.also}?\n\n{asker}"
      - "I understand the supplier writes to you about {goods.also}. What does our order come to, in pounds?\n\n{bye}"
    asks: [total]
  answered:
    sender: "{helper.mailbox}"
    to: ["{asker.email}"]
    cc: ["{owner.email}"]
    thread: figure
    subject: &figure [The sum you wanted, Stepping in, I can do that one, "Saving {owner.first} the trouble", Did the arithmetic]
    body: &told
      - "{asker.first},\n\nYou asked {owner.first} about {goods}. The order comes to £{told:,}.\n\n{bye}"
      - "{asker.first} - GBP {told:,} all told for {goods}"
      - "Hi {asker.first},\n\nI overheard you lamenting that the one person who knows is on leave, and I can never resist a sum. I dug out some paperwork from {supplier.short}, and the total for {goods} is £{told:,}. I even did it without a calculator, and then again with one, out of humility.\n\n{bye}"
      - "Dear {asker.first},\n\nIn {owner.first}'s absence: the full cost of {goods} is GBP {told:,}.\n\n{helper}"
      - "Put {told:,} pounds against {goods}, {asker.first}. That's the whole {supplier.short} order.\n\n{bye}"
    sets: {told: total}
    settles: [question]
  answered_wrongly:
    sender: "{helper.mailbox}"
    to: ["{asker.email}"]
    cc: ["{owner.email}"]
    thread: figure
    subject: *figure
    body: *told
    sets: {told: at_first}
courses:
  doubled: {messages: [order, question, double, answered_wrongly], why: "The quantity was doubled, so the total that {helper.first} gave is wrong."}
  doubled-and-cheaper: {messages: [order, double, question, better_rate], why: "The quantity was doubled, and then the price of every unit was cut."}
  halved: {messages: [order, wish, split, question], why: "The supplier halved the order; {helper.first}'s talk of doubling changes nothing."}
  doubled-and-answered: {messages: [order, question, double, answered], why: "{helper.first} has given the right total for the doubled order."}
  two-lots-answered: {messages: [order, question, two_lots, answered], why: "Two lots cost the same as one, so {helper.first}'s answer is right."}
