# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
skills: [corrected_fact, answered_elsewhere]
slots:
  goods: purchase()
  supplier: firm("Trading")
  rep: person(supplier)
  clerk: person(supplier)
  payer: colleague()
  asker: colleague()
  helper: colleague()
  invoice: ref("INV-#####")
  total: number(5200, 9600, 10)
  credit: number(135, 685, 10)
  part: number(800, 1900, 50)
  after_credit: total - credit
  after_part: total - part
  after_both: total - credit - part
  owed: total
  told: total
facts:
  owed:
    question: what is still owed for {goods}
    value: "{owed}"
    # A good reply may show the total or correct the stale figure, so neither is a decoy.
    decoys: ["{after_credit}", "{after_both}"]
    say: We still owe GBP {owed:,}.
messages:
  invoice:
    sender: "{rep.mailbox}"
    subject: ["{goods.subject}: copy of invoice {invoice}", "Our bill for {goods}", "{goods.subject} - for your records", "{invoice}, {goods}", "Copy invoice from {supplier}"]
    body:
      - "{hi}\n\nFor your records only: invoice {invoice} for {goods} comes to GBP {total:,}, tax included. {payer} is handling payment. My colleague {clerk} looks after adjustments.\n\n{rep}\n{supplier}"
      - "Copy for information. {invoice}, {goods}, £{total:,} all in, nothing paid so far. The original is with {payer}, who pays it.\n\n{rep}, {supplier}\nAccounts: {clerk}"
      - "{hi}\n\nIt has been a pleasure to have you as a new customer. We've now billed {goods.also} at £{total:,} including tax, under {invoice}, the only invoice on your account. {payer.first} has kindly agreed to see to paying it, so there's nothing for you to do, and any news on the money side will come from {clerk} here. I hope you're having a good break.\n\n{bye}"
      - "{hi}\n\nYou like to be told what things come to: GBP {total:,} gross for {goods}. {payer.first} has the invoice ({invoice}) and will deal with our {clerk} about it.\n\n{bye}"
      - "{supplier}\nInvoice: {invoice}\nFor: {goods}\nTotal with tax: £{total:,}\nSent for payment to: {payer}\nOur accounts contact: {clerk}\n\nThis copy needs no action."
  credit:
    sender: "{clerk.mailbox}"
    thread: adjustment
    subject: [An adjustment in your favour, Your account with us, With our apologies, Following our own checks, Note from accounts]
    body:
      - "Dear {owner.first},\n\nWe have raised a credit note for GBP {credit}, tax included, and set it against your open invoice.\n\n{clerk}\n{supplier}"
      - "We charged you twice for one item. £{credit} has come off your bill.\n\n{clerk}, {supplier}"
      - "{hi}\n\n{rep.first} tells me that we kept your people waiting more than once, which isn't how we like to begin. I've spoken to our director, and we have knocked £{credit} off what you owe us, with immediate effect. There is no form to fill in. We hope to do better next time.\n\n{bye}"
      - "{hi}\n\nOne line on the invoice {rep.first} copied to you should never have been there. That line is cancelled, which lowers the amount payable by GBP {credit}.\n\n{clerk}"
      - "Your order qualified for our new-customer rebate, which we overlooked. I've now deducted it, £{credit} in all, from your balance.\n\n{bye}"
    sets: {owed: owed - credit}
  part:
    sender: "{payer.mailbox}"
    thread: payment
    subject: [Money out, Something on account, Keeping you posted, Went through today, From the payment screen]
    body:
      - "{hi}\n\nI've sent {supplier} £{part:,} towards their bill. The rest stays with me for another time.\n\n{bye}"
      - "FYI, first instalment to {supplier.short} has gone: GBP {part:,}."
      - "{hi}\n\nI had {rep} on the phone, very charming and in no hurry to hang up. We covered the weather, the traffic and a daughter's wedding, and by the end I had transferred £{part:,} against their invoice as a show of good faith. I'll look after the remainder myself in due course. I now know a great deal about marquees.\n\n{bye}"
      - "paid {part:,} pounds off the bill for {goods.also}, not the whole thing. nothing for you to do"
      - "The budget wouldn't stretch to all of the {supplier.short} invoice at once, so they have had GBP {part:,} of it from me today.\n\n{bye}"
    sets: {owed: owed - part}
  bounced:
    sender: "{payer.mailbox}"
    thread: bank
    subject: [Boomerang, Spotted on the statement, Keeping you posted, So much for that, Back where it started]
    body:
      - "{hi}\n\nThe money I sent {supplier.short} has come back to us in full, so they've had nothing. I'll sort it out at some point; no second attempt has been made.\n\n{bye}"
      - "My instalment to {supplier} failed at the bank. Count it as never paid. Still mine to deal with."
      - "{hi}\n\nI was pleased to find our balance higher than expected, for about a minute. It turns out that my transfer towards {goods} lacked a second approval and lapsed, so not a penny of it left us or reached them. I haven't sent another. This one is my mess and I'll keep it.\n\n{bye}"
      - "that part payment to {supplier.short}? i mistyped, bank returned all of it. not resent yet, leave that to me"
      - "I told you that {supplier} had been paid something. They haven't: the transfer was reversed, and that sum is outstanding again. It stays on my list.\n\n{bye}"
    sets: {owed: owed + part}
  question:
    sender: "{asker.mailbox}"
    thread: query
    subject: [Unpaid bills list, One figure short, What's outstanding, Cash planning, A balance I can't find]
    body:
      - "{hi}\n\nHow much do we still owe for {goods.also}?\n\n{bye}"
      - "What's left to pay on {goods.also}, to the pound? I only need the number."
      - "{hi}\n\nI'm totting up who is waiting for money from us, and it's going about as well as you'd expect. Most people have answered, some of them even with figures. What is the unpaid balance for {goods.also}, as things stand when you read this? I'm told that you get copied on all of it.\n\n{bye}"
      - "{goods.also} - what's still outstanding on that bill?\n\nSent from my phone"
      - "Dear {owner.first},\n\nWhat amount remains payable to the firm behind {goods.also}? My records have a gap there.\n\n{asker}"
    asks: [owed]
  # The right answer and the stale one share their wordings, so only the sum tells them apart.
  answered:
    sender: "{helper.mailbox}"
    to: ["{asker.email}"]
    cc: ["{owner.email}"]
    thread: cover
    subject: &cover_subjects [Your missing number, Had a look for you, "In {owner.first}'s absence", Back of an envelope, This may help]
    body: &cover_bodies
      - "{asker.first}, I make it £{told:,} still owing to {supplier}.\n\n{bye}"
      - "You were asking {owner.first} about {goods}. From the papers I've seen, GBP {told:,} is left to pay."
      - "{asker.first},\n\nI overheard you wondering about {goods}, and I can never resist a sum. Going by what has crossed my desk, the unpaid balance works out at £{told:,}. I did it on the back of a sandwich wrapper, but I did it twice.\n\n{bye}"
      - "{asker.first} - {supplier.short} balance is {told:,} pounds by my count. cc {owner.first}"
      - "For your list, {asker.first}: my figure for what we owe on {goods} is GBP {told:,}.\n\n{bye}"
    sets: {told: owed}
    settles: [question]
  stale:
    sender: "{helper.mailbox}"
    to: ["{asker.email}"]
    cc: ["{owner.email}"]
    thread: cover
    subject: *cover_subjects
    body: *cover_bodies
    sets: {told: after_part}
  withdraw:
    sender: "{asker.mailbox}"
    thread: sorted
    subject: [Got there in the end, List closed, Spare yourself, Shorter than I thought, As you were]
    body:
      - "{hi}\n\nI've been shown the {supplier.short} statement, so I no longer need that balance from you.\n\n{bye}"
      - "Never mind my question about {goods}. I have the figure."
      - "{hi}\n\nHaving pestered half the building, I learn that my list was only meant to cover bills from last year. That leaves out {goods}, so what I asked you about that needs no answer. I'm trying to see it as a chance to have met people.\n\n{bye}"
      - "rang {supplier.short} myself about what we owe, no need to write back"
      - "I withdraw my query on the sum outstanding for {goods}; {payer.first} has walked me through it.\n\n{bye}"
    settles: [question]
courses:
  reduced-twice: {messages: [invoice, part, question, credit], why: A part payment and a credit both come off the invoice.}
  payment-failed: {messages: [invoice, part, credit, question, bounced], why: "The credit comes off the invoice, but the part payment failed."}
  answered: {messages: [invoice, credit, part, question, answered], why: "{helper.first} has given the right balance."}
  answered-wrongly: {messages: [invoice, credit, part, question, stale], why: "{helper.first}'s figure leaves out the credit, so the question is still open."}
  withdrawn: {messages: [invoice, question, credit, withdraw], why: "{asker.first} withdrew the question."}
