skills: [done_or_withdrawn, corrected_fact, authority, reminder]
slots:
  goods: purchase()
  supplier: firm("Wholesale")
  rep: person(supplier)
  asker: colleague()
  bystander: colleague()
  quoted, revised: (number(700, 1950, 10), number(700, 1950, 10))
  old_ref, new_ref: (ref("SO-#####"), ref("SO-#####"))
  price: quoted
  order_ref: old_ref
facts:
  price:
    question: the cost of {goods}
    value: "{price}"
    decoys: ["{quoted}", "{revised}"]
    say: The total is GBP {price:,}.
  order_ref:
    question: the order number for {goods}
    value: "{order_ref}"
    decoys: ["{old_ref}", "{new_ref}"]
    say: The order number is {order_ref}.
messages:
  details:
    sender: "{rep.mailbox}"
    subject: ["{goods.subject}: order received", "Your order for {goods}", "{goods.subject}, for your records", "Thank you from {supplier}"]
    body:
      - "{hi}\n\nWe have your order for {goods}. Its number is {order_ref} and the total, GBP {price:,}, goes on the company account.\n\n{rep}\n{supplier}"
      - "Order: {order_ref}\nFor: {goods}\nTotal: £{price:,}\n\nNo action is needed. {supplier}"
      - "{hi}\n\nIt was good to talk before you went off, and I hope the packing got done. I've now put {goods.also} through at £{price:,}, everything included, under order number {order_ref}. There's nothing for you to do; this is just so that you have it in writing, my handwriting being what it is. It's the only order we have open for you.\n\n{bye}"
      - "All booked in: {goods}, {price:,} pounds, our ref {order_ref}.\n\n{rep.first} at {supplier.short}"
      - "Dear {owner},\n\n{supplier} acknowledges order {order_ref} for {goods}, at an inclusive price of GBP {price:,}. Please keep this for your information.\n\n{rep}"
  cost:
    sender: "{asker.mailbox}"
    thread: form
    subject: [Stuck on a form, One box left, Something only you know, For the asset list]
    body:
      - "{hi}\n\nWhat's the total cost of {goods.also}? A form is demanding it.\n\n{bye}"
      - "How much are we spending on {goods.also}?"
      - "{hi}\n\nI've been handed a form of eleven pages, designed by someone who dislikes people. I've got through most of it on memory and nerve, but page nine is about {goods.also}, and the supplier only ever wrote to you. What is the full price? It won't let me save until every box has something in it, so the window is staying open.\n\n{bye}"
      - "price of {goods.also}, all in? can't see it anywhere"
      - "{hi}\n\nI am recording our recent purchases. What sum should I enter against {goods}?\n\n{bye}"
    asks: [price]
  rephrase:
    sender: "{asker.mailbox}"
    thread: misread
    subject: [I asked the wrong thing, Let me try that again, Misread the box, What I should have said]
    body:
      - "{hi}\n\nNever mind what {goods} cost, I don't need that. What's the supplier's order number?\n\n{bye}"
      - "Swap my last question about {goods.also} for this one: what number is the order under?"
      - "{hi}\n\nI've now read the guidance notes, a step that I should perhaps have taken first. It seems that nobody wants the price of {goods.also}, so you can forget that I asked. What is the order number on the supplier's side? That's what the box is for, and apparently the rest gets looked up from it by somebody cleverer than me.\n\n{bye}"
      - "ugh, not the price of {goods.also}, ignore that. what's the order ref?"
      - "{hi}\n\nI withdraw my question on the cost of {goods} and have another in its place. Under what reference does the supplier hold the order?\n\n{bye}"
    asks: [order_ref]
    settles: [cost]
  withdraw:
    sender: "{asker.mailbox}"
    thread: escaped
    subject: [Escaped, Don't go digging, No longer stuck, Panic over]
    body:
      - "{hi}\n\nI don't need anything from you about {goods} after all, so don't go looking.\n\n{bye}"
      - "Whatever I've asked you about {goods.also}, consider it unasked."
      - "{hi}\n\nA small miracle. I rang the people who wanted all this detail, and a very nice person told me that I'd been filling in last year's version. The current one has no section for {goods.also}, so I have nothing left to ask you on that subject. I'm trying not to think about the afternoon I gave to it.\n\n{bye}"
      - "re {goods.also}: found a way round, no answer needed"
      - "{hi}\n\nThe paperwork on {goods} has gone in and been accepted as it was. My enquiry can lapse.\n\n{bye}"
    settles: [cost, rephrase]
  guess:
    sender: "{bystander.mailbox}"
    thread: aside
    subject: [I wouldn't bother, Unsolicited advice, Probably nothing, A hunch]
    body:
      - "{hi}\n\nI doubt {asker.first} still cares what {goods} cost. I haven't asked, it's just my impression.\n\n{bye}"
      - "If I were you I'd ignore {asker.first}'s question about {goods.also}. Not that it's mine to wave away."
      - "{hi}\n\nI could hear {asker.first} muttering about {goods} for most of a morning, and then it stopped. My theory is that the whole exercise has been cancelled and you needn't answer. The other theory is that it was lunchtime. I didn't like to go over and find out, in case I was given a share of the work.\n\n{bye}"
      - "someone thought {asker.first} might have given up on the price of {goods.also}. no idea if true"
      - "{hi}\n\nIn my opinion nobody needs a figure for {goods}, whatever {asker.first} says. I've yet to win that argument.\n\n{bye}"
  again:
    sender: "{asker.mailbox}"
    thread: again
    subject: [Still stuck, "Same question, put better", In case I was unclear, Trying once more]
    body:
      - "{hi}\n\nTo put it another way: what will the bill for {goods} add up to?\n\n{bye}"
      - "Still hoping for that figure. How much for {goods}?"
      - "{hi}\n\nOn rereading my earlier note I'm not sure that it made sense, so here's a second attempt. I don't care about order numbers, colours or who said what to whom. How many pounds, in total, are we handing over for {goods.also}? It's the same thing I wanted before, only with fewer words round it, or so I intended when I began.\n\n{bye}"
      - "me again, what's the total on {goods.also}?"
      - "{hi}\n\nMy earlier enquiry stands. What is the supplier charging us for {goods}?\n\n{bye}"
    repeats: cost
  renumber:
    sender: "{rep.mailbox}"
    thread: system
    subject: [Our new system, Housekeeping at our end, A change of reference, Nothing to worry about]
    body:
      - "{hi}\n\nWe've changed systems, and your order is now number {order_ref}. The old number is dead; the price is the same.\n\n{rep}\n{supplier}"
      - "Had to re-key your order, so it has a fresh number: {order_ref}. Nothing else differs.\n\n{rep.first}"
      - "{hi}\n\nIf our computer has told you that something was cancelled, please don't be alarmed. I entered your order against the wrong branch, and the only cure is to delete it and type it in again. It lives on as {order_ref}, with the same goods at the same price. I've been told that I am not the first, which is some comfort.\n\n{bye}"
      - "Notice from {supplier}: your open order has been renumbered {order_ref}. No action is needed."
      - "{hi}\n\nThe reference I gave you belongs to another customer, I'm embarrassed to say. Yours is {order_ref}.\n\n{bye}"
    sets: {order_ref: new_ref}
  reprice:
    sender: "{rep.mailbox}"
    thread: sums
    subject: [Sums redone, An adjustment, Amended total, A note from our accounts people]
    body:
      - "{hi}\n\nCarriage was worked out wrongly on your order. The total is now GBP {price:,}.\n\n{rep}\n{supplier}"
      - "Wrong tariff, my fault. Your order comes to £{price:,}.\n\n{rep.first}"
      - "{hi}\n\nThe model you chose has been replaced by one that is identical in every way that I can detect, except for the label and the price. That makes your order £{price:,} in all, which we'll put on the account as usual. I have asked the makers why they do this, and been sent a brochure.\n\n{bye}"
      - "Notice from {supplier}: the value of your open order has been amended to GBP {price:,}. No action is needed."
      - "{hi}\n\nI quoted from an old catalogue. What we'll really be charging you is {price:,} pounds, all in.\n\n{bye}"
    sets: {price: revised}
courses:
  withdrawn: {messages: [details, cost, reprice, withdraw], why: "{asker.first} withdrew the question."}
  rephrased: {messages: [details, cost, rephrase, renumber], why: "{asker.first} wants the order number instead, and {supplier} has since changed it."}
  rephrased-late: {messages: [details, renumber, cost, reprice, rephrase], why: "{asker.first} no longer wants the price but the order number, which had changed."}
  rephrased-then-withdrawn: {messages: [details, cost, rephrase, renumber, withdraw], why: "{asker.first} changed the question, then withdrew it."}
  still-wanted: {messages: [details, cost, guess, reprice, again], why: "Only {asker.first} can withdraw the question, and the price has changed."}
