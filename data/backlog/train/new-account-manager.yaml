skills: [authority, moved_deadline, done_or_withdrawn]
slots:
  goods: purchase()
  supplier: firm("Services")
  old: person(supplier)
  new: person(supplier)
  asker: colleague()
  invoice: ref("INV-#####")
  amount: number(640, 5900, 10)
  first: workday(1, 5)
  by_old, by_new: shuffled(first.workdays(pick(3, 4, 5)), first.workdays(pick(7, 8, 10)))
  due: first
items:
  pay:
    task: "Pay {supplier} GBP {amount:,} for invoice {invoice}"
    does: pay
    about: ["{supplier.short}|{invoice}|{goods.about}"]
    due: due
facts:
  due:
    question: when the bill for {goods} must be paid
    value: "{due}"
    decoys: ["{first}", "{by_old}", "{by_new}"]
    say: Payment is due by {due.long}.
messages:
  invoice:
    sender: "{supplier} Accounts <accounts@{supplier.domain}>"
    subject: ["Invoice {invoice}: {goods}", "{goods.subject} - invoice {invoice}", "Your bill for {goods}", "{supplier.short} invoice for {goods}", "{goods.subject}: payment details"]
    body:
      - "{hi}\n\nPlease pay invoice {invoice}, £{amount:,} for {goods}, by {due.long}. Only your account manager, at present {old}, can vary a bill or its date.\n\n{supplier}"
      - "Invoice: {invoice}\nFor: {goods}\nAmount: GBP {amount:,}\nPlease pay by: {due.short}\nAccount manager: {old}\n\nChanges to this invoice are valid only from whoever is your account manager at the time."
      - "{hi}\n\nThank you for your custom, which a small firm like ours never takes for granted. We have now raised {invoice} for {goods}, and ask you to pay the £{amount:,} by {due}. We are only the people who send the bills: any change to what you owe, or when, is for your current account manager alone, and that is {old}. We hope all is well with you.\n\nAccounts, {supplier}"
      - "Dear {owner},\n\nKindly remit GBP {amount:,} in respect of {goods} (our {invoice}) no later than {due.long}. The amount and date may be altered solely by the serving account manager, currently {old}.\n\n{supplier}"
      - "£{amount:,} is payable for {goods} under {invoice}; please settle by {due.us}. {old} manages your account, and only the holder of that role can change a bill or move its date.\n\n{supplier.short} Accounts"
    opens: [pay]
  handover:
    sender: "{supplier} Accounts <accounts@{supplier.domain}>"
    thread: contact
    subject: [A new face, Changes in our team, Your contact with us, An introduction, Who looks after you]
    body:
      - "{hi}\n\nFrom this message on, {new} is your account manager in place of {old}. Anything already agreed stands.\n\n{supplier}"
      - "Account update, effective immediately\nPrevious manager: {old}\nCurrent manager: {new} ({new.email})\nExisting arrangements carry over."
      - "{hi}\n\nIt has been a busy season here, with a new roof, a new phone system and a good deal of moving desks. As part of all that, {old.first} now looks after other customers and {new} has taken over as manager of your account, starting now. What was settled before still holds. {new.first} has been with us for six years and is the only one who understands the phones.\n\nAccounts, {supplier}"
      - "Dear {owner},\n\nWe give notice that {old} has ceased to manage your account and is succeeded, as of this notice, by {new}. Prior agreements are unaffected.\n\n{supplier}"
      - "{old.first} has just handed your account to {new}, who manages it from here on and will honour whatever was agreed up to now. {old.first} is still with us, in another department.\n\n{supplier.short} Accounts"
  old_moves:
    sender: "{old.mailbox}"
    thread: old
    subject: &favour [A little longer, Some leeway, Doing you a favour, Heard you were away, Easier terms]
    body: &leeway
      - "{hi}\n\nI heard you were away, so let's make it {by_old.long} for paying our bill.\n\n{bye}"
      - "take until {by_old.short} to settle up with us\n\n{old.first}"
      - "{hi}\n\nI drove past your place the other day and thought of you, and then of the paperwork that must be piling up. You have always been good payers, so I'm putting {by_old} as the date for what you owe us. I'd have dropped in, but there was nowhere to park and I had a boot full of shopping.\n\n{bye}"
      - "Dear {owner.first},\n\nI am pleased to extend the payment date on your outstanding invoice to {by_old.long}.\n\n{old}\n{supplier}"
      - "No need to scramble over the money for {goods.also}. {by_old.us} is the date now.\n\n{bye}"
    sets: {due: by_old}
  old_too_late:
    sender: "{old.mailbox}"
    thread: old
    subject: *favour
    body: *leeway
  new_moves:
    sender: "{new.mailbox}"
    thread: new
    subject: [Starting as I mean to go on, Hello from me, Going through my accounts, A different day, First impressions]
    body:
      - "{hi}\n\nI've looked at your open bill and reset its payment date to {due.long}.\n\n{bye}"
      - "payment to us now due {due.short}, have changed it on the system\n\n{new.first}"
      - "{hi}\n\nI am slowly getting to know everybody, mostly by reading old files with a cup of tea going cold beside me. Yours is among the tidier ones. I like my customers on one billing cycle, so the date for what you owe us becomes {due}, with the sum the same. I hope we get to put faces to names one of these days.\n\n{bye}"
      - "Dear {owner.first},\n\nYour outstanding invoice now falls due on {due.long}.\n\n{new}\n{supplier}"
      - "The old date for paying for {goods.also} is cancelled. I've put you down for {due.us} instead.\n\n{bye}"
    sets: {due: by_new}
  waived:
    sender: "{new.mailbox}"
    thread: nil
    subject: [Found something in the file, Squared up, A pleasant surprise, Our oversight, Balance]
    body:
      - "{hi}\n\nYou had an old credit with us that exactly covers your open bill. I've applied it, so there's nothing to pay.\n\n{bye}"
      - "have written off what you owed us. balance nil\n\n{new.first}"
      - "{hi}\n\nOne advantage of a fresh pair of eyes is that I read the pages everybody else skips. It seems that your annual payment to us already included {goods.also}, so we should never have billed you and I have voided the invoice. I would love to say that this never happens, but I've found two more since lunch.\n\n{bye}"
      - "Dear {owner.first},\n\nI have issued a credit note for the full value of your outstanding invoice. No payment is required.\n\n{new}\n{supplier}"
      - "We didn't cover ourselves in glory over {goods.also}, so I'm waiving the whole charge. Keep your money.\n\n{bye}"
    closes: [pay]
  question:
    sender: "{asker.mailbox}"
    thread: cash
    subject: [Money going out, Cash planning, Which day, Filling in my calendar of bills, A date I don't have]
    body:
      - "{hi}\n\nWhat's the last day for paying for {goods.also}?\n\n{bye}"
      - "when's the bill for {goods.also} due? just the date"
      - "{hi}\n\nI am making one of my coloured charts of what leaves the bank and when, and it is a thing of beauty apart from one gap. By what date do we have to pay for {goods.also}? I'm told the supplier writes only to you. I have already chosen a nice shade of green for it.\n\n{bye}"
      - "Dear {owner.first},\n\nOn what date does payment for {goods.also} fall due? It is for my own planning.\n\n{asker}"
      - "I know we owe for {goods.also} but not by when. What's the due date as it stands?\n\n{bye}"
    asks: [due]
  paid:
    sender: "{asker.mailbox}"
    thread: gone
    subject: [Simpler this way, Went ahead, Gone from the bank, Answered my own question, Tidied away]
    body:
      - "{hi}\n\nI had the chance to pay {supplier} in full today, so I did. I don't need that due date any more.\n\n{bye}"
      - "paid the {supplier.short} bill myself, so ignore my question about when it's due"
      - "{hi}\n\nI got tired of looking at the gap in my plans, and it occurred to me that there was more than one way to fill it. A copy of the {supplier.short} invoice turned up and I have paid the whole thing, so never mind telling me its date. It is remarkable how many problems go away when you throw money at them.\n\n{bye}"
      - "Dear {owner.first},\n\nI have settled our account with {supplier}, and withdraw my enquiry about its due date.\n\n{asker}"
      - "The money for {goods} went out this morning; I saw to it. That makes my question about the date moot.\n\n{bye}"
    closes: [pay]
    settles: [question]
courses:
  new-manager-moves: {messages: [invoice, handover, new_moves, old_too_late, question], why: "{new.first} moved the date; {old.first} wrote later, but no longer managed the account."}
  moved-in-time: {messages: [invoice, question, old_moves, handover], why: "{old.first} moved the date while still the account manager."}
  moved-too-late: {messages: [invoice, handover, old_too_late], why: "{old.first} no longer managed the account, so the first date stands."}
  waived: {messages: [invoice, old_moves, handover, waived], why: "{new.first}, the new account manager, cleared the bill."}
  paid: {messages: [invoice, handover, question, new_moves, paid], why: "{asker.first} paid the bill and withdrew the question."}
