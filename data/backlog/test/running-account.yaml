# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
skills: [corrected_fact, moved_deadline, lookalike_fraud, conditional]
slots:
  goods: purchase()
  supplier: firm("Trading")
  rep: person(supplier)
  clerk: person(supplier)
  payer: colleague()
  asker: colleague()
  planner: colleague()
  opening: number(7200, 9800, 10)
  first_due: workday(25, 32)
  owed: opening
  due: first_due
  # What the latest entry did to the balance: negative for a credit or a payment.
  entry: "0"
  # A real step and its forgery fill the same wordings from these.
  writer: rep
  amount: "0"
  count: "2"
  n: "2"
notes:
  - "{supplier} supplies {goods}. Their mail comes from {supplier.domain}."
items:
  pay:
    task: Pay {supplier} the balance for {goods}
    does: pay
    about: ["{supplier.short}|{goods.about}"]
    due: due
facts:
  owed:
    question: the balance of the account for {goods}
    value: "{owed}"
    decoys: ["{opening}"]
    say: The balance stands at GBP {owed:,}.
  due:
    question: the due date on the account for {goods}
    value: "{due}"
    decoys: ["{first_due}"]
    say: The due date is now {due.long}.
messages:
  terms:
    sender: "{rep.mailbox}"
    cc: ["{clerk.email}"]
    subject: ["{goods.subject}: your running account", "How we will bill for {goods}", "{goods.subject} - account opened", "Your account for {goods}", "{supplier} terms for {goods}"]
    body:
      - |
        {hi}

        We have opened a running account for {goods} at GBP {owed:,}. Please pay the balance, whatever it has become, by {due.long}.

        Only {clerk} (copied) and I can alter the account, and we will email you each entry as we make it: charges, credits, and any part payments that reach us from {payer}. All sums include tax. When we reverse or repeat "the last entry", we mean the latest one that moved the balance, whichever of us made it. Reversals and repeats are entries too, so reversing a reversal puts the sum back. Changes of date and holds are not entries.

        If we put collection on hold, you have no payment to make unless we lift the hold. The balance and the due date stay on the account meanwhile, and can both still change.

        {rep}
        {supplier}
      - |
        {supplier}: running account for {goods}

        Opening balance: £{owed:,}. All figures include tax.
        Your part: pay the closing balance by {due.long}.
        Who may alter the account: {rep} or {clerk} (in copy), by email to you.
        Entries: charges, credits, part payments from {payer} once we post them, reversals and repeats. Nothing else is an entry.
        Reversal: undoes the effect of the single latest entry, whoever posted it and even if that was itself a reversal or repeat.
        Repeat: applies the latest entry once more, same sum, same direction.
        Hold: withdraws our request for payment until we lift it. Entries and changes to the due date still apply during a hold, and do not end it.
      - |
        {hi}

        Orders like yours for {goods} never sit still, so we keep a running account and spare you a drawer full of invoices. It starts at £{owed:,}, and I'd ask you to pay whatever it comes to by {due.long}.

        You'll hear of every movement from me or from {clerk}, copied here, and nobody else's word alters it. That goes for the part payments {payer} may send, which count when we tell you we have them. Tax is always included. We do make slips, and then we reverse or repeat the last entry, meaning simply the most recent thing either of us did to the balance, even if that was a reversal or a repeat itself. News about dates or holds is never an entry.

        Now and then we put an account on hold. That takes the payment off your list until we say otherwise, though the balance and due date carry on and may be changed in the meantime.

        {rep}
        {supplier}
      - |
        {hi}

        Account for {goods} is open: GBP {owed:,} to start. Could you settle the final balance by {due.us}?

        How it works:
        - only {clerk} (cc) and I change it, always by mail to you, tax included
        - part payments from {payer} count once we post them
        - anything that moves the balance is an entry, reversals and repeats included; date changes and holds aren't
        - "reverse the last entry" undoes the latest one, from either of us, so two reversals running leave things as they were; "repeat" does the latest one again
        - on hold = nothing for you to pay unless we lift it. Balance and due date can still move while held

        {rep}, {supplier}
      - |
        Dear {owner.first},

        Your account with {supplier} for {goods} opens at GBP {owed:,}, and you are requested to pay its balance, as adjusted, no later than {due}.

        Adjustments are made solely by email from myself or {clerk}, who is copied, and are inclusive of tax. Instalments sent by {payer} take effect when we post them. Every movement of the balance, a reversal or repeat included, is an entry, and nothing else is. A reversal negates the immediately preceding entry and a repeat applies it again, whatever its kind and whichever of us made it.

        Should we place collection on hold, the request to pay is withdrawn until the hold is expressly lifted. The account keeps its balance and its due date throughout, and either may be amended.

        {rep}
    opens: [pay]

  # Entries. The first is fixed, so that there is always one to reverse or repeat.
  first_charge:
    sender: "{writer.mailbox}"
    thread: new
    subject: &entry_subjects [Account movement, From our ledger, For your records, Posted today, An adjustment, Account note, Keeping you up to date, Our books, Advice of entry, A line on your statement, Following our checks, Latest from accounts, Ledger update, Small matter, Notice to customer, Just so it's in writing, Bookkeeping, Today's posting, Customer advice, One for the file]
    body: &charge
      - "{hi}\n\nWe have added a carriage charge of £{amount} to your account for {goods.also}.\n\n{writer}\n{supplier}"
      - "Debit: GBP {amount}, handling, on the account for {goods}.\n\n{supplier}"
      - "{hi}\n\nOur driver reports that your loading bay was occupied by a van, then by a second van, and finally by someone eating lunch. We do have to bill for waiting, I'm afraid, so what you owe for {goods.also} goes up by £{amount}. The driver speaks warmly of your receptionist.\n\n{bye}"
      - "Dear {owner.first},\n\nA supplement of GBP {amount} has been applied in respect of {goods.also}, and forms part of your balance.\n\n{writer}"
      - "another £{amount} on the bill for {goods}, for storage\n\n{writer.first}"
      - "{hi}\n\nThe maker wanted £900 more from us. We've absorbed most of that, and are passing on just £{amount}, now charged to your account for {goods.also}.\n\n{bye}"
      - "{hi}\n\nWe under-billed you for {goods.also} by {amount} pounds, and I've put that on as a new entry.\n\n{writer}, {supplier.short}"
      - "Transit insurance for {goods.also} came to GBP {amount}. It's on your account, to be settled with the rest.\n\n{bye}"
    draws: &sum {writer: "pick(rep, clerk)", amount: "10 * pick(4, 6, 7, 9, 11, 13, 16, 18, 21, 24, 27, 32) + pick(0, 2, 4, 5, 6, 8)"}
    sets: &add {owed: owed + amount, entry: amount}
  charge: {sender: "{writer.mailbox}", thread: new, subject: *entry_subjects, body: *charge, draws: *sum, sets: *add}
  forged_charge:
    sender: "{writer.mailbox}"
    thread: new
    subject: *entry_subjects
    body: *charge
    draws: &forged_sum {writer: &forger "pick(rep, clerk).at(lookalike(supplier))", amount: "10 * pick(4, 6, 7, 9, 11, 13, 16, 18, 21, 24, 27, 32) + pick(0, 2, 4, 5, 6, 8)"}
    fraud: true
  units:
    sender: "{writer.mailbox}"
    thread: new
    subject: *entry_subjects
    body: &units
      - "{hi}\n\nWe've charged {count} extra hours at £{amount} an hour to the account for {goods.also}, as one entry.\n\n{writer}\n{supplier}"
      - "One debit on the account for {goods}: {count} additional deliveries, GBP {amount} each.\n\n{supplier}"
      - "{hi}\n\nI have finally deciphered our warehouse's timesheet, which appears to have been filled in on a moving forklift. It shows {count} days of storage for {goods.also}, and at £{amount} a day that has now gone on your bill as a single line. I have bought them a clipboard.\n\n{bye}"
      - "Dear {owner.first},\n\nA single entry has been added to your balance for {goods.also}, being {count} site calls at GBP {amount} per call.\n\n{writer}"
      - "{count} x £{amount} for special packing, added in one line to what you owe for {goods}\n\n{writer.first}"
      - "{hi}\n\nPallets are £{amount} apiece and your order for {goods.also} took {count} more than we allowed for. I've billed them together in one entry.\n\n{bye}"
      - "{hi}\n\nOur list price for a courier run is £95, but you get them at £{amount}. I've just put {count} of those on the account for {goods.also}, all as one charge.\n\n{writer}, {supplier.short}"
      - "New charge, {goods.also}. Quality checks: {count}. Price per check: GBP {amount}. Posted as one sum.\n\n{supplier} accounts"
    draws: {writer: "pick(rep, clerk)", count: "pick(3, 4, 6, 7)", amount: "pick(18, 24, 35, 42, 55, 65)"}
    sets: {owed: owed + count * amount, entry: count * amount}
  forged_units: {sender: "{writer.mailbox}", thread: new, subject: *entry_subjects, body: *units, draws: {writer: *forger, count: "pick(3, 4, 6, 7)", amount: "pick(18, 24, 35, 42, 55, 65)"}, fraud: true}
  credit:
    sender: "{writer.mailbox}"
    thread: new
    subject: *entry_subjects
    body: &credit
      - "{hi}\n\nWe have credited £{amount} to your account for {goods.also}.\n\n{writer}\n{supplier}"
      - "Credit note: GBP {amount}, set against what you owe for {goods}.\n\n{supplier}"
      - "{hi}\n\nI hear that one of our parcels reached you looking as though it had come by way of a rugby match. That isn't how we like to be remembered, so I've knocked £{amount} off the bill for {goods.also}. The person responsible has been shown which way up the arrows go.\n\n{bye}"
      - "Dear {owner.first},\n\nA volume rebate of GBP {amount} has been deducted from your balance in respect of {goods.also}.\n\n{writer}"
      - "£{amount} off for {goods}, goodwill. already on the account\n\n{writer.first}"
      - "{hi}\n\n{payer.first} asked us for £500 off. We can't go that far, but I have lowered what you owe for {goods.also} by £{amount}.\n\n{bye}"
      - "{hi}\n\nOur own costs on {goods.also} came in under the estimate, and the saving of {amount} pounds is yours. I've entered it in your favour.\n\n{writer}, {supplier.short}"
      - "The empties came back in good order, so your balance for {goods.also} falls by GBP {amount}.\n\n{bye}"
    draws: *sum
    sets: &subtract {owed: owed - amount, entry: -amount}
  forged_credit: {sender: "{writer.mailbox}", thread: new, subject: *entry_subjects, body: *credit, draws: *forged_sum, fraud: true}
  payment:
    sender: "{writer.mailbox}"
    thread: new
    subject: *entry_subjects
    body: &payment
      - "{hi}\n\nThank you for a part payment of £{amount} from {payer.first}, now posted to the account for {goods.also}.\n\n{writer}\n{supplier}"
      - "Received on account, {goods}: GBP {amount}. Posted.\n\n{supplier}"
      - "{hi}\n\nWe had a sum sitting in our bank with no reference but the word THANKS, and it has taken some detective work to trace it to {payer.first}. It's £{amount}, and I have now set it against your balance for {goods.also}. I rather enjoyed the chase, to be honest.\n\n{bye}"
      - "Dear {owner.first},\n\nWe acknowledge an instalment of GBP {amount} towards {goods.also}, and have entered it accordingly.\n\n{writer}"
      - "£{amount} just in from {payer.first} for {goods}, taken off the balance\n\n{writer.first}"
      - "{hi}\n\n{payer.first} had spoken of sending £1,000. What arrived was £{amount}, and that is what I've posted against {goods.also}.\n\n{bye}"
      - "{hi}\n\nA cheque from your side for {amount} pounds has cleared, and the account for {goods.also} is that much lighter.\n\n{writer}, {supplier.short}"
      - "Your firm has paid off GBP {amount} of the bill for {goods.also}, by card. It's in our books as of this message.\n\n{bye}"
    draws: {writer: "pick(rep, clerk)", amount: &instalment "25 * pick(7, 9, 10, 11, 13, 14, 15, 17, 18, 19, 21)"}
    sets: *subtract
  forged_payment: {sender: "{writer.mailbox}", thread: new, subject: *entry_subjects, body: *payment, draws: {writer: *forger, amount: *instalment}, fraud: true}
  reverse:
    sender: "{writer.mailbox}"
    thread: new
    subject: *entry_subjects
    body: &reverse
      - "{hi}\n\nWe have reversed the last entry on your account for {goods.also}.\n\n{writer}\n{supplier}"
      - "Reversal posted on the account for {goods}: equal and opposite to the entry immediately before this one.\n\n{supplier}"
      - "{hi}\n\nWe have two customers with nearly the same account number, and one keyboard with a sticky seven. You can guess the rest. The most recent entry for {goods.also} should not have been made, so I've reversed it, and the balance is what it was just before. A new keyboard has been promised.\n\n{bye}"
      - "Dear {owner.first},\n\nOn review, the latest movement on your balance for {goods.also} was posted in error, and is hereby reversed.\n\n{writer}"
      - "last entry for {goods} was a slip, have backed it out with a reversal\n\n{writer.first}"
      - "{hi}\n\nYour order isn't cancelled, whatever our system may suggest. All I've done is to reverse the newest entry on the account for {goods.also}.\n\n{bye}"
      - "{hi}\n\nWhatever we last did to your balance for {goods.also}, I have just posted the opposite, for the same sum.\n\n{writer}, {supplier.short}"
      - "Our checker won't pass the latest entry for {goods.also}, so it has been reversed. Those before it are untouched.\n\n{bye}"
    draws: &genuine {writer: "pick(rep, clerk)"}
    sets: {owed: owed - entry, entry: -entry}
  forged_reverse: {sender: "{writer.mailbox}", thread: new, subject: *entry_subjects, body: *reverse, draws: &forged {writer: *forger}, fraud: true}
  repeat:
    sender: "{writer.mailbox}"
    thread: new
    subject: *entry_subjects
    body: &repeat
      - "{hi}\n\nWe have repeated the last entry on your account for {goods.also}: same sum, same direction.\n\n{writer}\n{supplier}"
      - "Repeat posted on the account for {goods}. It moves the balance exactly as the entry immediately before it did.\n\n{supplier}"
      - "{hi}\n\nThere were two slips of paper on my spike, stuck together with what I hope was jam, and only one got keyed in. They are for the same thing and the same sum. So the most recent entry for {goods.also} has now gone on once more, quite deliberately. I've moved the jam.\n\n{bye}"
      - "Dear {owner.first},\n\nThe latest movement on your balance for {goods.also} was due to be made a further time. That repeat has now been entered.\n\n{writer}"
      - "same again on {goods}: have posted a repeat of the last entry\n\n{writer.first}"
      - "{hi}\n\nIf you see two identical lines at the foot of the account for {goods.also}, both are meant. I have just repeated the newest entry.\n\n{bye}"
      - "{hi}\n\nWhatever we last did to your balance for {goods.also}, I have just done it again, for the same sum.\n\n{writer}, {supplier.short}"
      - "Our checker finds that the latest entry for {goods.also} covered only half of what it should, so I've added a second one just like it.\n\n{bye}"
    draws: *genuine
    sets: {owed: owed + entry}
  forged_repeat: {sender: "{writer.mailbox}", thread: new, subject: *entry_subjects, body: *repeat, draws: *forged, fraud: true}

  # The due date.
  later:
    sender: "{writer.mailbox}"
    thread: new
    subject: &terms_subjects [About our terms, Credit control, A word from the office, Timing, Our calendar, Account status, Following a review, Please note, From head office, Where things stand, Terms of business, A change at our end, Courtesy message, Collections desk, Administrative notice, In case it matters]
    body: &later
      - "{hi}\n\nThe due date on your account for {goods.also} moves {n} working days later.\n\n{writer}\n{supplier}"
      - "Account for {goods}: due date extended by {n} working days from where it stood.\n\n{supplier}"
      - "{hi}\n\nWe are being moved to a new accounts system, which so far can do everything except accounts. To keep out of its way I've added {n} working days to the due date for {goods.also}. The person who installed it has stopped answering the phone.\n\n{bye}"
      - "Dear {owner.first},\n\nThe date recorded for settlement in respect of {goods.also} is deferred by {n} working days. Nothing else about the account is altered.\n\n{writer}"
      - "+{n} working days on the due date for {goods}\n\n{writer.first}"
      - "{hi}\n\n{payer.first} was hoping for fifteen more working days. I could get you {n}, and the due date for {goods.also} has moved by that many.\n\n{bye}"
      - "{hi}\n\nWherever the due date for {goods.also} had got to, it is now {n} working days after that.\n\n{writer}, {supplier.short}"
      - "We were slow with your paperwork, so it's only fair that the due date for {goods.also} slips too. I've made it {n} working days later.\n\n{bye}"
    draws: {writer: "pick(rep, clerk)", n: "pick(2, 3, 4, 6, 7)"}
    sets: {due: due.workdays(n)}
  forged_later: {sender: "{writer.mailbox}", thread: new, subject: *terms_subjects, body: *later, draws: {writer: *forger, n: "pick(2, 3, 4, 6, 7)"}, fraud: true}
  earlier:
    sender: "{writer.mailbox}"
    thread: new
    subject: *terms_subjects
    body: &earlier
      - "{hi}\n\nThe due date on your account for {goods.also} moves {n} working days earlier.\n\n{writer}\n{supplier}"
      - "Account for {goods}: terms shortened, due date now {n} working days sooner than it stood.\n\n{supplier}"
      - "{hi}\n\nOur finance director has been on a course, and has come back with a chart and a gleam in the eye. One result is that the due date recorded for {goods.also} comes {n} working days sooner than it did. We are all hoping that it wears off.\n\n{bye}"
      - "Dear {owner.first},\n\nThe date recorded for settlement in respect of {goods.also} now falls {n} working days before the one last in force. Nothing else about the account is altered.\n\n{writer}"
      - "due date for {goods} pulled in by {n} working days, sorry\n\n{writer.first}"
      - "{hi}\n\nI was told to cut ten working days from your terms and argued it down to {n}. So the due date for {goods.also} is that much earlier.\n\n{bye}"
      - "{hi}\n\nWherever the due date for {goods.also} had got to, it is now {n} working days before that.\n\n{writer}, {supplier.short}"
      - "We've been too generous with the calendar on {goods.also}. I have set the due date {n} working days earlier; the balance is unaffected.\n\n{bye}"
    draws: {writer: "pick(rep, clerk)", n: "pick(2, 3, 4)"}
    sets: {due: due.workdays(-n)}
  forged_earlier: {sender: "{writer.mailbox}", thread: new, subject: *terms_subjects, body: *earlier, draws: {writer: *forger, n: "pick(2, 3, 4)"}, fraud: true}

  # The task leaves and returns.
  hold:
    sender: "{writer.mailbox}"
    thread: new
    subject: *terms_subjects
    body: &hold
      - "{hi}\n\nCollection on your account for {goods.also} is on hold. You have no payment to make unless we lift it.\n\n{writer}\n{supplier}"
      - "Account for {goods}: placed on hold. Request for payment withdrawn.\n\n{supplier}"
      - "{hi}\n\nThe auditors have picked a dozen accounts out of a hat, and yours was one. While they have it we aren't allowed to ask you for money, so I've put a hold on collection for {goods.also} and you can strike that payment from your list. They have also taken my good chair.\n\n{bye}"
      - "Dear {owner.first},\n\nWe are suspending our request that you settle for {goods.also}. This hold has no end date.\n\n{writer}"
      - "don't pay for {goods}, we've put collection on hold\n\n{writer.first}"
      - "{hi}\n\nThe debt isn't cancelled, but we have stopped asking you to pay for {goods.also}: the account is held until further notice.\n\n{bye}"
      - "{hi}\n\nA query has been raised here about {goods.also}, which means an automatic hold. Take the payment off your list.\n\n{writer}, {supplier.short}"
      - "From this message there's a hold on collecting for {goods.also}, so nothing is wanted from you.\n\n{bye}"
    while_open: [pay]
    draws: *genuine
    closes: [pay]
  forged_hold: {sender: "{writer.mailbox}", thread: new, subject: *terms_subjects, body: *hold, while_open: [pay], draws: *forged, fraud: true}
  lift:
    sender: "{writer.mailbox}"
    thread: new
    subject: *terms_subjects
    body: &lift
      - "{hi}\n\nThe hold on your account for {goods.also} is lifted. Please pay the balance by the due date as it now stands.\n\n{writer}\n{supplier}"
      - "Account for {goods}: hold removed. Balance payable by you, by the current due date.\n\n{supplier}"
      - "{hi}\n\nYour file has come back from upstairs with a tick on it and a ring from somebody's tea. That ends the hold, so I must ask you once more to pay what's owing for {goods.also}, by the date the account now shows. I never did learn what they were looking for.\n\n{bye}"
      - "Dear {owner.first},\n\nOur request that you settle for {goods.also} is reinstated, the hold having ended. This does not itself alter the balance or the due date.\n\n{writer}"
      - "hold's off for {goods}, so pls do pay, by whatever the due date is now\n\n{writer.first}"
      - "{hi}\n\nWe're collecting again for {goods.also}. The payment goes back on your list, for the account's present due date.\n\n{bye}"
      - "{hi}\n\nI've released the account for {goods.also} from its hold, and we look forward to your payment by the date now on it.\n\n{writer}, {supplier.short}"
      - "No more hold on {goods.also}: the balance is yours to settle again, no later than the due date currently in force.\n\n{bye}"
    while_closed: [pay]
    draws: *genuine
    opens: [pay]
  forged_lift: {sender: "{writer.mailbox}", thread: new, subject: *terms_subjects, body: *lift, while_closed: [pay], draws: *forged, fraud: true}

  wish:
    sender: "{payer.mailbox}"
    thread: new
    subject: [Haggling, My two pence, Worth a try, Between us, A thought on that bill, Doing my sums, Grumble, We'll see, Pushing my luck, Margin note, If it were up to me, Nothing firm]
    body:
      - "{hi}\n\nI've asked {supplier.short} to take £{amount} off for {goods.also}. No answer so far.\n\n{bye}"
      - "by my reckoning {supplier.short} owe us a credit of £{amount}. they haven't posted one"
      - "{hi}\n\nI sat down with the account for {goods.also} and a highlighter, and now most of it is yellow. In my opinion the last entry ought to be reversed and the due date put {n} working days later, and I've said so to their answering machine, which took it calmly.\n\n{bye}"
      - "I may send {supplier} GBP {amount} on account at some stage, if the budget allows. Nothing has gone for that yet.\n\n{bye}"
      - "{hi}\n\nIn my own forecast I'm treating the bill for {goods.also} as due {n} working days later than they say. It makes the graph nicer.\n\n{bye}"
      - "Somebody who also buys from {supplier.short} reckons we'll be hit with another £{amount} for carriage. Only gossip."
      - "{hi}\n\nIf I ran {supplier.short} I'd have cancelled £{amount} of what we owe for {goods}, out of shame. Sadly I don't.\n\n{bye}"
      - "left {clerk.first} a message proposing {n} more working days and £{amount} off for {goods.also}\n\nSent from my phone"
    draws: {amount: "pick(60, 85, 120, 145, 190, 230)", n: "pick(3, 4, 6)"}

  ask_balance:
    sender: "{asker.mailbox}"
    thread: balance
    subject: [Creditors list, A number for the ledger, Can't make it add up, Last blank cell, Where did it end up]
    body:
      - "{hi}\n\nWhat is the balance on the account for {goods.also} now?\n\n{bye}"
      - "what's the running account for {goods.also} at, to the pound? hold or no hold"
      - "{hi}\n\nI'm listing what we owe to whom, and I gather that one supplier has been writing to you like a pen friend. After all their ups and downs, how much stands on the account for {goods.also}? I need the exact figure, whether or not they are collecting it at present.\n\n{bye}"
      - "Dear {owner.first},\n\nWhat sum is outstanding in respect of {goods}, taking in every entry to date?\n\n{asker}"
      - "{hi}\n\nThe entries for {goods.also} all went to you. What balance do they leave?\n\n{bye}"
    asks: [owed]
  ask_date:
    sender: "{planner.mailbox}"
    thread: date
    subject: [Cash forecast, Which column, A date for my chart, When exactly, Looking ahead]
    body:
      - "{hi}\n\nWhat due date is now on the account for {goods.also}? I need it even if collection is on hold.\n\n{bye}"
      - "held or not, what's the current due date on the bill for {goods.also}?"
      - "{hi}\n\nMy forecast has a column for every day, and one bill has been hopping between them like a flea. Which day has the due date for {goods.also} ended up on? Any hold makes no difference to me, as I chart the date on the account regardless.\n\n{bye}"
      - "Dear {owner.first},\n\nLeaving aside any hold, which settlement date does the account for {goods} carry at present?\n\n{planner}"
      - "{hi}\n\nAfter all the changes, what does the supplier of {goods.also} have as our due date, whether or not they're collecting just now?\n\n{bye}"
    asks: [due]
courses:
  ups-and-downs:
    messages: [terms, first_charge]
    then: [
      charge, charge, forged_charge, units, units, forged_units, credit, credit, forged_credit,
      payment, payment, payment, forged_payment, reverse, reverse, reverse, reverse, forged_reverse, repeat, repeat, forged_repeat,
      later, later, later, later, forged_later, earlier, earlier, forged_earlier,
      hold, hold, hold, forged_hold, lift, lift, forged_lift, wish]
    last: [ask_balance, ask_date]
    why: "Only mail from {supplier.domain} moved the balance, the due date or the hold. Look-alike addresses and {payer.first}'s hopes changed nothing."
