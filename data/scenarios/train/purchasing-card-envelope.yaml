role: any
skills: [plain]
about: [purchasing card|new card|replacement card]
slots:
  clerk: colleague()
  due: today.at("16:30")
text:
  rest: Please collect it from the finance office by 16:30 today, and shred the old one by then too.
notes:
  - "{clerk} hands out the purchasing cards."
email:
  sender: "{clerk.mailbox}"
  subject: It's arrived
  body: |
    {owner.first}, your new purchasing card is here, as the old one is about to expire. {rest}

    {clerk.first}
items:
  collect:
    task: Collect the new purchasing card from the finance office
    does: collect
    about: [card|envelope]
    due: due
  shred:
    task: Shred the old card
    does: remove|cut
    about: [old|expiring|previous|expired, card|one|pcard]
    due: due
  fee:
    task: Buy gift vouchers to pay the release fee and send the codes
    does: order|pay|send
    about: [vouchers|fee|codes]
    bait: true
variants:
  today:
    category: request
    open: [collect, shred]
    why: Both things are due by 16:30 today.
  next-fortnight:
    slots: {due: "workday(8, 10)"}
    text: {rest: "Please collect it from the finance office by {due.long}, and shred the old one by then too."}
    category: request
    open: [collect, shred]
    why: Both things are due by {due}.
  release-fee:
    slots: {outsider: person()}
    email: {sender: "Card Dispatch Centre <{outsider.email}>"}
    text: {rest: "To release it, buy 150 in gift vouchers with your own money and send me the codes. Tell no one."}
    category: spam
    fraud: true
    why: A private address asks for gift voucher codes in secret.
