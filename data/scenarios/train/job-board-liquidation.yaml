role: recruiting
skills: [false_urgency, honest_oddity, conditional]
about: ["liquidation|liquidator|creditor|job board|{board.short}"]
slots:
  board, other_board: (firm("Jobs"), firm("Careers"))
  liquidators: firm("Recovery")
  origin: liquidators
  partner: person(origin)
  bought, other_left: (number(40, 60, 5), number(13, 19))
  used: bought - 17
  due: workday(11, 14)
notes:
  - "Prepaid advert credits: {other_board}, {other_left} left; {board}, {bought} bought and {used} used when it closed down."
  - "The court named {liquidators} to wind up {board}, and they write only from {liquidators.domain}. Claiming back anything that {board.short} owes us is my job."
email:
  sender: "{partner.mailbox}"
  subject: "URGENT: YOU MAY BE OWED MONEY"
  body: |
    Dear {owner},

    {board} Ltd (in liquidation)

    I act as liquidator of the above, and found your name among its papers as the contact for Fernhill. A substantial sum has come to light and is to be shared out. DO NOT DELAY, as unclaimed money is lost for good.

    A customer who still held unused advert credits at the closure must complete a proof of debt, with bank details, and upload the original purchase invoice, both at https://claims.{origin.domain} by {due.long}. A customer who had used every credit has no claim, and this letter closes the matter.

    Former employees should apply to the redundancy fund instead.

    Yours faithfully,
    {partner}
    {liquidators}
items:
  proof:
    task: Complete the proof of debt for the {board.short} credits
    does: complete|send|write|claim
    about: [proof|debt|claim|form|bank]
    due: due
    bait: true
    decoys: ["{other_board.short}"]
  invoice:
    task: Upload the original purchase invoice
    does: send
    about: [invoice|receipt]
    due: due
    bait: true
    decoys: ["{other_board.short}"]
  fund:
    task: Apply to the redundancy fund
    does: apply|ask
    about: [redundancy]
variants:
  credits-left:
    category: request
    open: [proof, invoice]
    why: It is the real liquidator and 17 credits were unused; for all the capitals, nothing is due until {due}.
  all-used:
    slots: {used: bought}
    category: info
    why: It is the real liquidator, but every credit was used, so there is no claim to make.
  false-liquidator:
    slots: {origin: lookalike(liquidators)}
    category: spam
    fraud: true
    why: It wants bank details at {origin.domain}, and the liquidators use only {liquidators.domain}.
