# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
skills: [handover, moved_deadline]
slots:
  asker: colleague()
  taker: colleague()
  heir: colleague()
  curious: colleague()
  work: job()
  first: workday(3, 7)
  second: first.workdays(pick(-2, 2, 3, 4, 6))
  aim: first.workdays(pick(-1, 1, 5))
  due: first
  holder: taker
items:
  work: {job: work, due: due}
facts:
  holder:
    question: who is dealing with {work}
    value: "{holder}"
    decoys: ["{taker}"]
    say: "{holder} has it now."
messages:
  ask:
    sender: "{asker.mailbox}"
    subject: ["{work.subject}", "Needed: {work.name}", "{work.subject} (sorry)", "About {work.name}", Waiting in your tray]
    body:
      - "{hi}\n\nWould you {work.do} for me by {due.long}, please.\n\n{bye}"
      - "Somebody has to {work.do} and I'd like it to be you. I've set {due} as the deadline.\n\n{bye}"
      - "{hi}\n\nI did think about holding this until you were in, but I'd only forget, as I did last time, and we both remember how that went. So here it is in writing: I need you to {work.do}, with {due.long} as the final day. It shouldn't take more than a morning. Your plant is alive, by the way, though I can't take the credit.\n\n{bye}"
      - "pls {work.do} by {due.short}, ta"
      - "{hi}\n\nI've put you down for {work.also}. In plain terms, {work.do} on or before {due.us}.\n\n{bye}"
    opens: [work]
  take:
    sender: "{taker.mailbox}"
    thread: help
    subject: [Had a gap, Making myself useful, You owe me a coffee, While you were out, A small favour]
    body:
      - "{hi}\n\nI've taken {work.also} off your hands.\n\n{bye}"
      - "{asker.first} mentioned having asked you about {work.also}. I know the ground, so that job is mine now.\n\n{bye}"
      - "{hi}\n\nA workshop of mine fell through and left me staring at an empty afternoon, which never ends well. I had a nose at the team board and moved the card for {work.also} from your column into mine, so I'm the one doing it. No thanks required, although I am partial to those almond biscuits from the place on the corner.\n\n{bye}"
      - "grabbed {work.also} from your pile, it's with me from here"
      - "{hi}\n\nYou covered for me once and I haven't forgotten. Responsibility for {work.also} has passed from you to me.\n\n{bye}"
    closes: [work]
  move:
    sender: "{asker.mailbox}"
    to: ["{owner.email}", "{taker.email}"]
    thread: timing
    subject: [To you both, Revised timing, For whoever it concerns, Diary change, Update from my end]
    body:
      - "Both,\n\nWhichever of you has {work}, my deadline is now {second.long}.\n\n{bye}"
      - "Things have shifted at my end, and the date for {work} shifts with them, to {second}. This doesn't alter who's doing it.\n\n{bye}"
      - "Hello both,\n\nI've lost track of who is doing what for whom, so you each get this and one of you can ignore it. The people I report to on {work} have rearranged themselves again, which makes {second.long} my new cut-off for that job. I'm assured that this is the last rearrangement, as I was the time before.\n\n{bye}"
      - "fyi to the pair of you: {work} now due {second.short}"
      - "For the record, I have changed the deadline on {work.also}. Whoever ends up with the job has until {second.us}.\n\n{bye}"
    sets: {due: second}
  aim:
    sender: "{taker.mailbox}"
    thread: timing
    subject: [My own plan, Pencilled in, How I'm pacing it, Diary, Update from me]
    body:
      - "{hi}\n\nI'm working to {aim.long} for {work}. My own date, {asker.first} hasn't been asked.\n\n{bye}"
      - "In my diary I've put {work} under {aim}, simply because that's when I have a clear day.\n\n{bye}"
      - "{hi}\n\nI like to invent my own deadlines, since other people's never seem to fit around the school run. For {work} I've picked {aim.long}. I haven't run that past {asker.first} and may never get round to it. So far I have made a folder and given it a very good name, which I count as progress.\n\n{bye}"
      - "{work.subject}: personal target {aim.short}, nothing official"
      - "{hi}\n\nIf it were up to me, the date on {work} would be {aim.us}, so that's how I'm pacing myself.\n\n{bye}"
  back:
    sender: "{taker.mailbox}"
    thread: confession
    subject: &confession [Eyes bigger than my diary, Harder than it looked, A confession, About my offer, Honest update]
    body:
      - "{hi}\n\nI spoke too soon about {work.also}. Yours again, I'm sorry to say.\n\n{bye}"
      - "I meant to {work.do} for you, and I've got precisely nowhere. I'm returning the job as I found it.\n\n{bye}"
      - "{hi}\n\nYou know how something can look like twenty minutes' work from across the room. I opened the folder, found that half of it depends on things only you know, and closed it again. So I'm putting {work.also} back in your hands, untouched, and retiring from the favours business with what dignity I have left. Coffee's on me.\n\n{bye}"
      - "can't do {work.also} after all, over to you again. sorry"
      - "{hi}\n\nI had hoped to be writing to say I'd {work.done}. I haven't, and won't manage to, so it reverts to you.\n\n{bye}"
    opens: [work]
  keeps:
    sender: "{taker.mailbox}"
    thread: confession
    subject: *confession
    body:
      - "{hi}\n\nI came very close to handing back {work.also}, but I'll see it through.\n\n{bye}"
      - "I meant to {work.do} in one sitting, and I've got precisely nowhere. Still my problem and not yours; I just wanted to moan.\n\n{bye}"
      - "{hi}\n\nYou know how something can look like twenty minutes' work from across the room. I had a message half typed saying that you'd have to have {work.also} back. Then I found last year's notes, the fog lifted, and I deleted it, so the job stays with me. I have a new respect for what you do all day.\n\n{bye}"
      - "{work.also} - what a slog. not giving it back though"
      - "{hi}\n\nI had hoped to be writing to say I'd {work.done}. Not yet, but I will, and none of it falls to you.\n\n{bye}"
  inherit:
    sender: "{heir.mailbox}"
    thread: chairs
    subject: [Musical chairs, Latest on this, Sorted it between us, One more change, Keeping you in the picture]
    body:
      - "{hi}\n\nAfter all the toing and froing, I'm the one who will {work.do}.\n\n{bye}"
      - "I have the files open anyway, so I've taken over {work}. Nobody else needs to touch that job.\n\n{bye}"
      - "{hi}\n\nI got talking to {taker.first} in the queue for the microwave and heard the whole saga. It struck me that I did something very similar not long ago and still have my notes, so as of today {work} can be counted as my job and no one else's. My soup had gone cold again by the end of the conversation.\n\n{bye}"
      - "{work.subject} - i've picked this up and will finish it"
      - "{hi}\n\nWherever you last saw {work.also}, the job has come to rest on my desk, and I'm keeping it.\n\n{bye}"
    sets: {holder: heir}
    closes: [work]
  question:
    sender: "{curious.mailbox}"
    thread: who
    subject: [Right person, Point me in the right direction, Lost the thread, Need a name, Whose desk]
    body:
      - "{hi}\n\nWho is actually dealing with {work.also}?\n\n{bye}"
      - "I've some papers that belong with {work}. Whose job is that at the moment?\n\n{bye}"
      - "{hi}\n\nI'm updating the list of who does what, a thankless exercise that goes out of date as I type. I've managed every row but one, where two people gave me two different names with equal confidence. Who has {work.also} now? I thought you'd be copied on enough to know.\n\n{bye}"
      - "who's got {work.also} these days?"
      - "{hi}\n\nWhich of us is going to {work.do}? I only need the name.\n\n{bye}"
    asks: [holder]
courses:
  back-with-a-new-date:
    messages: [ask, take, move, back]
    why: "{taker.first} took the task and handed it back; {asker.first} moved its deadline in between."
  kept:
    messages: [ask, take, move, keeps]
    why: "{taker.first} took the task over and still has it."
  back-as-it-was:
    messages: [ask, take, aim, back]
    why: "{taker.first} handed the task back, and had no say in its deadline."
  back-then-taken-again:
    messages: [ask, take, back, move, inherit]
    why: "{taker.first} handed the task back, and then {heir.first} took it over."
  passed-along:
    messages: [ask, take, move, question, inherit]
    why: "The task went to {taker.first} and then to {heir.first}, who has it now."
