skills: [dependency, moved_deadline, authority, answered_elsewhere]
slots:
  asker: colleague()
  finisher: colleague()
  other: colleague()
  curious: colleague()
  work: job()
  prior: job()
  # The gap is never as long as a slip, so no superseded due date is also a finishing date.
  gap: pick(2, 3)
  more: pick(4, 5)
  planned: workday(1, 3)
  slipped: planned.workdays(pick(4, 5, 6))
  first_due: planned.workdays(gap)
  slipped_due: slipped.workdays(gap)
  due: first_due
items:
  work: {job: work, due: due}
  prior: {job: prior}
facts:
  due:
    question: when {work} is due
    value: "{due}"
    decoys: ["{first_due}", "{slipped_due}"]
    say: That is due on {due.long}.
messages:
  ask:
    sender: "{asker.mailbox}"
    subject: ["{work.subject}", "{work.subject} - you're second in the relay", "Timing for {work}", "Your part: {work}", "{work.subject}, following on from {finisher.first}"]
    body:
      - "{hi}\n\nPlease {work.do}; it's on your list as of now. The deadline is {gap} working days after the finish date for {prior}, and moves if that does. {finisher.first} is doing that and has set {planned.long}.\n\n{bye}"
      - "firm job for you: {work.do}. due {gap} working days after the finish date for {prior}, wherever that ends up. {finisher.first} owns that one and currently says {planned.short}"
      - "{hi}\n\nI have drawn the plan as a row of dominoes, and you are the second. You can start whenever you like, as it's going ahead regardless: please {work.do}, and be done {gap} working days after the finish date for {prior}. That one belongs to {finisher.first}, who has it down for {planned}; if that date shifts, yours shifts with it. The drawing is on my wall and has been mistaken for a fence.\n\n{bye}"
      - "Dear {owner.first},\n\nYou are to {work.do}, and this is a definite assignment. It falls due {gap} working days after the completion date for {prior}, as scheduled from time to time by whoever has that job. At present that is {finisher}, and the date is {planned.long}.\n\n{asker}"
      - "{finisher.first} is in charge of {prior} and plans to finish on {planned.us}. Your job, starting now, is to {work.do}, and your deadline always sits {gap} working days behind that finish date.\n\n{bye}"
    opens: [work]
  slip:
    sender: "{finisher.mailbox}"
    thread: progress
    subject: [Running behind, Where I've got to, Slower than hoped, An honest estimate, Progress of a sort]
    body:
      - "{hi}\n\nI've had to move my finish date for {prior.also} to {slipped.long}.\n\n{bye}"
      - "{prior.also}: now finishing {slipped.short}, sorry all"
      - "{hi}\n\nI am writing to a few people at once so that I need only be embarrassed once. What looked like a molehill has turned out to have a mountain underneath it, and I will now be finishing {prior.also} on {slipped}. No help is needed, only patience. I have stopped saying that anything will be straightforward, at work or at home.\n\n{bye}"
      - "Dear {owner.first},\n\nPlease note that I have rescheduled the completion of {prior.also} for {slipped.long}.\n\n{finisher}"
      - "The quiet day I'd saved for {prior.also} got cancelled. I'm still doing it, but {slipped.us} is when I'll be through.\n\n{bye}"
    sets: {due: slipped_due}
  slip_again:
    sender: "{finisher.mailbox}"
    thread: worse
    subject: [Me again, Optimism was misplaced, Another revision, Not my finest month, Further to my confession]
    body:
      - "{hi}\n\nAdd another {more} working days to the last date I gave for {prior}.\n\n{bye}"
      - "{prior} - slipping again, by {more} working days on top of the last slip"
      - "{hi}\n\nThere is a law that everything takes longer than you expect, even when you allow for the law, and I am its leading exhibit. My finish date for {prior} goes back a further {more} working days from the revised one. I have bought a tin of toffees for anyone who wants to come and look disappointed in person.\n\n{bye}"
      - "Dear {owner.first},\n\nI regret that I will complete {prior} {more} working days later than stated in my previous revision.\n\n{finisher}"
      - "Even my new date for {prior} was too brave. I've set it {more} working days later still.\n\n{bye}"
    sets: {due: slipped_due.workdays(more)}
  pass_on:
    sender: "{finisher.mailbox}"
    thread: progress
    subject: [Passing the baton, New hands, A swap between us, Not me any more, Changing drivers]
    body:
      - "{hi}\n\n{other} has taken over {prior.also} from me, and sets its finish date from now on. {asker.first} is happy with that.\n\n{bye}"
      - "{prior.also} - gone to {other.first}, timetable and all, with {asker.first}'s blessing"
      - "{hi}\n\nAfter some haggling, conducted mainly in biscuits, I have done a trade. {other.first} now has {prior.also} and the say on when that gets finished, which {asker.first} has agreed to. I think I came out ahead, but so does {other.first}, and one of us is going to be disappointed.\n\n{bye}"
      - "Dear {owner.first},\n\nWith {asker.first}'s agreement, responsibility for {prior.also}, including its schedule, has passed from me to {other}.\n\n{finisher}"
      - "I wasn't getting anywhere with {prior.also}, so {asker.first} and I have handed that to {other.first}, whose dates are the ones to go by.\n\n{bye}"
  new_date:
    sender: "{other.mailbox}"
    thread: estimate
    subject: [Having had a look, My reckoning, A realistic date, Bigger than it seemed, Taking stock]
    body:
      - "{hi}\n\nI will finish {prior} on {slipped.long}, which is later than {finisher.first} had planned.\n\n{bye}"
      - "new finish date for {prior}: {slipped.short}"
      - "{hi}\n\nI have now read {finisher.first}'s notes, some of which are on the back of a menu. There is more to do than I was led to believe, so I am setting {slipped} as the day I finish {prior}. The menu looks rather good, as it happens, and I may try the place.\n\n{bye}"
      - "Dear {owner.first},\n\nI have fixed {slipped.long} as the completion date for {prior}.\n\n{other}"
      - "No way can I match {finisher.first}'s date for {prior}. I've made it {slipped.us}.\n\n{bye}"
    sets: {due: slipped_due}
  guess:
    sender: "{other.mailbox}"
    thread: estimate
    subject: [My prediction, Call me a cynic, From the sidelines, I'll believe it when I see it, Place your bets]
    body:
      - "{hi}\n\nI can't see {finisher.first} finishing {prior.also} before {slipped.long}. That's only my impression.\n\n{bye}"
      - "my money's on {slipped.short} for {prior.also}, whatever {finisher.first} says"
      - "{hi}\n\nI walked past {finisher.first}'s desk this morning and could barely see the top of a head behind the paper. I didn't like to interrupt, but I'd guess that {prior.also} won't be finished until {slipped}. I am usually right about these things, apart from the times when I have been spectacularly wrong.\n\n{bye}"
      - "Dear {owner.first},\n\nAlthough I am not involved, I am privately assuming {slipped.long} for the completion of {prior.also}.\n\n{other}"
      - "Somebody was saying {prior.also} might slide to {slipped.us}. Not {finisher.first}, I should add.\n\n{bye}"
  question:
    sender: "{curious.mailbox}"
    thread: when
    subject: [Next in line, Planning around you, A date for my chart, Downstream of you, Working out my month]
    body:
      - "{hi}\n\nWhat date is your deadline for {work.also}?\n\n{bye}"
      - "when's {work.also} due? actual date pls, not a formula"
      - "{hi}\n\nI tried to get this out of {asker.first} and was given a short lecture on how everything depends on everything else. I am a simple soul with a paper diary. On what date does your work on {work.also} fall due? I shall write it in pencil, having learnt that much at least.\n\n{bye}"
      - "Dear {owner.first},\n\nSome plans of mine follow on from {work.also}. What is the due date for that, as matters stand?\n\n{curious}"
      - "I have a blank next to {work.also} where the deadline should be. Which date goes there?\n\n{bye}"
    asks: [due]
  taken_over:
    sender: "{finisher.mailbox}"
    to: ["{curious.email}"]
    cc: ["{owner.email}"]
    thread: amends
    subject: [Making amends, Both halves, Least I can do, "What you asked {owner.first}", Keeping it in one place]
    body:
      - "{curious.first},\n\nSince the delay is mine, I've taken {work} off {owner.first}. You asked for the deadline: it's {due.long}.\n\n{bye}"
      - "{curious.first} - {work}, due {due.short}. I'm doing that now instead of {owner.first}"
      - "Hi {curious.first},\n\nI hear that you have been trying to get a date out of somebody on leave, which shows spirit. The deadline for {work} now works out at {due}, and I have taken that job over from {owner.first}, as it seemed unfair to make anyone else live with my timekeeping. My halo is on order.\n\n{bye}"
      - "Dear {curious.first},\n\nI have relieved {owner.first} of {work} and will do it myself. In answer to your enquiry, the due date is {due.long}.\n\n{finisher}"
      - "The date you wanted for {work} is {due.us}, {curious.first}. {owner.first}, that one's mine now, so cross it off.\n\n{bye}"
    closes: [work]
    settles: [question]
  drop:
    sender: "{asker.mailbox}"
    thread: end
    subject: [Too late to be useful, Cutting the chain, Knock-on effect, Cutting our losses, The moment has passed]
    body:
      - "{hi}\n\nWith the delay on {prior}, there's no point in the job I gave you to follow it. Leave that undone.\n\n{bye}"
      - "{finisher.first}'s new date is too late for me, so I'm dropping {work.also} altogether"
      - "{hi}\n\nI have pushed the boxes around my plan until the paper wore through, and there is no arrangement that works. So I have given up on {work.also}, and you are released. {finisher.first} is carrying on with the other part for its own sake. I am going for a walk round the block to mourn.\n\n{bye}"
      - "Dear {owner.first},\n\nIn view of the slippage, I no longer require the task of yours whose deadline was counted from {prior}.\n\n{asker}"
      - "I've found a way round that doesn't involve {work.also}, so I won't be needing that from you at any date.\n\n{bye}"
    closes: [work]
courses:
  slipped-twice: {messages: [ask, slip, question, slip_again], why: "{finisher.first}'s finish slipped twice, and the deadline follows it."}
  new-hands: {messages: [ask, question, pass_on, new_date], why: "{other.first} took over the earlier job and set a later finish, which the deadline follows."}
  only-a-guess: {messages: [ask, guess, question], why: "{other.first} only guessed at a slip, so the first date stands."}
  taken-over: {messages: [ask, question, slip, taken_over], why: "{finisher.first} took the task over and answered the question."}
  dropped: {messages: [ask, slip, drop], why: "{asker.first} dropped the task after the slip."}
