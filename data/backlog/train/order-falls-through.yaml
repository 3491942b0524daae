skills: [dependency, done_or_withdrawn, authority, corrected_fact]
slots:
  goods: purchase()
  supplier: firm("Trading")
  rep: person(supplier)
  clerk: person(supplier)
  buyer: colleague()
  curious: colleague()
  gossip: colleague()
  full: number(2600, 4900, 10)
  reduced: number(1100, 1990, 10)
  price: full
  first_approval: workday(1, 3)
  later_approval: first_approval.workdays(pick(2, 3))
  first_payment: workday(7, 10)
  later_payment: first_payment.workdays(pick(3, 4, 5, 7))
  approve_by: first_approval
  pay_by: first_payment
items:
  approve: {task: "Approve the {supplier.short} order for {goods}", does: approve, about: ["{goods.about}|{supplier.short}"], due: approve_by}
  pay: {task: "Pay the {supplier.short} invoice for {goods}", does: pay, about: ["{goods.about}|{supplier.short}"], due: pay_by}
facts:
  price:
    question: what is owed for {goods}
    value: "{price}"
    decoys: ["{full}", "{reduced}"]
    say: The bill is GBP {price:,}.
messages:
  order:
    sender: "{buyer.mailbox}"
    subject: ["{goods.subject}: order to approve", "Sign-off for {goods}", "{goods.subject} order", "Ordered {goods}"]
    body:
      - "{hi}\n\nI've placed an order with {supplier} for {goods}. Please approve it in the purchasing system by {approve_by.long}.\n\n{bye}"
      - "Order for {goods} is in with {supplier}. So long as it stands, it needs your approval by {approve_by.short}."
      - "{hi}\n\nAfter three quotes, two brochures and one very long phone call, I've gone with {supplier} for {goods.also}. They have accepted the order, and the only step missing on our side is yours: could you approve it by {approve_by}? They weren't the cheapest, but they were the only ones who answered the question I'd actually asked.\n\n{bye}"
      - "{supplier} are supplying {goods}. pls approve the order by {approve_by.us}, it's sitting in your queue"
      - "{hi}\n\nAwaiting your approval\nOrder: {goods}\nSupplier: {supplier}\nApprove by: {approve_by.long}\n\n{bye}"
    opens: [approve]
  invoice:
    sender: "{clerk.mailbox}"
    thread: bill
    subject: ["Invoice from {supplier}", Your account with us, Payment details, Advance invoice]
    body:
      - "{hi}\n\nOur invoice for the order that {buyer} placed comes to GBP {price:,}. Please pay it by {pay_by.long}.\n\n{clerk}\n{supplier}"
      - "Amount: £{price:,}\nFor: {goods.also}\nPlease pay by: {pay_by.short}\n\n{supplier} accounts"
      - "{hi}\n\nThank you for choosing us; it's always a pleasure to open a new account. {buyer.first} gave me your name as the person who settles this bill. We invoice ahead of delivery, so I'd be grateful if you would pay £{price:,} by {pay_by}, which covers the whole of your one order with us. My colleague {rep} looks after the order itself.\n\n{bye}"
      - "Bill for {buyer.first}'s order with us: GBP {price:,}, for you to pay by {pay_by.us}. Thanks!\n\n{clerk.first}, {supplier.short}"
      - "Dear {owner},\n\nKindly remit £{price:,} in respect of {goods.also} no later than {pay_by.long}.\n\n{clerk}\nAccounts, {supplier}"
    opens: [pay]
  cancel:
    sender: "{rep.mailbox}"
    thread: regret
    subject: [With our apologies, Letting you down, An update we hoped not to send, Unwelcome news]
    body:
      - "{hi}\n\nWe can't fulfil your order, so we have closed it. There is nothing left to sign off and our invoice is void.\n\n{rep}\n{supplier}"
      - "Sorry, we're pulling out of the order {buyer.first} placed with us. All of it. You owe us nothing.\n\n{rep.first}"
      - "{hi}\n\nI've been in this trade nineteen years and I still hate writing these. The firm we rely on for orders like yours has shut its doors, and I've rung everyone I know without finding another. We have therefore struck your order from our books, along with the bill that {clerk.first} sent. I hope you'll think of us again in better times.\n\n{bye}"
      - "Order status: cancelled in full by {supplier}.\nReason: unable to supply.\nBalance due: nil."
      - "{hi}\n\nWe took on more than we can deliver, and {goods.also} will not be coming from us, now or later. Please treat the order and the invoice as never having existed.\n\n{bye}"
    closes: [approve, pay]
  trim:
    sender: "{rep.mailbox}"
    thread: regret
    subject: [A change on our side, Apologies from us, Something we can't do, An update on your order]
    body:
      - "{hi}\n\nWe've had to cancel one part of your order. The rest goes ahead, so the invoice is now GBP {price:,}, payable by {pay_by.long}.\n\n{rep}\n{supplier}"
      - "Can't do the optional extras, sorry, but the main order stands. Same invoice, new total £{price:,}, and you have until {pay_by.short} to pay.\n\n{rep.first}"
      - "{hi}\n\nFor a nasty hour this morning I thought we'd have to turn your whole order away. Happily it's only one line that we can't get, and everything else is safe. {clerk.first} and I have brought the bill down to £{price:,} and, by way of apology, put the date for paying it back to {pay_by}. Thank you for bearing with us.\n\n{bye}"
      - "Order status: live, with one line cancelled by {supplier}.\nAmended invoice total: GBP {price:,}\nAmended payment date: {pay_by.us}"
      - "{hi}\n\nWe are still supplying {goods.also}, though on a smaller scale than quoted. Your payment accordingly falls to £{price:,} and is not due until {pay_by.long}.\n\n{bye}"
    sets: {price: reduced, pay_by: later_payment}
  hearsay:
    sender: "{gossip.mailbox}"
    thread: whisper
    subject: [Might be nothing, Something I heard, Friend of a friend, Doom and gloom]
    body:
      - "{hi}\n\nA friend elsewhere had an order cancelled by {supplier.short}. I'd guess ours will go the same way, though they've said nothing.\n\n{bye}"
      - "Can't see {goods} ever turning up, personally. Just a feeling."
      - "{hi}\n\nMy neighbour's brother drives past {supplier} every day, and reports that the car park looks emptier than it used to. On that solid basis the kitchen has concluded that our order for {goods} is as good as cancelled. Nobody has heard so from the firm, or indeed rung them. I pass it on because you like to be kept in the picture.\n\n{bye}"
      - "rumour is {supplier.short} are dropping customers. no idea if that includes us"
      - "{hi}\n\nIf it were my decision we'd cancel {goods} and keep the money. It isn't, so this is only me grumbling.\n\n{bye}"
  more_time:
    sender: "{buyer.mailbox}"
    thread: queue
    subject: [Less of a hurry, About your queue, A few more days, Paperwork timing]
    body:
      - "{hi}\n\nYour approval for {goods.also} can wait until {approve_by.long}. That has no bearing on the supplier's own terms.\n\n{bye}"
      - "New date for approving the {supplier.short} order: {approve_by.short}."
      - "{hi}\n\nI've discovered that the purchasing system only sweeps up approvals now and then, so I was hurrying you for no reason. You have until {approve_by} to give yours for {goods.also}. It's only our internal step that moves. I'd like to say that I learned this from the manual, but in fact I learned it by complaining.\n\n{bye}"
      - "no rush on the sign-off i asked for on {goods.also}, by {approve_by.us} is fine"
      - "I have extended the date by which you are to approve my order with {supplier} to {approve_by.long}.\n\n{buyer}"
    sets: {approve_by: later_approval}
  signed:
    sender: "{boss.mailbox}"
    thread: cleared
    subject: [Cleared from your queue, Did one for you, While I was logged in, One click saved]
    body:
      - "{hi}\n\nI've approved {buyer.first}'s order for {goods.also} in your place. I haven't touched the bill.\n\n{bye}"
      - "Approval of the {supplier.short} order: done, by me. Only the approval."
      - "{hi}\n\nI went into the purchasing system for something else entirely and, having finally remembered my password, thought I should make the most of it. The order for {goods.also} was waiting on you, so I gave it the approval myself. Paying is a separate screen, and I left that well alone. I hope the time off has been a proper rest.\n\n{bye}"
      - "signed off {goods.also} for you, so {buyer.first} has the approval. not paid though"
      - "{hi}\n\n{buyer.first} no longer needs your approval for the order with {supplier}, having had mine. Nothing else changes.\n\n{bye}"
    closes: [approve]
  cost:
    sender: "{curious.mailbox}"
    thread: cash
    subject: [Money going out, Cash flow sheet, A figure please, Totting up]
    body:
      - "{hi}\n\nHow much is the bill for {goods.also}?\n\n{bye}"
      - "What exactly do we owe for {goods}?"
      - "{hi}\n\nI'm listing everything that's about to leave the bank account, and it is not cheerful reading. {buyer.first} says that the invoice for {goods.also} went straight to you, so nobody else has seen it. What's the total we have to pay? I've a guess in there at present, and my guesses have a way of turning up in reports.\n\n{bye}"
      - "how much are we being charged for {goods.also}? to the pound pls"
      - "{hi}\n\nWhat amount should I show as payable to {supplier} for {goods}?\n\n{bye}"
    asks: [price]
  nothing_owed:
    sender: "{buyer.mailbox}"
    to: ["{curious.email}"]
    cc: ["{owner.email}"]
    thread: zero
    subject: [You can delete that row, Answering for a colleague, The figure you were after, Easy sum]
    body:
      - "{curious.first}, you asked {owner.first} about the bill for {goods}. After the supplier's latest, there isn't one.\n\n{bye}"
      - "{goods.subject}: put zero. That's the answer you wanted from {owner.first}."
      - "Hi {curious.first},\n\nI hear you've been waiting on {owner.first} for a number, and for once I can give you one that you'll like. We owe {supplier} nothing at all, as they've told me themselves. I would rather have had what I ordered, but I accept that from where you sit this counts as a good week.\n\n{bye}"
      - "{curious.first} - nothing to pay for {goods.also} any more, so no need to wait for {owner.first}"
      - "To close off your query to {owner.first}: the sum payable for {goods} is nil.\n\n{buyer}"
    settles: [cost]
courses:
  cancelled: {messages: [order, invoice, more_time, cancel], why: "{supplier} cancelled the order, so there is nothing to approve or pay."}
  cancelled-and-answered: {messages: [order, invoice, cost, cancel, nothing_owed], why: "{supplier} cancelled the order, and {buyer.first} has answered {curious.first}."}
  trimmed: {messages: [order, invoice, cost, trim], why: "{supplier} dropped only part of the order, and changed the bill and its date."}
  trimmed-and-approved: {messages: [order, invoice, signed, trim, cost], why: "{boss.first} gave the approval; the smaller bill is due later."}
  only-a-rumour: {messages: [order, invoice, hearsay, more_time], why: "{gossip.first} cannot cancel the order; {buyer.first} moved the date for approving it."}
