# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
skills: [dependency, moved_deadline, authority, done_or_withdrawn]
slots:
  goods: purchase()
  supplier: firm("Direct")
  rep: person(supplier)
  asker: colleague()
  enquirer: colleague()
  helper: colleague()
  first: workday(1, 4)
  second: first.workdays(pick(3, 4, 5, 6))
  further: pick(2, 3, 4)
  third: second.workdays(further)
  rumour: third.workdays(2)
  gap: pick(2, 3, 4)
  longer_gap: gap + pick(2, 3)
  delivery: first
items:
  check:
    task: Check {goods} against the order
    does: review|sign|match|check off|tick off
    about: ["{goods.about}|{supplier.short}"]
    due: delivery.workdays(gap)
facts:
  delivery:
    question: the delivery date for {goods}
    value: "{delivery}"
    decoys: ["{first}", "{second}", "{third}"]
    say: Delivery is on {delivery.long}.
messages:
  ask:
    sender: "{asker.mailbox}"
    subject: ["{goods.subject}: a check for you", "Checking {goods}", "{goods.subject} - did we get what we ordered", "For your list: {goods}", One for the to-do list]
    body:
      - "{hi}\n\n{supplier} will deliver {goods} on {delivery.long}. Please put it on your list to check what we get against the order. The deadline is {gap} working days after delivery, and moves if they move.\n\n{bye}"
      - "For your list now: check {goods} against the order. Due {gap} working days after whatever delivery date {supplier} set (currently {delivery.short})."
      - "{hi}\n\nYou may remember the time that we paid in full for something and found out in the autumn that we'd had half of it. I do, most nights. So I'm giving you a firm job: check {goods} against the order, by {gap} working days after the day that {supplier} have booked for delivery. At present that day is {delivery.long}, and if they change it your deadline follows. I'm sure they're lovely people, but so were the last lot.\n\n{bye}"
      - "I am assigning you the check of {goods} against our order with {supplier}. It falls due {gap} working days after their scheduled delivery date, as amended from time to time. That date is at present {delivery}.\n\n{bye}"
      - "{hi}\n\nOne to write down: could you check {goods} against what we ordered? {supplier} have delivery booked for {delivery.us}. Count {gap} working days on from their date, wherever it ends up, and that's your deadline.\n\n{bye}"
    opens: [check]
  slip:
    sender: "{rep.mailbox}"
    thread: slip
    subject: [Our schedule, A change to your booking, Apologies from dispatch, New date, Running behind]
    body:
      - "{hi}\n\nWe can't make the day we promised. Your delivery is now on {delivery.long}.\n\n{rep}\n{supplier}"
      - "Your order: delivery rebooked for {delivery.short}.\n\n{supplier} scheduling"
      - "{hi}\n\nIt has not been our finest month. Two of the team have been off, a van has developed a noise, and the planning board fell off the wall with everyone's magnets on it. Having put it all back together, I now have us delivering to you on {delivery.long} instead of the day we first agreed. Your order is not cancelled and the price is the same. Thank you for being patient with us.\n\n{rep}\n{supplier}"
      - "{supplier} regrets that, owing to a shortage, fulfilment of your order has been rescheduled. The revised delivery date is {delivery}.\n\n{rep}"
      - "{hi}\n\nI've double-booked us, sorry. We'll deliver to you on {delivery.us} instead.\n\n{rep}\n{supplier}"
    sets: {delivery: second}
  slip_again:
    sender: "{rep.mailbox}"
    thread: again
    subject: [Not again, A further delay, You won't like this, Schedule update, Sorry to write twice]
    body:
      - "{hi}\n\nWe'll be delivering {further} working days later than the revised date I gave you. Sorry.\n\n{rep}\n{supplier}"
      - "Delivery has slipped again, by {further} working days from the rebooked date.\n\n{supplier} scheduling"
      - "{hi}\n\nI had hoped that the next thing you heard from us would be a cheerful knock at the door. Instead, the people we rely on have let us down, and I have had to push your delivery back by another {further} working days, counting from the date in our last message. I've told them what I think, in terms that my mother would not have liked. Everything else about the order is as it was.\n\n{rep}\n{supplier}"
      - "Further to our notice of delay, {supplier} must defer your delivery once more, to {delivery.long}.\n\n{rep}"
      - "{hi}\n\nEven the new day has turned out too hopeful. Add {further} working days to it and you have our delivery date.\n\n{rep}\n{supplier}"
    sets: {delivery: third}
  restored:
    sender: "{rep.mailbox}"
    thread: restored
    subject: [Back on track, False alarm, A gap has opened up, As you were, Better news this time]
    body:
      - "{hi}\n\nAnother customer has cancelled, so we can deliver on your original date after all. I've booked it.\n\n{rep}\n{supplier}"
      - "Delay lifted. Delivery reverts to the day first agreed.\n\n{supplier} scheduling"
      - "{hi}\n\nI don't often get to send this kind of message, so I am taking my time over it. The trouble at our end has cleared up faster than anyone thought, and I have put your delivery back on the day that it had before we moved it. The later slot has gone to somebody else. I'm sorry for the fright, and I intend to go home on time for once.\n\n{rep}\n{supplier}"
      - "{supplier} withdraws its notice of rescheduling. The delivery date that applied before that notice is reinstated.\n\n{rep}"
      - "{hi}\n\nWe've borrowed some hands and caught up. You're down for the first date again, not the later one.\n\n{rep}\n{supplier}"
    sets: {delivery: first}
  longer:
    sender: "{asker.mailbox}"
    thread: window
    subject: [Read the small print, A wider window, Less of a scramble, Their terms, Counting days]
    body:
      - "{hi}\n\nFor checking {goods.also}, you can have {gap} working days from delivery in place of what I first said.\n\n{bye}"
      - "that {supplier.short} check: make it {gap} working days after delivery, in total"
      - "{hi}\n\nI was stuck on a train with nothing to read but the terms and conditions from {supplier}, and I can't recommend them for plot. They do give us longer to complain than I'd thought, though. So the check I gave you is due {gap} working days after their delivery date, and you can forget my earlier number. We then sat outside the station for twenty minutes and I read them again.\n\n{bye}"
      - "The period for your check of {goods.also} is amended: it now ends {gap} working days after the supplier's delivery date.\n\n{bye}"
      - "{hi}\n\nI was mean with the time I allowed for looking over {goods.also}. Delivery day plus {gap} working days is the deadline now.\n\n{bye}"
    sets: {gap: longer_gap}
  hearsay:
    sender: "{helper.mailbox}"
    thread: gossip
    subject: [Between us, Word on the stairs, I wouldn't bank on it, Something I heard, Call me a pessimist]
    body:
      - "{hi}\n\nI've not spoken to them, but I bet we don't see {goods.also} before {rumour.long}.\n\n{bye}"
      - "someone in the lift reckoned {rumour.short} for {goods.also}. no idea where they got it"
      - "{hi}\n\nMy neighbour used {supplier} last year and tells the story at every barbecue, with gestures. Going purely by that, I've pencilled in {rumour.long} as the day they really deliver, and I'm planning my own week around it. They haven't said anything to me, of course, and why would they. My neighbour also believes that the council is hiding a river, so there we are.\n\n{bye}"
      - "It would suit my team much better if {supplier.short} delivered on {rumour}. I haven't put it to them.\n\n{bye}"
      - "{hi}\n\nThere's a rumour of {rumour.us} for {goods.also}. Nothing from the supplier that I know of.\n\n{bye}"
  fallen_through:
    sender: "{rep.mailbox}"
    thread: end
    subject: [With real regret, We have let you down, Your account, An unwelcome update, Closing our file]
    body:
      - "{hi}\n\nWe can't fulfil your order after all, and have closed it. Nothing will be delivered or charged.\n\n{rep}\n{supplier}"
      - "Order voided at our end. No delivery, now or later, and nothing to pay.\n\n{supplier} scheduling"
      - "{hi}\n\nI have rung everyone I can think of, including a cousin, and I would rather be honest than keep sending you new dates. We are not going to be able to supply you at all, so I've taken the order off our books and there will be no delivery. No money has changed hands, and I have broken the news to {asker.first} as well. I hope that you'll give us another chance some day.\n\n{rep}\n{supplier}"
      - "{supplier} has discontinued the line that you ordered and cannot offer a substitute. The order is at an end, and nothing will reach you.\n\n{rep}"
      - "{hi}\n\nWe're pulling out of this one altogether, I'm afraid. There won't be anything for you to receive or look over, and no bill.\n\n{rep}\n{supplier}"
    closes: [check]
  taken:
    sender: "{helper.mailbox}"
    thread: taken
    subject: [Leave that one to me, I'll be there anyway, Clipboard duty, Off your hands, Welcome-back present]
    body:
      - "{hi}\n\nI've taken over checking {goods.also} against the order, so that's no longer yours.\n\n{bye}"
      - "the {supplier.short} check that {asker.first} gave you - mine now, cross it off"
      - "{hi}\n\nI have acquired a clipboard and have been looking for an excuse to carry it about. Since I'll be on the spot whenever {supplier} turn up, I've told {asker.first} that I am doing the check against the order in your place, start to finish. You have plenty to come back to as it is. I may also get a pencil on a string.\n\n{bye}"
      - "Responsibility for verifying {goods.also} against the order has passed from you to me. Nothing remains for you to do on it.\n\n{bye}"
      - "{hi}\n\nIt makes more sense for me to look over {goods.also} than you, so I've put my name on that and rubbed yours out.\n\n{bye}"
    closes: [check]
  question:
    sender: "{enquirer.mailbox}"
    thread: when
    subject: [Front desk diary, Which day, Planning around it, Parking space, A date for the wall chart]
    body:
      - "{hi}\n\nWhat date are we getting {goods.also}? I'm updating the front desk diary.\n\n{bye}"
      - "delivery date for {goods.also}?"
      - "{hi}\n\nI've been made keeper of the wall chart, an honour I did nothing to deserve, and I'm trying to stop three lots of people turning up on the same morning. I gather that the supplier writes to you. On what day are they now delivering {goods.also}? I have a green sticker ready, and they don't peel off once they're on.\n\n{bye}"
      - "On which date is delivery of {goods.also} currently scheduled? It is needed for the visitor log.\n\n{bye}"
      - "{hi}\n\nI keep hearing different things about {goods.also}. When is the delivery, really?\n\n{bye}"
    asks: [delivery]
  answered:
    sender: "{helper.mailbox}"
    to: ["{enquirer.email}"]
    cc: ["{owner.email}"]
    thread: told
    subject: [That date, I can help there, For your diary, Asked and answered, Spoke to them]
    body:
      - "{enquirer.first}, {supplier.short} are delivering {goods} on {delivery.long}.\n\n{bye}"
      - "{delivery.short} for {goods}, {enquirer.first}. Had it from the supplier."
      - "{enquirer.first},\n\nI was on the phone to {supplier} about something else entirely, having dialled the wrong line of my own list, and thought that I might as well get some good out of it. The date you asked {owner.first} about, for {goods}, is {delivery.long}. We then had a pleasant chat about the roadworks, on which they hold strong views.\n\n{bye}"
      - "In reply to your question to {owner.first}: delivery of {goods} is scheduled for {delivery}.\n\n{bye}"
      - "{enquirer.first} - no need to wait for {owner.first}. Put {goods} down for {delivery.us}.\n\n{bye}"
    settles: [question]
courses:
  slips-twice: {messages: [ask, slip, question, slip_again], why: "The supplier moved the delivery twice, and the deadline moves with it."}
  wider-window: {messages: [ask, slip, longer, hearsay], why: "The supplier moved the delivery and {asker.first} allowed more days after it; {helper.first} has no say."}
  falls-through: {messages: [ask, hearsay, slip, fallen_through], why: "The supplier ended the order, so there is nothing to check."}
  taken-over: {messages: [ask, question, slip, answered, taken], why: "{helper.first} gave the right date and took over the check."}
  back-again: {messages: [ask, slip, question, restored, taken], why: "The supplier went back to the first date, and {helper.first} took over the check."}
