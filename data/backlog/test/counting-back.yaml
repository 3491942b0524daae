# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
skills: [dependency, moved_deadline, authority, answered_elsewhere]
slots:
  host: colleague()
  asker: colleague()
  planner: colleague()
  curious: colleague()
  helper: colleague()
  party: event()
  work: job()
  first: workday(8, 12)
  second: first.workdays(pick(-2, 3, 4, 5, 7))
  lead, gap: pick((2, "two"), (3, "three"), (4, "four"))
  new_lead, new_gap: pick((1, "one working day"), (5, "five working days"))
  day: first
  told: first
items:
  work: {job: work, due: day.workdays(-lead)}
facts:
  day:
    question: the date of {party}
    value: "{day}"
    decoys: ["{first}", "{second}"]
    say: It is on {day.long}.
messages:
  ask:
    sender: "{asker.mailbox}"
    subject: ["{work.subject}", "{work.subject} before {party.name}", "{party.subject}: {work.name}", "In good time: {work.name}", Lead time]
    body:
      - "{hi}\n\nPlease {work.do} by {gap} working days before {party}, which {host} is running on {day.long}.\n\n{bye}"
      - "{host.first} organises {party} and has it down for {day}. I need {gap} working days in hand, so your deadline to {work.do} is that many working days before it.\n\n{bye}"
      - "{hi}\n\nEvery time we do one of these I swear I won't be running about the night before, and every time I am. This is my attempt at reform. Could you {work.do} no later than {gap} working days ahead of {party}? {host}, who is in charge of the day, has booked {day.long}. With luck I'll be the calm one for a change.\n\n{bye}"
      - "pls {work.do}. due {lead} working days before {party} ({day.short} at present, {host.first} runs it)"
      - "{hi}\n\nEvent: {party}, {day.us}, run by {host}.\nFrom you: {work.do}.\nDeadline: the event date less {gap} working days.\n\n{bye}"
    opens: [work]
  names:
    sender: "{host.mailbox}"
    thread: helping
    subject: [Sharing the load, An extra pair of hands, Arrangements, For information, Who to listen to]
    body:
      - "All,\n\n{planner} now runs {party.also} jointly with me, and can set the date without asking.\n\n{bye}"
      - "I'm hopeless with calendars, so I've handed the scheduling of {party.also} to {planner.first}, whose word on it is as good as mine.\n\n{bye}"
      - "Hello all,\n\nSeveral of you have pointed out, kindly and otherwise, that I take a long time to answer anything. I can't promise to improve, but I can delegate. For {party.also}, {planner} has my full authority over when and where, while I go on fussing about the running order. Complaints about the biscuits still come to me.\n\n{bye}"
      - "{planner.first} speaks for me on {party.also}, dates included"
      - "Dear colleagues,\n\nShould {planner} announce a change to {party.also}, it has my blessing in advance and is final.\n\n{bye}"
  move:
    sender: "{host.mailbox}"
    thread: room
    subject: &room_subjects [Juggling, A clash, Diaries, The best I could do, Calendar note]
    body: &room_bodies
      - "All,\n\nI'm switching {party.also} to {second.long}.\n\n{bye}"
      - "The first date clashed with half the building, so I've rearranged {party.also} for {second} instead.\n\n{bye}"
      - "Hello all,\n\nI have now made eleven phone calls, and can hum the hold music of three different organisations. The people we can't do without are only free on a different day, so I'm going with {second.long} for {party.also}. Nothing else about it is any different, except that I have aged.\n\n{bye}"
      - "new day for {party.also}: {second.short}. works better for me"
      - "Dear colleagues,\n\nHaving compared everyone's calendars, I have chosen {second.us} for {party.also}, in place of the earlier plan.\n\n{bye}"
    sets: {day: second}
  planner_moves:
    sender: "{planner.mailbox}"
    thread: room
    subject: *room_subjects
    body: *room_bodies
    sets: {day: second}
  wish:
    sender: "{planner.mailbox}"
    thread: room
    subject: *room_subjects
    body:
      - "All,\n\nI'd switch {party.also} to {second.long}, if anyone were asking me.\n\n{bye}"
      - "The date clashes with half my team, so let's have {party.also} on {second} instead. I've put it in my diary, and will try it on {host.first} at some point.\n\n{bye}"
      - "Hello all,\n\nI was leafing through the shared calendar while on hold to the bank, and found one gloriously empty square. It's {second.long}, which would be ideal for {party.also}. I'm not one of the organisers, of course, but I've started telling people that day in the hope that it catches on.\n\n{bye}"
      - "my vote for {party.also}: {second.short}. works better for me"
      - "Dear colleagues,\n\nA few of us with an interest in {party.also} have compared calendars and chosen {second.us}. {host.first} has yet to hear about it.\n\n{bye}"
  recount:
    sender: "{asker.mailbox}"
    thread: margin
    subject: [Redid my sums, Margins, Adjusting the gap, On reflection, How long I really need]
    body:
      - "{hi}\n\nFor {work.also}, make the deadline {new_gap} before the event, rather than {gap}.\n\n{bye}"
      - "I misjudged my margin on {work.also}. Count back {new_gap} from the big day, and that's when I need you finished.\n\n{bye}"
      - "{hi}\n\nI wrote out everything that has to happen between your part and the day itself, on the back of an envelope that I've since lost. Before losing it I established that the cut-off for {work.also} has to be {new_gap} ahead of the event, so that replaces the gap I first gave you. If you come across an envelope covered in arrows, it's mine.\n\n{bye}"
      - "{work.also} - lead time changed, now due {new_gap} before the event"
      - "{hi}\n\nSame job, same occasion, different run-up: I want {work.also} dealt with by {new_gap} beforehand.\n\n{bye}"
    sets: {lead: new_lead}
  question:
    sender: "{curious.mailbox}"
    thread: when
    subject: [Which day, Booking a dentist, My calendar has eaten it, Quick check, Planning round things]
    body:
      - "{hi}\n\nWhat's the date of {party}?\n\n{bye}"
      - "I'm trying to fit a dental appointment around {party.also}. Which day is that?\n\n{bye}"
      - "{hi}\n\nMy calendar did an update and has kept every birthday I never cared about while losing all the work entries. I've rebuilt most of it from memory. What date should I have for {party}? You always seem to know these things, and I'm too embarrassed to ask the organiser again.\n\n{bye}"
      - "what day are we doing {party.also}? can't find it anywhere"
      - "{hi}\n\nOn which date will {party} take place? It's for the noticeboard.\n\n{bye}"
    asks: [day]
  answered:
    sender: "{helper.mailbox}"
    to: ["{curious.email}"]
    cc: ["{owner.email}"]
    thread: chipping-in
    subject: &answer_subjects [Chipping in, That date you wanted, Overheard you asking, "Saving {owner.first} a job", From my diary]
    body: &answer_bodies
      - "{curious.first}, it's {told.long} for {party}.\n\n{bye}"
      - "I hear you asked {owner.first} about {party.also}. The day you want is {told}.\n\n{bye}"
      - "Hi {curious.first},\n\nYou were looking rather lost by the noticeboard, and I gather you've been writing to someone who is on leave. I still keep a paper diary, for which I am widely mocked, and it has {party} on {told.long}. Copying {owner.first} for completeness. Paper never needs charging.\n\n{bye}"
      - "{curious.first} - {party.also} = {told.short}"
      - "To answer {curious.first}'s question, the date of {party} is {told.us}.\n\n{bye}"
    sets: {told: second}
    settles: [question]
  answered_wrongly:
    sender: "{helper.mailbox}"
    to: ["{curious.email}"]
    cc: ["{owner.email}"]
    thread: chipping-in
    subject: *answer_subjects
    body: *answer_bodies
    sets: {told: first}
  never_mind:
    sender: "{curious.mailbox}"
    thread: solved
    subject: [Ignore me, Right under my nose, Sorted, Silly of me, Me again]
    body:
      - "{hi}\n\nNo need to answer me about {party.also}. I have what I was after.\n\n{bye}"
      - "I bumped into {host.first} and got the date of {party} at first hand, so I withdraw the question.\n\n{bye}"
      - "{hi}\n\nI've discovered that my mail has a folder called Other, and that it holds eight months of things people swore they'd sent me. Among them was everything about {party.also}, so you can skip my question on that. I have also apparently missed two leaving dos and a raffle.\n\n{bye}"
      - "found the day for {party.also}, don't bother replying"
      - "{hi}\n\nI no longer need to be told the date of {party}. Sorry to have added to the heap.\n\n{bye}"
    settles: [question]
  done:
    sender: "{helper.mailbox}"
    thread: spare-hour
    subject: [A spare hour, While I was in there, Hope you don't mind, Small surprise, Got carried away]
    body:
      - "{hi}\n\nI've seen to {work.also}, start to finish, and {asker.first} is happy.\n\n{bye}"
      - "{asker.first} was fretting about {work.also}, so I did your part. There's nothing left over.\n\n{bye}"
      - "{hi}\n\nThe network was down for most of the morning and I went looking for something that could be done without it. One thing led to another, and by the time the lights on the router came back I had {work.done}, which I gather was on your list. It was oddly restful. I may unplug it myself next time.\n\n{bye}"
      - "did {work.also} for you. all finished"
      - "{hi}\n\nIn case you were about to make a start on {work.also}: I got there first and completed the job.\n\n{bye}"
    closes: [work]
courses:
  moved-and-recounted:
    messages: [ask, question, move, recount]
    why: "{host.first} moved {party}, and {asker.first} changed how long before it the task is due."
  moved-by-planner:
    messages: [ask, names, planner_moves, question, answered_wrongly]
    why: "{planner.first}, whom {host.first} named, moved {party}. {helper.first} gave out the old date."
  only-a-wish:
    messages: [ask, wish, question]
    why: "{planner.first} does not run {party}, so its date stands."
  answered-and-done:
    messages: [ask, move, question, answered, done]
    why: "{helper.first} gave the new date and did the task."
  withdrawn-and-done:
    messages: [ask, question, done, move, never_mind]
    why: "{helper.first} did the task, and {curious.first} withdrew the question."
