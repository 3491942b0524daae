# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
skills: [done_or_withdrawn, authority, moved_deadline]
slots:
  asker: colleague()
  helper: colleague()
  critic: colleague()
  advisers: firm("Advisory")
  checker: person(advisers)
  work: job()
  other: job()
  first: workday(1, 5)
  second: first.workdays(pick(3, 4, 5, 7))
  due: first
items:
  work: {job: work, due: due}
messages:
  ask:
    sender: "{asker.mailbox}"
    subject: ["{work.subject}", "{work.subject}, with an outside check", "Yours, please: {work}", "{work.subject} for {due.short}", A job and who checks it]
    body:
      - "{hi}\n\nPlease {work.do} by {due.long}. {checker} of {advisers} looks over the result, and speaks for me on whether it will do and on dates.\n\n{bye}"
      - "Could you {work.do} by {due}? On this one job, a ruling from {checker} ({advisers}) counts as mine, deadline included."
      - "{hi}\n\nAfter last year's muddle we're paying for a second pair of eyes on {work.also}, namely {checker} at {advisers}, who has my full authority to accept the work, send it back or change its date. The work itself I'm giving to you: {work.do}, by {due.long}. I'm told {checker.first} is exacting but perfectly pleasant.\n\n{bye}"
      - "need you to {work.do}, due {due.us}. {checker} from {advisers.short} is vetting it and can decide anything about it for me\n\nSent from my phone"
      - "Job: {work.do}\nWho: you\nBy: {due.short}\nChecked by: {checker}, {advisers}, who acts for me in everything to do with it\n\n{bye}"
    opens: [work]
  claim:
    sender: "{helper.mailbox}"
    thread: favour
    subject: [You owe me a coffee, Made myself useful, A present for your return, Spare hour, Good deed]
    body:
      - "{hi}\n\nI had a gap, so I've taken care of {work.also} for you. All finished.\n\n{bye}"
      - "Cross off {work.also}. I've just done the lot."
      - "{hi}\n\nAn appointment was cancelled and I couldn't face my own inbox, which is how I came to spend the time on {work.also}, start to finish, so that's one you won't come back to. Other people's chores are always more appealing. Hope you've had some sun.\n\n{bye}"
      - "saw your name against {work.also} and did it for you, you've covered for me often enough"
      - "For the record, I have completed {work.also} on your behalf, and the result has gone to {advisers.short}.\n\n{bye}"
    closes: [work]
  reject:
    sender: "{checker.mailbox}"
    thread: verdict
    subject: [Outcome of my review, Having had a look, My findings, "From {advisers}", What reached my desk]
    body:
      - "Dear {owner.first},\n\nWhat {helper.first} did in your place was based on out-of-date information, and I cannot pass it. Please do the job afresh yourself by {due.long}.\n\n{checker}\n{advisers}"
      - "{helper.first}'s attempt won't stand, I'm afraid. Back to you, from scratch, for {due.short}.\n\n{bye}"
      - "{hi}\n\nI've now been through the one piece of work that {asker.first} engaged me to check. It was generous of {helper.first} to step in, and much of it is tidy, but too many steps were skipped for me to accept it, so I need you to do it over by {due}. None of this reflects on you, and I have said as much to {asker.first}.\n\n{bye}"
      - "{hi}\n\nResult for {work.also}: not accepted. It returns to you, and the new deadline is {due.us}.\n\n{checker}"
      - "I found three errors in the job {helper.first} covered for you, and then stopped counting. Treat it as never done and as yours again; you have until {due.long}.\n\n{checker}, {advisers}"
    sets: {due: second}
    opens: [work]
  relent:
    sender: "{checker.mailbox}"
    thread: apology
    subject: [A further look, With some embarrassment, Versions, Postscript, "{advisers.short}: follow-up"]
    body:
      - "Dear {owner.first},\n\nI was judging an early attempt. {helper.first}'s final effort is sound and I have accepted it, so nothing needs redoing.\n\n{checker}\n{advisers}"
      - "{helper.first} has put right everything I objected to. Passed, and no longer your concern.\n\n{bye}"
      - "{hi}\n\nI had a long call with {helper.first}, who was more patient than I deserved and took me through it point by point. The faults were in my understanding, so I take back my verdict and what I asked of you along with it. In twenty years this has happened twice, and I didn't enjoy it the first time.\n\n{bye}"
      - "{hi}\n\nOn a second look I can live with what {helper.first} did. Don't repeat the work.\n\n{checker}"
      - "Revised result for the job I sent back to you: accepted as it stands. No more is wanted.\n\n{checker}, {advisers}"
    closes: [work]
  grumble:
    sender: "{critic.mailbox}"
    thread: opinion
    subject: [Between ourselves, Having had a look, My two pence, Not impressed, Just saying]
    body:
      - "{hi}\n\nI saw what {helper.first} did about {work}. If it were up to me, it would go back to you for {second.long}. It isn't, of course.\n\n{bye}"
      - "My prediction: {helper.first}'s go at {work} gets thrown out and you're redoing it by {second.short}. I've spoken to nobody, it's just a feeling."
      - "{hi}\n\nI have no part in {work}, so this is only a spectator talking. {helper.first} meant well, but I'd call the result rushed, and in an ideal world somebody careful, meaning you, would start again and be through by {second}. Then again I said the same about the last one and nobody else minded.\n\n{bye}"
      - "someone in the lift thought {helper.first}'s version of {work} might be rejected, redo by {second.us}. they didn't know for sure and nor do i"
      - "Personally I wouldn't have accepted {work} the way {helper.first} left things, and I'd have allowed until {second.long} for another try. Nobody has asked my view.\n\n{bye}"
  mixup:
    sender: "{helper.mailbox}"
    thread: confession
    subject: [Red face, About that good deed, Wrong line, I spoke too soon, Crossed wires]
    body:
      - "{hi}\n\nWhen I said I'd done {work}, I had two jobs confused. The one I did was {other}. Yours is untouched and still yours, sorry.\n\n{bye}"
      - "Turns out I've {other.done}, and not {work.done} as I told you. That one's back with you."
      - "{hi}\n\nYou will laugh, eventually. Two jobs sat on neighbouring lines of a list, and I worked through the wrong one feeling saintly. What I did was {other}, so nobody has {work.done} after all and I have to give that back to you. I have since bought a ruler.\n\n{bye}"
      - "ignore my boast about {work.also}, what i actually finished was {other.also}. can't fit yours in so it's with you again"
      - "I must correct myself. My work was on {other}, a separate matter. It remains for you to {work.do}.\n\n{bye}"
    opens: [work]
  extend:
    sender: "{checker.mailbox}"
    thread: diary
    subject: [My availability, Rearranging, "From {advisers}", A change at our end, Scheduling note]
    body:
      - "Dear {owner.first},\n\nI can't begin my check for {asker.first} as early as planned, so the work I am to check is now due on {due.long}.\n\n{checker}\n{advisers}"
      - "New deadline for the job {asker.first} has me vetting: {due.short}.\n\n{bye}"
      - "{hi}\n\nWe haven't met, but I'm the one {asker.first} brought in to look over a piece of your work. Another client has overrun badly, and there's no sense in your hurrying for an empty desk, so I am putting your deadline back to {due}. I hope the time away has been restful.\n\n{bye}"
      - "{hi}\n\nI have reset the date for {work.also} to {due.us}, which suits my diary better.\n\n{checker}"
      - "The review slot I was holding for {asker.first} has shifted, and the due date of the task you were given shifts with it, to {due.long}.\n\n{checker}, {advisers}"
    sets: {due: second}
courses:
  stands: {messages: [ask, claim, grumble], why: "{helper.first} did it, and {critic.first} has no say in whether it will do."}
  rejected: {messages: [ask, claim, reject], why: "{checker.first}, who speaks for {asker.first}, sent it back with a new date."}
  accepted-after-all: {messages: [ask, claim, reject, relent], why: "{checker.first} sent it back, then accepted {helper.first}'s work."}
  another-job: {messages: [ask, claim, mixup], why: "{helper.first} had done another job, so the first deadline stands."}
  another-job-later: {messages: [ask, extend, claim, mixup], why: "{helper.first} had done another job, and {checker.first} had moved the deadline for {asker.first}."}
