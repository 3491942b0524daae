# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
skills: [dependency, moved_deadline, authority]
slots:
  host: colleague()
  deputy: colleague()
  planner: colleague()
  bystander: colleague()
  curious: colleague()
  lead: event()
  sequel: event()
  work: job()
  gap, gap_words: pick((3, "three"), (4, "four"))
  early: workday(2, 6)
  late: early.workdays(pick(5, 6, 7))
  first, second: shuffled(early, late)
  wished: late.workdays(6)
  sequel_first: first.workdays(gap)
  sequel_second: second.workdays(gap)
  sequel_wished: wished.workdays(gap)
  sequel_day: sequel_first
items:
  work: {job: work, due: sequel_day.workdays(-2)}
facts:
  date:
    question: the date of {sequel}
    value: "{sequel_day}"
    decoys: ["{sequel_first}", "{sequel_second}", "{sequel_wished}"]
    say: It is on {sequel_day.long}.
messages:
  notice:
    sender: "{host.mailbox}"
    subject: ["{lead.subject}: the date", "When we're holding {lead}", "{lead.subject}, for information", "Date set for {lead}", One I'm organising]
    body:
      - "{hi}\n\nFor information, I'm running {lead} and have set it for {first.long}. {deputy.first} is helping, and can change the date on my behalf.\n\n{bye}"
      - "{lead.Name}: {first.short}. I'm the organiser; anything {deputy.first} tells you about it comes from me."
      - "{hi}\n\nSomehow I'm in charge of {lead} again, despite looking firmly at the floor when it came up. After a good deal of haggling it has landed on {first.long}. I've roped in {deputy.first}, who has a free hand with its arrangements, date and all. Nothing is needed from you; I'm telling everybody so that nobody can say they weren't told.\n\n{bye}"
      - "fyi i'm organising {lead}, it's on {first.us}. {deputy.first} speaks for me on it"
      - "Dear {owner.first},\n\nAs its organiser I have fixed {lead} for {first}. Any rescheduling will be decided by me or by {deputy}.\n\n{host}"
  pin:
    sender: "{planner.mailbox}"
    thread: job
    subject: ["{work.subject}", "{sequel.subject}: one thing from you", "Ahead of {sequel}", "{work.subject}, and how to time it", Counting backwards]
    body:
      - "{hi}\n\nI run {sequel}, which I always hold {gap_words} working days after {lead.also}, wherever that lands. Please {work.do} by two working days before my event. I need that for no other purpose.\n\n{bye}"
      - "Could you {work.do}? It's purely for {sequel}, and due two working days ahead of that. As organiser I keep {sequel} exactly {gap_words} working days after {lead.also}: if one moves, so does the other."
      - "{hi}\n\nI'm organising {sequel}, and people keep asking why I don't print a date. It's because the thing is tied to {lead.also} and always comes {gap_words} working days later, however often that gets shunted about. Your part, needed only for my event, is to {work.do}, with two working days before {sequel} as the deadline. It sounds like a riddle but it has never failed me.\n\n{bye}"
      - "pls {work.do}, just for {sequel}, deadline 2 working days before it. i run that one and it's always {gap} working days after {lead.also}, moves whenever that does"
      - "Dear {owner.first},\n\nMy standing rule as organiser of {sequel} is that it falls {gap_words} working days after {lead.also}, following any change of date. Solely for {sequel}, I need you to {work.do} no later than two working days beforehand.\n\n{planner}"
    opens: [work]
  move:
    sender: "{deputy.mailbox}"
    thread: shift
    subject: [A clash, Calendar news, Musical chairs, Rub out and rewrite, Double-booked]
    body:
      - "{hi}\n\nWe had a clash, so I've switched {lead} to {second.long}.\n\n{bye}"
      - "New date for {lead.also}: {second.short}. That's definite."
      - "{hi}\n\nI have spent most of today on the phone, and can now recite the hold music. Two of the people we can't do without couldn't make the day {host.first} picked for {lead.also}, so I have settled on {second.long} instead and everyone has said yes. Nothing else about it changes.\n\n{bye}"
      - "{lead.also} now {second.us}, just rebooked it. {host.first} knows"
      - "For your information, {lead} will take place on {second}, and not on the day first announced.\n\n{bye}"
    sets: {sequel_day: sequel_second}
  wish:
    sender: "{bystander.mailbox}"
    thread: corridor
    subject: [A clash, Dates dates dates, Would suit me, Word going round, Pencil only]
    body:
      - "{hi}\n\n{wished.long} would be a far better day for {lead}, and I've pencilled that in. I have yet to raise it with the organisers.\n\n{bye}"
      - "Somebody's friend thinks {lead} will end up on {wished.short}. Couldn't tell you whose friend."
      - "{hi}\n\nI have nothing to do with planning {lead.also}, which frees me to have strong views. Mine is that it belongs on {wished}, when I shall be back from the dentist and able to speak. I've been telling anyone who stands still.\n\n{bye}"
      - "my money's on {lead} slipping to {wished.us}. pure guesswork"
      - "If I were {host.first} I would put {lead.also} on {wished.long}. Sadly I'm not, and haven't been consulted.\n\n{bye}"
  unpin:
    sender: "{planner.mailbox}"
    thread: exception
    subject: [Breaking my own rule, An exception, Digging my heels in, Just this once, Too late to unpick]
    body:
      - "{hi}\n\nFor once {sequel.also} won't follow {lead}. I'm keeping it on the day it had before {deputy.first}'s change.\n\n{bye}"
      - "Despite {deputy.first}'s reshuffle, I'm leaving {sequel.also} on its original day, the one you get by counting from {host.first}'s date."
      - "{hi}\n\nI know what I said about one thing always following another. But I had lined everybody up on the strength of the date {host.first} first announced, and I can't face ringing round again, so {sequel.also} will stay where that put it, whatever has become of {lead}. So much for principles.\n\n{bye}"
      - "not moving {sequel.also} this time. it stays {gap} working days after the OLD date of {lead}"
      - "I have untied {sequel.also} from {lead}. Mine goes ahead on the date it would have had if nothing had been rescheduled.\n\n{bye}"
    sets: {sequel_day: sequel_first}
  called_off:
    sender: "{planner.mailbox}"
    thread: exception
    subject: [A reluctant decision, Bowing to the inevitable, Numbers, Not this time, Sorry all]
    body:
      - "{hi}\n\nIt has become more trouble than it's worth, so {sequel.also} won't be happening, on any date.\n\n{bye}"
      - "I've pulled the plug on {sequel.also}. {host.first}'s event is unaffected."
      - "{hi}\n\nI went through the sums twice and then went for a walk. With everything else that's going on I can't justify {sequel.also}, and have decided that we won't hold it at all. I'm a little sad and a great deal less busy. Thanks for being willing.\n\n{bye}"
      - "{sequel.also} is off for good, my decision. one date shuffle too many"
      - "There will be no new date for {sequel.also}, as I have abandoned the idea altogether.\n\n{bye}"
    closes: [work]
  done:
    sender: "{bystander.mailbox}"
    thread: favour
    subject: [While I was in there, Two birds, Saved you a bit of time, It was quicker to do it, Unasked]
    body:
      - "{hi}\n\nI was doing something similar anyway, so I've finished {work.also} for you. {planner.first} is happy.\n\n{bye}"
      - "No need to touch {work.also}. I've just done that."
      - "{hi}\n\nI was waiting in for a visitor who never came. After twenty minutes I had started on {work.also}, which I knew {planner.first} wanted from you, and by the time I gave up hope I had completed the job. I recommend being stood up to anyone with a backlog.\n\n{bye}"
      - "{work.also}: done, by me, all of it. you're welcome"
      - "{planner.first} mentioned that you'd been given {work.also}. I have seen to that in your place, and nothing remains.\n\n{bye}"
    closes: [work]
  question:
    sender: "{curious.mailbox}"
    thread: query
    subject: [Which day, Lost track, Planning round it, Can't find it anywhere, Diary question]
    body:
      - "{hi}\n\nWhat date is {sequel.also}? I can't see it written down anywhere.\n\n{bye}"
      - "On which day does {sequel.also} actually fall?"
      - "{hi}\n\nI'm trying to book a plumber, who offers one slot a fortnight and expects gratitude. The only thing I mustn't clash with is {sequel.also}, and I gather you've been told how that's worked out. What date will it be? Mine is the calendar with all the crossings-out.\n\n{bye}"
      - "when's {sequel.also}? actual date pls, not a formula"
      - "Dear {owner.first},\n\nI have heard several dates for {sequel.also}. Which day is it really, as things stand?\n\n{curious}"
    asks: [date]
  answered:
    sender: "{planner.mailbox}"
    to: ["{curious.email}"]
    cc: ["{owner.email}"]
    thread: cover
    subject: [I hear you were asking, From the horse's mouth, For your calendar, Mystery solved, Passing this on]
    body:
      - "{curious.first}, you asked {owner.first} about {sequel}. It's on {sequel_day.long}.\n\n{bye}"
      - "{sequel_day.short} is the day for {sequel}, {curious.first}. Copying {owner.first}, who can skip your question."
      - "{curious.first},\n\nWord reaches me that you've been going from desk to desk in search of a date, and I apologise for making it such hard work. After the latest shuffle {sequel} comes out on {sequel_day.long}. I have even written it on my hand.\n\n{bye}"
      - "{curious.first} - {sequel.also}, {sequel_day.us}. heard you wanted to know"
      - "In answer to what you put to {owner.first}: I am holding {sequel} on {sequel_day}.\n\n{bye}"
    settles: [question]
courses:
  follows: {messages: [notice, pin, move, wish, question], why: "{deputy.first} moved {lead}, so {sequel} and the deadline moved too; {bystander.first} has no say."}
  follows-answered: {messages: [notice, pin, question, move, answered], why: "The deadline moved with both events, and {planner.first} has answered the question."}
  untied: {messages: [notice, pin, move, question, unpin], why: "{planner.first} kept {sequel} on its first date when {lead} moved."}
  called-off: {messages: [notice, pin, move, called_off], why: "The task was only for {sequel}, which is cancelled."}
  done: {messages: [notice, pin, question, move, done], why: "{bystander.first} did the task, and {sequel} moved with {lead}."}
