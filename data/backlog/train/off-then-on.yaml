skills: [dependency, moved_deadline, done_or_withdrawn, authority]
slots:
  host: colleague()
  curious: colleague()
  gossip: colleague()
  party: event()
  work: job()
  extra: job()
  first: workday(6, 9)
  second: first.workdays(pick(4, 6, 7, 8))
  rumour: first.workdays(pick(2, 3))
  day: first
items:
  work: {job: work, due: day.workdays(-2)}
  extra: {job: extra, due: day.workdays(-4)}
facts:
  day:
    question: the date of {party}
    value: "{day}"
    decoys: ["{first}", "{second}", "{rumour}"]
    say: It is on {day.long}.
messages:
  plan:
    sender: "{host.mailbox}"
    subject: ["{party.subject}: two jobs for you", "Getting ready for {party}", "{party.subject} countdown", "Ahead of {party}"]
    body:
      - "{hi}\n\nI'm running {party} on {day.long}. Purely for that, please {work.do} two working days before it, and {extra.do} four working days before.\n\n{bye}"
      - "{party.subject}, {day.short}, organised by me. Your bits, needed for this and nothing else:\n\n- {extra.do}, four working days ahead\n- {work.do}, two working days ahead"
      - "{hi}\n\nSomehow I've ended up in charge of {party.also}, now fixed for {day}, and I've been working backwards with a ruler. I need you to {extra.do} by four working days before the day, and to {work.do} by two working days before. I wouldn't trouble you with either if it weren't for the occasion. The rest of my list has gone to other victims.\n\n{bye}"
      - "i'm organising {party} for {day.us}. two things that only matter because of it: {work.do} (deadline two working days before) and {extra.do} (four working days before). ta"
      - "{hi}\n\nAs organiser of {party}, to be held on {day.long}, I have two requests that serve no other purpose. Could you {extra.do} no later than four working days beforehand, and {work.do} no later than two working days beforehand?\n\n{bye}"
    opens: [work, extra]
  called_off:
    sender: "{host.mailbox}"
    thread: plug
    subject: [Pulling the plug, Disappointing news, A decision I didn't enjoy, Not to be]
    body:
      - "{hi}\n\nThe arrangements have fallen through, so I've called off {party.also}.\n\n{bye}"
      - "{party.Also}: not happening. My decision, and not a happy one."
      - "{hi}\n\nI've spent three days moving names around a grid and ringing people who don't ring back. This morning the last workable arrangement fell over, and I have accepted that we will not be holding {party.also}. It's a pity, because the planning had been going rather well. I'm telling people one at a time so that nobody hears it on the stairs.\n\n{bye}"
      - "scrapped {party.also}, couldn't make it work. gutted"
      - "With regret, I have taken {party.also} out of the calendar altogether.\n\n{host}"
    closes: [work, extra]
  back_on:
    sender: "{host.mailbox}"
    thread: revival
    subject: [Back from the dead, Never say never, A reprieve, Second time lucky]
    body:
      - "{hi}\n\nWe're holding {party.also} after all, on {day.long}. Both things I asked of you for it stand again, each the same number of working days ahead as before.\n\n{bye}"
      - "{party.Also}: rescued! New date {day.short}. Your two jobs come back with it, same lead times."
      - "{hi}\n\nYou'll think I can't make up my mind. Somebody else's booking was cancelled, I happened to be standing there, and the upshot is that {party.also} will go ahead on {day}. So I do need the pair of jobs from my first note, counted back from the new day in just the same way. I have promised myself not to touch the calendar again.\n\n{bye}"
      - "un-scrapping {party.also}, now {day.us}. everything i'd asked you to do for it is live again, count back from that date as before"
      - "I am pleased to reinstate {party.also} for {day.long}. My two requests to you are reinstated too, with the original intervals before the day.\n\n{host}"
    sets: {day: second}
    opens: [work, extra]
  back_smaller:
    sender: "{host.mailbox}"
    thread: revival
    subject: [Salvaged something, A turnaround, On again, Plan B]
    body:
      - "{hi}\n\nA slimmer version of {party.also} will go ahead on {day.long}. I can do without {work.also} now, but your other job for it stands again, as many working days ahead as before.\n\n{bye}"
      - "{party.Also}: revived for {day.short}. Of your two jobs only {extra.also} comes back, with the same lead time."
      - "{hi}\n\nI hated giving up on {party.also}, so I've had another go, and secured {day}. It will be a plainer affair. That means {work.also} can stay in the bin, while the other thing I asked of you is wanted once more, counted back from the new day just as it was from the old one. Wish me luck.\n\n{bye}"
      - "we're doing {party.also} after all, {day.us}. still need {extra.also} from you, same gap before the day as i first said. the other job stays dropped"
      - "I have restored {party.also} to the calendar, on {day.long}. My request about {extra.also} is restored with its original interval before the day; the one about {work.also} is not.\n\n{host}"
    sets: {day: second}
    opens: [extra]
  rumour:
    sender: "{gossip.mailbox}"
    thread: whisper
    subject: [You didn't hear it from me, Grapevine, Pure speculation, Word in the lift]
    body:
      - "{hi}\n\nMy bet is that we'll end up having {party} on {rumour.long}. I've had nothing from {host.first}, mind.\n\n{bye}"
      - "Someone who knows someone says {rumour.short} for {party}. Unconfirmed."
      - "{hi}\n\nYou're missing a vintage week for gossip. One camp says that half the calendar is being cancelled, another that it's all being doubled. The liveliest theory has {party} taking place on {rumour}, on the evidence of a smudge on a whiteboard. Nobody has thought of asking {host.first}, who actually decides, since that would spoil the fun.\n\n{bye}"
      - "if i were {host.first} i'd hold {party} on {rumour.us}. just my two pence"
      - "{hi}\n\nA few of us would like {party} to be on {rumour.long} and are talking as if that were agreed. We have yet to put it to {host.first}.\n\n{bye}"
  when:
    sender: "{curious.mailbox}"
    thread: when
    subject: [Diary gap, Which day?, Avoiding a clash, Lost the date]
    body:
      - "{hi}\n\nWhat date do you have for {party}? I don't want to book something on top.\n\n{bye}"
      - "Which day are we holding {party.also}?"
      - "{hi}\n\nI seem to have fallen off a mailing list, which is restful but has its drawbacks. I hear that {host.first} asked you to {work.do} for some occasion, and I'm meant to be planning around the same one. What date is that occasion on? I'd ask {host.first}, but I have already done so twice and lost the bit of paper both times.\n\n{bye}"
      - "remind me, what's the date for {party.also}? can't find it anywhere"
      - "{hi}\n\nI'm drawing up a calendar for the noticeboard. On what date should I show {party}?\n\n{bye}"
    asks: [day]
  never_mind:
    sender: "{curious.mailbox}"
    thread: moot
    subject: [Ignore me, Caught up now, Save your typing, Behind the times]
    body:
      - "{hi}\n\nI've heard {host.first}'s news, so there's no need to answer me about the date of {party}.\n\n{bye}"
      - "My question about {party.also} has rather answered itself. Skip it."
      - "{hi}\n\nI have a gift for asking things just before they stop mattering. Having bumped into {host.first} at the door, I now know all I need to about {party}, and I take back my request for the date. One fewer for you to reply to, which after a spell of leave must count as a small present.\n\n{bye}"
      - "scratch what i asked re the date for {party}, i'm up to speed"
      - "Please disregard my enquiry about {party.also}; I no longer need a date.\n\n{curious}"
    settles: [when]
courses:
  reinstated: {messages: [plan, when, called_off, back_on], why: "{host.first} reinstated the event on a new date, with both tasks."}
  reinstated-smaller: {messages: [plan, called_off, back_smaller, when, rumour], why: "{host.first} reinstated the event on a new date, with only one of the tasks."}
  stays-off: {messages: [plan, called_off, rumour], why: "{host.first} called the event off, and {gossip.first} cannot bring it back."}
  off-and-unasked: {messages: [plan, when, called_off, never_mind], why: "The event is off, and {curious.first} withdrew the question."}
  never-off: {messages: [plan, rumour, when], why: "{gossip.first} has no say, so the first date stands."}
