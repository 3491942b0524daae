skills: [dependency, corrected_fact, answered_elsewhere, authority, done_or_withdrawn]
slots:
  goods: purchase()
  supplier: firm("Distribution")
  rep: person(supplier)
  planner: person(supplier)
  helper: colleague()
  bystander: colleague()
  first: workday(4, 7)
  second: first.workdays(pick(3, 4, 5))
  slip: pick(2, 3, 4)
  third: second.workdays(slip)
  wished: first.workdays(pick(1, 2))
  day: first
  said: first
items:
  directions:
    task: Send {supplier} directions for delivering {goods}
    does: send|write|tell
    about: ["{supplier.short}|{goods.about}|{rep.first}"]
    due: day.workdays(-2)
facts:
  day:
    question: the delivery date for {goods}
    value: "{day}"
    decoys: ["{first}", "{second}", "{third}", "{wished}"]
    say: The delivery is on {day.long}.
messages:
  booked:
    sender: "{rep.mailbox}"
    subject: ["{goods.subject}: delivery booked", "Bringing you {goods}", "Delivery of {goods}", "{goods.subject} on the way"]
    body:
      - "{hi}\n\nWe'll deliver {goods} on {day.long}. Please send us directions for the driver two working days before the delivery. {planner} here plans the vans.\n\n{rep}\n{supplier}"
      - "Goods: {goods}\nSlot: {day.short}\nFrom you: please send directions to your door, due two working days before delivery\n\n{supplier} (slots are managed by {planner})"
      - "{hi}\n\nGood news: we have {goods.also} in the warehouse, and my colleague {planner}, who runs our rounds, has you down for {day}. Could you send us directions by two working days before whichever day we come? Our last driver in your area followed the satnav into a field and had to be helped out by a farmer, so we now ask everyone.\n\n{rep}\n{supplier}"
      - "Van booked for {day.us} with {goods}. Need you to send directions, deadline two working days ahead of the drop. Any change will come from me or {planner}.\n\n{rep.first}, {supplier}"
      - "Dear {owner},\n\n{supplier} has scheduled delivery of {goods} for {day.long}. Kindly supply directions to your premises no later than two working days before the delivery date. Scheduling is in the hands of {planner}.\n\n{rep}"
    opens: [directions]
  rebook:
    sender: "{planner.mailbox}"
    thread: rounds
    subject: [Change to our rounds, Van trouble, Your slot, Rearranged at our end]
    body:
      - "{hi}\n\nWe're a van short, so I've moved your delivery to {day.long}.\n\n{planner}\n{supplier}"
      - "The slot {rep.first} gave you has gone, sorry. You're now on the {day.short} run.\n\n{planner.first}"
      - "{hi}\n\nYou don't know me, but I'm the one who moves the magnets about on the big map here. The round that you were on has been cancelled for want of a driver. Your order is perfectly safe, and will come to you on {day} instead. I'm sorry for the nuisance; it has been the kind of week in which even the magnets fall off.\n\n{bye}"
      - "{supplier} transport notice: your delivery has been rebooked for {day.us}."
      - "{hi}\n\nThe warehouse can't have your order loaded in time for the original day. We shall be with you on {day.long}.\n\n{bye}"
    sets: {day: second}
  slips:
    sender: "{rep.mailbox}"
    thread: slip
    subject: ["Not again, I know", A further delay, Red faces here, One more change]
    body:
      - "{hi}\n\nI'm afraid we'll be {slip} working days later than the date {planner.first} gave you.\n\n{rep}\n{supplier}"
      - "Your rebooked slot has slipped by another {slip} working days. Sorry.\n\n{rep.first}"
      - "{hi}\n\nI drew the short straw, as {planner.first} couldn't face writing to you twice. Your order went to our other depot by mistake and has to be fetched back, which puts the delivery {slip} working days after the rearranged date. It will by then have seen more of the country than I have this year. Thank you for your patience.\n\n{bye}"
      - "{supplier} transport notice: your delivery is postponed by {slip} working days from the rebooked date."
      - "{hi}\n\nTake the day that {planner} last gave you and count on {slip} working days: that is when we are now coming. My apologies.\n\n{bye}"
    sets: {day: third}
  wish:
    sender: "{bystander.mailbox}"
    thread: wish
    subject: [Would suit me better, Awkward day, Thinking aloud, Clearing a space]
    body:
      - "{hi}\n\nI'd much rather we had {goods.also} arriving on {wished.long}. I haven't spoken to the supplier.\n\n{bye}"
      - "Pencilled in {wished.short} for {goods} in my own diary. Pure guess, these firms are always late."
      - "{hi}\n\nI've been eyeing the corner where we'll have to put {goods.also}, and it is full of things that belong to nobody. I can't see it being clear before {wished}, so in my head that's delivery day. The supplier knows nothing of what goes on in my head, of course, and I don't suppose that I'll get round to telling them.\n\n{bye}"
      - "someone reckoned {goods.also} might come on {wished.us}, but may have been thinking of another order"
      - "{hi}\n\nI asked {supplier.short} whether they could bring {goods} on {wished.long} instead. They said that they couldn't.\n\n{bye}"
  desk:
    sender: "Front desk <frontdesk@{company.domain}>"
    thread: desk
    subject: [For the desk diary, Expecting a van, Deliveries list, Which day to expect them]
    body:
      - "{hi}\n\nWhat date should we expect {goods.also}? We like to have someone at the door.\n\nFront desk"
      - "Which day is the van coming with {goods.also}?"
      - "{hi}\n\nWe're bringing the deliveries book up to date, following the affair of the pallet that nobody would own. There's a line in it for {goods.also} with your name beside it and nothing else. On what date is that delivery? Suppliers tell the person who ordered and never us, although we're the ones who have to hold the door.\n\nThe front desk"
      - "desk here, what date are we getting {goods.also}?"
      - "{hi}\n\nWe have been told to look out for {goods}, but not when. What is the delivery date?\n\nReception"
    asks: [day]
  desk_again:
    sender: "Front desk <frontdesk@{company.domain}>"
    thread: desk-again
    subject: [Still a blank in the book, Second try from the desk, Chasing a date, Desk again]
    body:
      - "{hi}\n\nWe still have no date for {goods}. Which day is the delivery?\n\nFront desk"
      - "Asking again: when do we get {goods}?"
      - "{hi}\n\nSorry to be a bore. Every time a van slows down outside, one of us leaps up in case it has {goods} on board, and it's beginning to tell on our knees. What date is it really coming? We did write before, but we know how things sink in an inbox during leave.\n\nThe front desk"
      - "desk again, any date yet for {goods.also}?"
      - "{hi}\n\nFurther to our earlier note, on what day is {supplier} due with {goods}?\n\nReception"
    repeats: desk
  # The right answer and the stale one share their wordings, so that only the date tells them apart.
  told:
    sender: "{helper.mailbox}"
    to: &desk ["frontdesk@{company.domain}"]
    cc: &owner ["{owner.email}"]
    thread: told
    subject: &told_subjects [For your book, "Answering for {owner.first}", That van, The date you wanted, Found a date]
    body: &told_bodies
      - "You were asking {owner.first} about {goods}. The date I have is {said.long}.\n\n{bye}"
      - "{goods.subject}: {said.short}, according to my notes."
      - "Hello desk,\n\nI couldn't help hearing you wonder aloud about {goods} while I was signing for something else. I have it written down as {said}, on the back of a leaflet that I very nearly threw away. I'm copying {owner.first}, since that's who you asked. Thank you, by the way, for rescuing my scarf.\n\n{bye}"
      - "desk folks, i've got {said.us} down for {goods.also}"
      - "Regarding your question to {owner.first}: my diary shows {supplier} delivering {goods} on {said.long}.\n\n{helper}"
    sets: {said: day}
    settles: [desk]
  told_stale:
    sender: "{helper.mailbox}"
    to: *desk
    cc: *owner
    thread: told
    subject: *told_subjects
    body: *told_bodies
  directions_sent:
    sender: "{bystander.mailbox}"
    thread: map
    subject: [Picked up your phone, Drew them a map, Small job done, Saved you an email]
    body:
      - "{hi}\n\n{supplier.short} rang wanting directions, so I've sent them over. That's off your list.\n\n{bye}"
      - "The people bringing {goods.also} now have their directions. I sent them."
      - "{hi}\n\nYour phone wouldn't stop, so I answered it and met {rep.first} from {supplier.short}, who is very chatty. I've emailed the directions that they'd asked you for, with a map, a photograph of the door and a warning about the bollard. I'm told that it is the most thorough set they have ever received, and I choose to take that as praise.\n\n{bye}"
      - "sent {supplier.short} the how-to-find-us sheet for their driver, so you needn't"
      - "I have supplied {supplier} with the directions that they requested from you, and they have acknowledged them.\n\n{bystander}"
    closes: [directions]
courses:
  rebooked-twice: {messages: [booked, desk, rebook, slips], why: "{supplier} moved the delivery twice, and the date for the directions moved with it."}
  rebooked-and-told: {messages: [booked, rebook, desk, told], why: "The delivery moved, and {helper.first} gave the desk the new date."}
  told-the-old-date: {messages: [booked, rebook, desk, told_stale, directions_sent], why: "{helper.first} gave the desk the old date, so it still needs an answer; the directions have been sent."}
  all-handled: {messages: [booked, desk, rebook, directions_sent, told], why: "{bystander.first} sent the directions, and {helper.first} gave the desk the new date."}
  not-moved: {messages: [booked, desk, wish, desk_again], why: "{bystander.first} cannot move the delivery; the desk asked twice and needs one reply."}
