# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
skills: [dependency, moved_deadline, authority]
slots:
  host: colleague()
  asker: colleague()
  second_asker: colleague()
  gossip: colleague()
  party: event()
  counted: job()
  fixed: job()
  spare: job()
  first: workday(6, 10)
  second: first.workdays(pick(3, 4, 5, 7, 8))
  fixed_due: workday(1, 3)
  own_date: first.workdays(pick(1, 5, 9))
  day: first
  spare_due: first.workdays(-1)
items:
  counted: {job: counted, due: day.workdays(-2)}
  fixed: {job: fixed, due: fixed_due}
  spare: {job: spare, due: spare_due}
messages:
  ask_two:
    sender: "{asker.mailbox}"
    subject: ["{party.subject}: two things", "Ahead of {party.name}", "{party.subject} prep", "Your share of {party.name}", A pair of jobs]
    body:
      - "{hi}\n\n{host} is running {party} on {day.long}. Purely for that, I need you to {counted.do} two working days beforehand, and to {fixed.do} by {fixed_due.long}.\n\n{bye}"
      - "Two jobs from me, both only for {party} ({day.short}, organiser {host}):\n\n1. {fixed.Do}, by {fixed_due.short}.\n2. {counted.Do}, by two working days before the event.\n\n{bye}"
      - "{hi}\n\nYou may have missed that {host.first}, who is in charge of {party}, has settled on {day.long}. I said I'd round up a few things, and two have your name on. Please {fixed.do} by {fixed_due}, and {counted.do} no later than two working days ahead of the day itself. They may look unrelated, but the event is my sole reason for wanting either. I've given myself the worse half of the list, if that's any comfort.\n\n{bye}"
      - "just for {party}, which {host.first} runs on {day}: pls {counted.do} (due 2 working days before it) and {fixed.do} (due {fixed_due})"
      - "{hi}\n\nI wouldn't be asking for either of these if it weren't for {party}, which {host} is organising for {day.us}. Could you {fixed.do} by {fixed_due.us}, and also {counted.do}? The cut-off for that second one is two working days before the event.\n\n{bye}"
    opens: [counted, fixed]
  ask_one:
    sender: "{second_asker.mailbox}"
    thread: extra
    subject: ["{spare.subject}", "{spare.subject}, please", "One from me: {spare.name}", "Adding {spare.name}", Me as well]
    body:
      - "{hi}\n\nPlease {spare.do} by the working day before {party.also}. That's all I want it for.\n\n{bye}"
      - "If it weren't for {party.also} I'd have no use for {spare}. Could you {spare.do} by one working day before the event?\n\n{bye}"
      - "{hi}\n\nI expect I'm not the first to come knocking. Someone is bound to ask me about {spare} during {party.also}, and I'd rather not stand there looking blank. So, for that occasion and nothing else, please {spare.do}; the last working day before it is your deadline. Last time I improvised, and people still bring it up.\n\n{bye}"
      - "need you to {spare.do}, solely for {party.also}. due 1 working day ahead of it"
      - "{hi}\n\nJob: {spare.do}.\nWhy: {party.also}, no other reason.\nBy: the working day before the event.\n\n{bye}"
    opens: [spare]
  scrapped:
    sender: "{host.mailbox}"
    thread: decision
    subject: &news [A decision, News from me, Sorry everyone, Change to the calendar, You'll want to know]
    body: &scrapped
      - "All,\n\nWe won't be going ahead with {party.also}, on the planned date or any other.\n\n{bye}"
      - "The costs got away from us, so I've pulled the plug on {party.also}. There is no replacement.\n\n{bye}"
      - "Dear all,\n\nThank you for the ideas and offers, which were more than I deserved. I've spent days trying to make the money and the diaries agree, and I did look at simply choosing a later day. In the end I have decided to abandon {party.also} altogether. Everyone outside has been told, and whoever lent me the extension lead will find it on my shelf.\n\n{bye}"
      - "not going ahead with {party.also}. scrapped, not postponed"
      - "Hello,\n\nOne less thing to plan around: I've taken {party.also} out of the calendar for good.\n\n{bye}"
    closes: [counted, fixed, spare]
  scrapped_after_keep:
    sender: "{host.mailbox}"
    thread: decision
    subject: *news
    body: *scrapped
    closes: [counted, fixed]
  moved:
    sender: "{host.mailbox}"
    thread: decision
    subject: *news
    body: &moved
      - "All,\n\nWe won't be going ahead with {party.also} on the day I gave out. It will be {second.long}.\n\n{bye}"
      - "One of our bookings was cancelled under us. I've made another, which puts {party.also} on {second}.\n\n{bye}"
      - "Dear all,\n\nThank you for the ideas and offers, which were more than I deserved. I've spent days trying to make the money and the diaries agree, and I did look at abandoning the whole thing. In the end I have fixed on {second.long} for {party.also}, with everything else as planned. Whoever lent me the extension lead will have to do without it a little longer.\n\n{bye}"
      - "too many clashes, so i've shifted {party.also} to {second.short}"
      - "Hello,\n\nSame place, same plan, different day for {party.also}: I've rebooked us for {second.us}.\n\n{bye}"
    sets: {day: second, spare_due: second.workdays(-1)}
  moved_after_keep:
    sender: "{host.mailbox}"
    thread: decision
    subject: *news
    body: *moved
    sets: {day: second}
  rumour:
    sender: "{gossip.mailbox}"
    thread: grapevine
    subject: [Between us, Word going round, Reading the signs, Might save you some effort, Grapevine]
    body:
      - "{hi}\n\nSomeone on the stairs told me they've cancelled {party}. I've seen nothing in writing.\n\n{bye}"
      - "I can't see us going ahead with {party}. In your place I'd down tools.\n\n{bye}"
      - "{hi}\n\nYou've missed very little, apart from a wasp in the kitchen that had us all out in the corridor. While we were there the talk was that there'll be no money for {party} and that it will quietly be dropped. {host.first} wasn't around to ask, but everyone seemed very sure. The wasp has since left.\n\n{bye}"
      - "poster for {party} has come down, so i assume that's off"
      - "{hi}\n\nI have nothing to do with organising {party}, but my team have agreed among themselves to treat it as not happening.\n\n{bye}"
  keep:
    sender: "{second_asker.mailbox}"
    thread: reuse
    subject: [Another use, Two birds, Something's come up, Further to my note, Separate matter]
    body:
      - "{hi}\n\nI now need {spare.also} for my own year-end file, event or no event. Your deadline becomes a flat {own_date.long}.\n\n{bye}"
      - "Never mind my original reason for asking about {spare.also}. An outside reviewer has taken an interest, so I want the job done regardless, and the only date that counts is {own_date}.\n\n{bye}"
      - "{hi}\n\nFunny how these things go. I brought up {spare.also} in passing at a planning session, and three people sat up as though I'd offered cake. So it has a life of its own now: please {spare.do} whatever becomes of the occasion I first had in mind, and work to {own_date.long} instead of counting back from anything. I shall mention fewer things in passing.\n\n{bye}"
      - "found a different use for {spare.also}, so it's wanted either way. fixed date now, {own_date.short}"
      - "{hi}\n\nI'm cutting {spare.also} loose from the event. The job is still yours, for a briefing of mine, and is due on {own_date.us} come what may.\n\n{bye}"
    sets: {spare_due: own_date}
    opens: [spare]
courses:
  all-ended:
    messages: [ask_two, ask_one, scrapped]
    why: "{host.first} cancelled {party}, and all three tasks were only for it."
  only-moved:
    messages: [ask_two, ask_one, rumour, moved]
    why: "{host.first} only moved {party}. The two deadlines counted from it move, and the fixed one stays."
  one-revived:
    messages: [ask_two, ask_one, scrapped, keep]
    why: "{host.first} cancelled {party}, but {second_asker.first} then wanted one task for another purpose."
  one-kept:
    messages: [ask_two, ask_one, keep, rumour, scrapped_after_keep]
    why: "{host.first} cancelled {party}, but {second_asker.first} had already found another purpose for one task."
  one-cut-loose:
    messages: [ask_two, ask_one, keep, moved_after_keep]
    why: "{host.first} moved {party}. Only one deadline was still counted from it."
