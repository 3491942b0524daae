skills: [moved_deadline, authority]
slots:
  asker: colleague()
  bystander: colleague()
  work: job()
  first: workday(1, 4)
  second: first.workdays(pick(2, 3, 4, 5, 6))
  rumour: second.workdays(3)
  due: first
items:
  work: {job: work, due: due}
messages:
  ask:
    sender: "{asker.mailbox}"
    subject: ["{work.subject}", "For when you're back: {work.name}", "{work.subject} - over to you"]
    body:
      - "{hi}\n\nCould you {work.do} by {due.long}? It's the last thing I'm waiting on.\n\n{bye}"
      - "One for your return: please {work.do}. I need it on {due} at the latest.\n\n{bye}"
      - "{hi}\n\nI know you're off, so this is just to get in the queue. You're down to {work.do}, and my cut-off is {due.short}."
      - "sorry to add to the pile - pls {work.do}, deadline {due.us}\n\nSent from my phone"
    opens: [work]
  move:
    sender: "{asker.mailbox}"
    thread: later
    subject: [Bit more breathing room, Timings, Change of plan on dates, "Good news, sort of"]
    body:
      - "{hi}\n\nMy own week has slipped, so I won't look at {work.also} until after {due.long}. Take until then.\n\n{bye}"
      - "I was too hasty with the date I gave you for {work.also}. {due.long} is soon enough.\n\n{bye}"
      - "{hi}\n\nThe people downstream aren't ready, which buys you time on {work.also}: make it {due}.\n\n{bye}"
      - "Re-planned the month last night. Your part, {work.also}, now lands on {due.short}."
    sets: {due: second}
  hearsay:
    sender: "{bystander.mailbox}"
    thread: corridor
    subject: [Heard in the kitchen, "If it helps", Don't rush, A thought]
    body:
      - "{hi}\n\nIt's not my call, but I can't see anyone needing {work.name} before {rumour.long}. I'd leave it till then.\n\n{bye}"
      - "I gather {asker.first} has you on {work.name}. Personally I'm treating {rumour} as the date for that, it suits my team better.\n\n{bye}"
      - "{hi}\n\nI haven't checked with {asker.first}, but let's say {rumour.short} for {work.name}, you'll have enough on.\n\n{bye}"
      - "Somebody at lunch reckoned {work.name} can wait until {rumour.us}. Passing it on for what it's worth."
  withdraw:
    sender: "{asker.mailbox}"
    thread: end
    subject: [One less thing, Stand down, Crossing something off, Simplifying]
    body:
      - "{hi}\n\nWe've decided to do without {work.also} this time round. Sorry for the back and forth.\n\n{bye}"
      - "I had a quiet afternoon and dealt with {work.also} myself.\n\n{bye}"
      - "{hi}\n\nTurns out nobody upstairs wants {work.also} any more, so neither do I.\n\n{bye}"
      - "You can forget what I asked about {work.also}. It's been overtaken by events."
    closes: [work]
courses:
  moved: {messages: [ask, move, hearsay], why: "{asker.first} moved the deadline; {bystander.first} has no say in it."}
  dropped: {messages: [ask, move, withdraw], why: "{asker.first} moved the deadline, then withdrew the request."}
  dropped-after-rumour: {messages: [ask, hearsay, withdraw], why: "{asker.first} withdrew the request."}
