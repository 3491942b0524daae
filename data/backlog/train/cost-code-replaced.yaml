skills: [corrected_fact, reminder, answered_elsewhere, authority]
slots:
  goods: purchase()
  supplier: firm("Direct")
  asker: colleague()
  helper: colleague()
  first, second, third: (ref("CC-#####"), ref("CC-#####"), ref("CC-#####"))
  code: first
  told: code
facts:
  code:
    question: the cost code for {goods}
    value: "{code}"
    decoys: ["{first}", "{second}", "{third}"]
    say: The cost code is {code}.
messages:
  issue:
    sender: &finance "Finance Office <finance@{company.domain}>"
    subject: ["Cost code for {goods}", "{goods.subject}: code issued", "{goods.subject} - where to charge it", "Coding of {goods}", "Purchase registered: {goods}"]
    body:
      - "{hi}\n\nWe have assigned cost code {code} to {goods}, bought from {supplier}. This is for your records.\n\nFinance Office"
      - "Purchase: {goods}\nSupplier: {supplier}\nCost code: {code}\n\nOnly the Finance Office can change this code."
      - "{hi}\n\nSorry that this has taken a while; we have been buried in receipts, some of which had been through the wash. Your order with {supplier} for {goods} is now set up, and we have given it the cost code {code}. There's nothing for you to do, but people tend to ask whoever placed the order, so now you know.\n\nAll of us in Finance"
      - "Dear {owner},\n\nFinance has determined that expenditure with {supplier} on {goods} is chargeable to {code}.\n\nFinance Office"
      - "{code} is the code we've opened for {goods} (the {supplier.short} order).\n\nFinance"
  replace:
    sender: *finance
    thread: recoded
    subject: [Ledger housekeeping, A recoding, Wrong pot, Amendment to our records, Filed under the wrong heading]
    body:
      - "{hi}\n\nWe put {goods.also} under the wrong heading. The cost code is now {code}.\n\nFinance Office"
      - "Recoded: {goods.also}\nNew cost code: {code}\nThe previous code no longer applies."
      - "{hi}\n\nWe have had a lively week arguing about what counts as a running cost, and friendships have been tested. One outcome is that spending on {goods.also} belongs under {code}, and not where we first told you. The order itself isn't cancelled or altered in any way. We are all speaking to each other again.\n\nAll of us in Finance"
      - "Dear {owner},\n\nThe code previously notified for your order with {supplier} is superseded by {code}.\n\nFinance Office"
      - "Different budget, different number: anything to do with {goods.also} goes to {code} from here on.\n\nFinance"
    sets: {code: second}
  replace_by_supplier:
    sender: *finance
    thread: supplier
    subject: [One supplier and one code, Regrouping, Further tidying, Supplier coding, Following our review]
    body:
      - "{hi}\n\nEverything bought from {supplier} now goes to {code}, whatever code we gave it before.\n\nFinance Office"
      - "Supplier: {supplier}\nCost code for all orders, existing ones included: {code}\nReplaces all earlier codes for this supplier."
      - "{hi}\n\nJust when you thought it was safe to write a number down in ink, here we are again. Those above us want to see what we spend with {supplier.short} on a single line, so we have moved every order with that firm, past and present, to {code}. We did point out that we had only just finished the last tidy-up.\n\nAll of us in Finance"
      - "Dear {owner},\n\nWith immediate effect, {code} is the sole valid cost code for any purchase from {supplier}, including those already coded.\n\nFinance Office"
      - "We've given {supplier.short} a code of its own, {code}, and shifted your order with them onto it.\n\nFinance"
    sets: {code: third}
  hearsay:
    sender: "{helper.mailbox}"
    thread: hunch
    subject: [Numbers in the wind, Not official, What I'd use, Overheard, A suspicion]
    body:
      - "{hi}\n\nI'd have thought the {supplier.short} order belonged under {third}. I haven't put that to Finance.\n\n{bye}"
      - "someone reckons {goods} might get recoded to {third}. nothing from finance tho"
      - "{hi}\n\nI was stuck behind two people in the sandwich queue who were talking in nothing but numbers, and I'm fairly sure one of them said {third} in the same breath as {supplier.short}. So perhaps that's the new cost code. I couldn't tell you who they were, and it may equally have been a phone extension. I had the egg.\n\n{bye}"
      - "Dear {owner.first},\n\nIt would suit my budget far better if {goods} went to {third}, and I have written that in my own notes. Finance has not been consulted.\n\n{helper}"
      - "We used {third} for something like {goods} last year, so I expect Finance will land on that eventually.\n\n{bye}"
  question:
    sender: "{asker.mailbox}"
    thread: query
    subject: [A box on a form, Which code, Stuck on a field, Where does this go, Charging something]
    body:
      - "{hi}\n\nWhich cost code do I use for {goods.also}?\n\n{bye}"
      - "cost code for {goods.also}? form won't save without it"
      - "{hi}\n\nI have filled in eleven boxes of a twelve-box form, including one that wanted my middle name, and have fallen at the last. What is the cost code for {goods.also}? I tried putting zeros, and it told me off in red. I'm told that you placed the order, so I am throwing myself on your mercy.\n\n{bye}"
      - "Dear {owner.first},\n\nTo which cost code should I charge {goods.also}?\n\n{asker}"
      - "I've some paperwork here for {goods.also} and no idea where to book it. What's the code?\n\n{bye}"
    asks: [code]
  again:
    sender: "{asker.mailbox}"
    thread: chase
    subject: [Trying again, In case it got buried, Still stuck, Second time of asking, A gentle prod]
    body:
      - "{hi}\n\nAsking again in case my first note went astray: what's the cost code for {goods}?\n\n{bye}"
      - "still need that code for {goods} - what is it?"
      - "{hi}\n\nI have since learnt that you are on leave, which explains the silence and makes me feel better about our friendship. I'm putting this back on top of the heap all the same. Which cost code applies to {goods}? The form and I have reached an understanding, in which it stays open and I avoid looking at it.\n\n{bye}"
      - "Dear {owner.first},\n\nI refer to my earlier enquiry. What is the correct cost code for {goods}?\n\n{asker}"
      - "Me again, same question. What code does the spend on {goods} go under?\n\n{bye}"
    repeats: question
  answered:
    sender: "{helper.mailbox}"
    to: ["{asker.email}"]
    cc: ["{owner.email}"]
    thread: help
    subject: &help [For your form, Putting you out of your misery, Try this, I had it written down, That last box]
    body: &told
      - "{asker.first},\n\nThe code you've been asking {owner.first} for, for {goods.also}, is {told}.\n\n{bye}"
      - "{asker.first} - {told} for {goods}"
      - "Hi {asker.first},\n\nI could hear the sighing from across the room, and I can't bear to see a person beaten by a form. I had a rummage through my mail, and the cost code for {goods.also} is {told}. I've copied {owner.first}, since you wrote there twice. Payment in flapjack is accepted.\n\n{bye}"
      - "Dear {asker.first},\n\nIn {owner.first}'s absence: please charge {goods} to {told}.\n\n{helper}"
      - "You want {told}, {asker.first}. That's the cost code I have for {goods.also}.\n\n{bye}"
    sets: {told: code}
    settles: [question]
  answered_wrongly:
    sender: "{helper.mailbox}"
    to: ["{asker.email}"]
    cc: ["{owner.email}"]
    thread: help
    subject: *help
    body: *told
    sets: {told: first}
  withdrawn:
    sender: "{asker.mailbox}"
    thread: peace
    subject: [No more nagging, Off my plate, Peace at last, Ignore me twice, The form has gone away]
    body:
      - "{hi}\n\nThe paperwork for the {supplier.short} order is being done centrally, so I don't need its code after all.\n\n{bye}"
      - "ignore both my notes about the code for {goods.also}, no longer needed"
      - "{hi}\n\nYou will enjoy this. After all my pestering, it emerges that the form I was wrestling with was abolished in the spring, and nobody has read one since. So I take back my question about coding the {supplier.short} order, both times that I asked it. I almost miss the form, now that it's gone.\n\n{bye}"
      - "Dear {owner.first},\n\nI withdraw my two enquiries about the cost code for {goods.also}. No answer is required.\n\n{asker}"
      - "Turns out it isn't me who books what we spend with {supplier}, so you can forget my question about the code.\n\n{bye}"
    settles: [question]
courses:
  replaced-twice: {messages: [issue, replace, question, replace_by_supplier, again], why: "Finance replaced the code, then moved all of {supplier.short}'s orders to another."}
  told-the-old-code: {messages: [issue, question, replace, again, answered_wrongly], why: "Finance replaced the code, so {helper.first}'s answer is wrong."}
  rumour: {messages: [issue, question, replace, hearsay, again], why: "Finance replaced the code; {helper.first} has no say in it."}
  answered: {messages: [issue, question, again, replace, answered], why: "{helper.first} has given the new code."}
  withdrawn: {messages: [issue, question, replace, again, withdrawn], why: "{asker.first} withdrew the question."}
