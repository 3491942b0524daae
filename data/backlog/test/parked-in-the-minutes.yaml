# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
skills: [conditional, authority, done_or_withdrawn]
slots:
  asker: colleague()
  scribe: colleague()
  talker: colleague()
  work: job()
  other: job()
  first: workday(2, 6)
  second: first.workdays(pick(2, 3, 5, 6))
  floated: second.workdays(2)
  due: first
items:
  work: {job: work, due: due}
messages:
  ask:
    sender: "{asker.mailbox}"
    subject: ["{work.subject}", "{work.subject}: can you take this", "Your name against {work}", "{work.subject} by {due.short}", Something for your list]
    body:
      - "{hi}\n\nWould you {work.do} by {due.long}, please?\n\n{bye}"
      - "Adding one to your pile: {work.do}. My deadline for you is {due.short}."
      - "{hi}\n\nI went round in circles over who should have this and kept arriving at you, which is the price of being reliable. I need you to {work.do}, and {due.long} is the last day that works. Everything is where it usually lives. I hope you are somewhere with no signal.\n\n{bye}"
      - "can you {work.do} when you're back, by {due.us}. ta"
      - "Dear {owner.first},\n\nI am assigning {work.also} to you. Please {work.do} no later than {due}.\n\n{asker}"
    opens: [work]
  hold:
    sender: "{asker.mailbox}"
    thread: pause
    subject: [Hold your horses, Not so fast, On ice, Pending a discussion, Wait for the word]
    body:
      - "{hi}\n\nTake {work.also} off your list for now. A few of us are going to talk it over, and any decision on it in {scribe.first}'s notes is my decision. Unless it's revived there, do nothing.\n\n{bye}"
      - "I'm parking {work.also}. It's not a job for you unless {scribe.first}, who speaks for me on this one, minutes that it's back on."
      - "{hi}\n\nNo sooner had I written to you than {talker.first} raised a doubt, and annoyingly it's a good one. So consider {work.also} shelved, and not on your list, until you hear otherwise. We may need more than one sitting. I've asked {scribe.first} to pass on whatever I decide about it, with my authority, in the notes, which will be thorough to a fault.\n\n{bye}"
      - "freeze {work.also}, off your list unless i restart it. {scribe.first} will give my ruling in the meeting notes, treat that as coming from me"
      - "Dear {owner.first},\n\nMy request concerning {work.also} is suspended, and lapses unless reinstated. {scribe} is authorised to record my decisions on it in the minutes of our discussions.\n\n{asker}"
    closes: [work]
  revive:
    sender: "{scribe.mailbox}"
    thread: notes
    subject: [Notes from our catch-up, What we covered, Minutes such as they are, For those who missed it, Write-up from today]
    body:
      - "Present: {asker.first}, {talker.first}, me.\n\n1. We started late, each having gone to a different room.\n2. {talker.first} described progress on {other}, and is carrying on alone by choice.\n3. Whether these sessions should be shorter was discussed at length.\n4. While we waited for the screen to wake, {asker.first} lifted the pause on {work}, which {owner.first} should now finish by {due.long}.\n5. A proposal to meet standing up was withdrawn by its proposer, who has a knee.\n6. No other business.\n\n{scribe.first}"
      - "{hi}\n\nYou missed a rambling one. {talker.first} opened with {other}, and how much harder that job is than anyone appreciates, but wants no help. That led by some route to whether people read these notes, on which the room was divided. {asker.first} does, and to prove it decided that we want {work.also} from you after all, with {due} as the new deadline, before going on to correct my spelling from last time. We then lost ten minutes to a wasp. {talker.first} thought the session had been useful, and nobody had the energy to disagree.\n\n{bye}"
      - "rough notes, not tidied\n\n- {talker.first} late, traffic\n- {other}: stays with {talker.first}, nothing new\n- long detour on whether we use too many abbreviations. yes\n- idea of a shared jotter for agenda items, lukewarm\n- {asker.first} has thawed {work.also}, {owner.first} to do, now for {due.us}\n- somebody's phone rang throughout, turned out to be mine\n- agreed the last notes were accurate, though nobody had them\n- finished early, stood about talking for as long again"
      - "Record of discussion\n\nThe previous record was taken as read. {talker} reported on {other} and was thanked; that work remains with {talker.first}. An exchange followed on the difference between an update and a progress report, without conclusion. Arising from this, {asker} ruled that {owner.first} is to {work.do} after all, by {due.long} in place of the earlier date. It was observed that the discussion had strayed from the agenda, and further observed that there was no agenda. The idea of having one was received warmly and deferred. The meeting closed when the room was needed.\n\n{scribe}"
      - "{hi}\n\nThe short version is that little happened; here is the long one. We went round the table, which with three of us was quick. {talker.first} has a new theory about {other} and will test it personally. {asker.first} had been to a talk on listening and told us about it for some time. On the way to the door {asker.first} added that the doubts about {work.also} have been answered, so you're on again, with {due.short} as the deadline. There was a plate of something, origin unknown, and we finished it. I have recorded no votes because we took none.\n\n{bye}"
    sets: {due: second}
    opens: [work]
  resume:
    sender: "{scribe.mailbox}"
    thread: notes
    subject: [Notes from our catch-up, What we covered, Minutes such as they are, For those who missed it, Jottings from the table]
    body:
      - "Present: {talker.first}, {asker.first}, me.\n\n1. Apologies were received from nobody, as nobody else had been told.\n2. {talker.first} keeps {other}, and would like until {floated} for that. No objection.\n3. We compared methods of remembering things. None works.\n4. Reminded by this, {asker.first} reinstated {work}: with {owner.first} as before, deadline as first given.\n5. The length of these notes was criticised, and the criticism is hereby added to them.\n6. Closed on time, to general surprise.\n\n{scribe.first}"
      - "{hi}\n\nA gentle session today. We spent the first stretch on {talker.first}'s weekend, which had a plot, and the second on {other}, which {talker.first} expects to wrap up around {floated.long} without troubling anyone. {asker.first} has stopped worrying about {work.also} and wants you to go ahead exactly as originally asked, same date, and said so in the middle of a story about a lost glove. The glove was found. We ended by agreeing that we should do this less often, and then stayed another quarter of an hour.\n\n{bye}"
      - "typed as we went, excuse the mess\n\n- me, {asker.first}, {talker.first}\n- could not get the sound working, then realised nobody was dialling in\n- {other}: {talker.first}'s, going fine, maybe {floated.us}\n- are mornings better for this? split vote\n- pause on {work.also} is over says {asker.first}, {owner.first} to carry on, no extra time\n- brief argument about a film\n- {talker.first} wants it noted that the film is good\n- end"
      - "Record of discussion\n\nThere being three present, the meeting declared itself adequate. {talker} spoke to {other}, retains that task and has {floated.long} in mind for it. Views were invited on the format of these records, and none was forthcoming. {asker} mentioned in passing that the suspension of {work} is ended, the request to {owner.first} standing again on its original terms and date. A point of order was raised and found to be a cough. Thanks were expressed to the note-taker, at the note-taker's suggestion.\n\n{scribe}"
      - "{hi}\n\nYou asked once what we find to talk about, so here it is. {talker.first} gave us the history of {other} from the earliest times, and means to see that through by {floated.short}. We wondered whether to bring in more people and decided they'd only want to speak. {asker.first}, having slept on it, is taking {work.also} back off the shelf, so that's yours again for the day you were told at the start. After that it was mostly holidays, yours included, about which we speculated freely.\n\n{bye}"
    opens: [work]
  talk:
    sender: "{scribe.mailbox}"
    thread: notes
    subject: [Notes from our catch-up, What we covered, Minutes such as they are, Write-up from today, Jottings from the table]
    body:
      - "Present: {asker.first}, {talker.first}, me.\n\n1. The clock in the room is wrong, so we began either early or late.\n2. {asker.first} told {talker.first} to go ahead with {other}.\n3. We considered giving these sessions a name, and thought better of it.\n4. {talker.first} proposed that {owner.first} restart {work}, for {floated.long}. {asker.first} was not persuaded, and the pause continues.\n5. Several people's handwriting was discussed.\n6. No other business, though it took a while to establish that.\n\n{scribe.first}"
      - "{hi}\n\nPlenty of heat today and not much light. {talker.first} is pressing on with {other} and was in an expansive mood, arguing that you should be put back on {work.also} with a deadline of {floated}. {asker.first} heard this out, said \"not yet, and maybe not at all\", and asked who had moved the good chair. The chair took up the rest of our time. Suspicion has fallen on several people, none of whom was there to answer it, and we parted on good terms.\n\n{bye}"
      - "notes, in the order things came up\n\n- everyone tired\n- {other} is all systems go, {talker.first} doing it\n- should we rotate who takes notes? only i was in favour\n- {work.also}: {talker.first} keen to revive for {floated.us}, {asker.first} says leave frozen for now\n- digression on whether it is colder than usual\n- it is\n- ran out of things to say and then of time"
      - "Record of discussion\n\nThe meeting opened with a search for a pen. {talker} confirmed being content to continue with {other}. It was suggested by the same speaker that {owner.first} might {work.do} by {floated.long}; {asker} declined to decide, so the matter remains suspended. Attention turned to the tendency of items to be carried forward, and that item was carried forward. A member asked that the record show the discussion to have been lively. The record shows that this was asked.\n\n{scribe}"
      - "{hi}\n\nI'm sending these mainly out of habit. We heard about {other}, which {talker.first} has picked up again with real enthusiasm. For a moment it looked as if we'd bring back {work.also} as well, and {floated.short} even got written on the board, but {asker.first} rubbed it out and is keeping that on the shelf. The remainder was a tour of everyone's minor ailments. I'm told that ginger helps with all of them.\n\n{bye}"
  drop:
    sender: "{scribe.mailbox}"
    thread: more_notes
    subject: [Today's chat, Summary for absent friends, Points arising, What was said, Notes while I remember]
    body:
      - "Present: {talker.first}, {asker.first}, me.\n\n1. We had been moved to a smaller room, and sat accordingly.\n2. {other.Name}: still wanted, still with {talker.first}.\n3. {talker.first} asked what these meetings are for. Good discussion.\n4. In that spirit {asker.first} struck out {work} for good, so {owner.first} is released.\n5. We agreed to say \"going forward\" less, going forward.\n6. Ended when somebody came to look through the glass at us.\n\n{scribe.first}"
      - "{hi}\n\nA brisk one, by our standards. {talker.first} talked us through {other}, with gestures, and is keeping hold of that. There followed a debate on whether a thing can be both urgent and boring. {asker.first} offered {work.also} as an example of neither, and has now settled that you won't be doing that at all, before steering us back to a question that nobody could remember asking. Someone had brought plums. We broke up in good humour and slightly sticky.\n\n{bye}"
      - "quick notes before i lose the scrap of paper\n\n- started on time!\n- {other} goes ahead, {talker.first} on it\n- too many emails, everyone agrees, hence this email\n- {asker.first}'s final word on {work.also}: binned, nothing wanted from {owner.first}\n- {talker.first} has taken up running, we heard all about it\n- idea of doing these outdoors, it then rained\n- that's the lot"
      - "Record of discussion\n\nThe note-taker arrived first and was not congratulated. {talker} gave assurances regarding {other}, for which {talker.first} remains responsible. A general review of who is doing what revealed broad agreement that everyone is doing a lot. In the course of it {asker} concluded that there is no longer any call for {owner.first} to {work.do}, now or later. The question of a fixed finishing time was raised and took the meeting past it. Those present then dispersed.\n\n{scribe}"
      - "{hi}\n\nHere's what passed for business. We nearly cancelled, but {talker.first} had prepared remarks on {other} and it seemed unkind; that job carries on in the same hands. {asker.first} has been reading a book about doing less, and the first casualty is {work.also}, which you can forget permanently, whatever you've been told up to now. We were each lent the book in turn. I expect to give it back unread, which I feel is in the spirit of the thing.\n\n{bye}"
    closes: [work]
courses:
  revived: {messages: [ask, hold, revive], why: "{scribe.first}'s notes, which speak for {asker.first}, revive it with a new date."}
  resumed: {messages: [ask, hold, resume], why: "{scribe.first}'s notes, which speak for {asker.first}, revive it with its first date."}
  still-parked: {messages: [ask, hold, talk], why: "{talker.first} wanted it revived, but {asker.first} has kept it on hold."}
  dropped: {messages: [ask, hold, drop], why: "It was put on hold, then dropped in {scribe.first}'s notes."}
  revived-then-dropped: {messages: [ask, hold, revive, drop], why: "One set of notes revived it, and the next dropped it."}
