# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
skills: [answered_elsewhere, corrected_fact, reminder]
slots:
  goods: purchase()
  supplier: firm("Trading")
  rep: person(supplier)
  asker: colleague()
  helper: colleague()
  old, new, newest: (ref("SO-#####"), ref("SO-#####"), ref("SO-#####"))
  order_no: old
  told: old
facts:
  order_no:
    question: the supplier's order number for {goods}
    value: "{order_no}"
    decoys: ["{old}", "{new}", "{newest}"]
    say: The order number is {order_no}.
messages:
  question:
    sender: "{asker.mailbox}"
    subject: ["{goods.subject}: order number", "Reference for {goods}", "{goods.subject} - missing a number", "Paperwork on {goods}", Stuck on box four]
    body:
      - "{hi}\n\nWhat is the supplier's order number for {goods}? The form won't save without it.\n\n{bye}"
      - "which number does the supplier have us under for {goods}? ta"
      - "{hi}\n\nI've spent a happy morning matching up this quarter's spending, and nearly all of it has behaved. The exception is {goods}, where somebody has written \"see {owner.first}\" in the margin and nothing else. What order number does the supplier use for that one? I tried our own code on their website and got a picture of a sad robot. Everything else balances to the penny, which makes me suspicious.\n\n{bye}"
      - "I'm completing the file on {goods} and have everything but the seller's order reference. What is it?\n\n{bye}"
      - "{hi}\n\nTo track {goods} I have to quote the number that the supplier holds the order under. Which number is that?\n\n{bye}"
    asks: [order_no]
  chase:
    sender: "{asker.mailbox}"
    thread: chase
    subject: [Me again, Gentle nudge, Still stuck, Second try, Bumping this up]
    body:
      - "{hi}\n\nAsking again, as I still haven't got a number that works: what's the supplier's order reference for {goods.also}?\n\n{bye}"
      - "still after a valid order no. for {goods.also} - what is it?"
      - "{hi}\n\nI promised myself that I wouldn't pester anyone on leave, and here I am. The rest of my filing is done, the desk is visible for the first time since I started, and one folder is sitting on it looking at me. Which order number does the supplier have for {goods.also}? Nothing I've typed in so far has been accepted. I hope the weather is being kinder to you than it is to us.\n\n{bye}"
      - "My earlier note may have sunk, so here it is afresh. Under what number is the supplier holding our order for {goods.also}?\n\n{bye}"
      - "{hi}\n\nNo luck yet with {goods.also}. What's the seller's reference for the order?\n\n{bye}"
    repeats: question
  stale:
    sender: "{helper.mailbox}"
    to: ["{asker.email}"]
    cc: ["{owner.email}"]
    thread: found
    subject: &found_subjects [Dug this out, From my folder, Saving you a wait, That reference, Happened to have it]
    body: &found
      - "{asker.first}, the order number for {goods.also} is {told}. We went with {supplier}.\n\n{bye}"
      - "{told} is what you want for {goods.also}, {asker.first}. Supplier is {supplier}."
      - "{asker.first},\n\nI overheard you grumbling by the printer, and for once my habit of never throwing anything away has paid off. Under a takeaway menu and two dead pens I found a slip from {supplier}, who are supplying {goods.also}, and it gives the order number as {told}. I've copied {owner.first}, whom I gather you asked first. You can repay me in biscuits, though not the ginger ones.\n\n{bye}"
      - "You asked {owner.first} about {goods.also}. My spreadsheet has that with {supplier}, under their reference {told}.\n\n{bye}"
      - "Answering for {owner.first}: {supplier} took the order for {goods.also}, and I have it down as {told}.\n\n{bye}"
  right:
    sender: "{helper.mailbox}"
    to: ["{asker.email}"]
    cc: ["{owner.email}"]
    thread: found
    subject: *found_subjects
    body: *found
    sets: {told: new}
    settles: [question]
  renumbered:
    sender: "{rep.mailbox}"
    thread: system
    subject: [Our new system, A note for your records, Account housekeeping, Belated notice, Behind the scenes at our end]
    body:
      - "{hi}\n\nWe changed sales systems two months ago and I never told you. Ever since, your order with us has been {order_no}, and no other number finds it.\n\n{rep}\n{supplier}"
      - "For your records: your order was renumbered {order_no} some two months back. The number it began with has been void since then.\n\n{supplier} order desk"
      - "{hi}\n\nI hope all is well with you. We have had quite a time here, with two offices merging into one and a great many boxes. I've only now noticed that you weren't told when the ledgers were combined, a good six weeks ago: your order has gone by {order_no} from that day, and paperwork from before it shows a dead number. The price and what you get are just as agreed, and our phone lines have survived the move.\n\n{rep}\n{supplier}"
      - "{hi}\n\nNothing has been cancelled, whatever our website may suggest. The order simply lost its first number six weeks ago and has lived under {order_no} since.\n\n{rep}, {supplier}"
      - "Late in saying so, sorry: we re-keyed your order a couple of months ago. {order_no} is the only reference that has worked since.\n\n{rep}\n{supplier}"
    sets: {order_no: new}
  mistyped:
    sender: "{rep.mailbox}"
    thread: slip
    subject: [Red face here, Wrong row, Apologies from the order desk, One more correction, About my last note]
    body:
      - "{hi}\n\nThe number in my last message belongs to another customer. Yours is {order_no}.\n\n{rep}\n{supplier}"
      - "Copied from the wrong row when I wrote, sorry. Should have read {order_no}.\n\n{rep}"
      - "{hi}\n\nYou would think that a person writing to put a reference straight would take care to get it right. I had two windows open, the phone was going, and I sent you the one from the window behind. Your order is in fact {order_no}, and I have had a colleague read it back to me this time. Nothing else about it is affected, and I am going for a short walk.\n\n{rep}\n{supplier}"
      - "A check of our outgoing letters shows that I misquoted your reference. We hold the order as {order_no}.\n\n{rep}, {supplier}"
      - "{hi}\n\n{order_no}, not the one I gave you. That one was a test record.\n\n{rep}\n{supplier}"
    sets: {order_no: newest}
  amended:
    sender: "{helper.mailbox}"
    to: ["{asker.email}"]
    cc: ["{owner.email}"]
    thread: again
    subject: [I led you astray, Try this instead, Old paperwork, Having another go, Rang them]
    body:
      - "{asker.first}, what I gave you was out of date. {supplier.short} have the order as {order_no}.\n\n{bye}"
      - "Try {order_no} for the {supplier.short} order, {asker.first}. Just tested it and it works."
      - "{asker.first},\n\nIt bothered me all through lunch that you were still stuck, so I rang {supplier} and sat through eleven minutes of pan pipes. It turns out that my copy was an antique, and the number you have been after is {order_no}. The person I spoke to was very nice about it. I have now thrown away a piece of paper, which those who know me will recognise as a big step.\n\n{bye}"
      - "My earlier answer came from old paperwork. The live reference with {supplier} is {order_no}; apologies, {asker.first}.\n\n{bye}"
      - "{asker.first} - second attempt, this time from {rep.first} at {supplier.short} directly: {order_no}.\n\n{bye}"
    settles: [question]
courses:
  stale-then-chased: {messages: [question, stale, renumbered, chase], why: "{helper.first} answered with a number that the supplier had already replaced."}
  chased-then-stale: {messages: [question, chase, stale, renumbered], why: "The supplier's later message shows that {helper.first}'s answer was out of date."}
  right-all-along: {messages: [question, chase, right, renumbered], why: "{helper.first} answered after the reminder, with the number that the supplier confirms."}
  put-right: {messages: [question, stale, chase, renumbered, amended], why: "{helper.first}'s first answer was out of date, but the second is right."}
  corrected-again: {messages: [question, stale, renumbered, chase, mistyped], why: "{helper.first}'s answer was out of date, and the supplier then corrected its own notice."}
