# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
skills: [conditional, done_or_withdrawn, moved_deadline]
slots:
  asker: colleague()
  helper: colleague()
  marker: colleague()
  work: job()
  other: job()
  first: workday(2, 7)
  second: first.workdays(pick(2, 3, 4, 6))
  due: first
items:
  work: {job: work, due: due}
messages:
  arrange:
    sender: "{asker.mailbox}"
    subject: ["{work.subject}: a fallback", "You're first reserve for {work}", "{work.subject}, just in case", "Plan B for {work}", Possibly one for you]
    body:
      - "{hi}\n\nI've asked {helper.first} to {work.do}. If that hasn't happened by the time {marker.first} has {other.done}, the job passes to you, due {due.long}. Otherwise there is nothing for you here.\n\n{bye}"
      - "{helper.first} gets first go at {work}, until the moment {marker.first} finishes {other}. If it's still undone at that point, and only then, please {work.do} yourself by {due}."
      - "{hi}\n\nI hope this never troubles you. I like to tick off {work} and {other} together, the first from {helper.first} and the second from {marker.first}, and last time I was left holding one and waiting for the other. So here is the deal: should {marker.first} finish while {helper.first} still hasn't, you take over from {helper.first} and {work.do} by {due.long}. Until that happens, keep it off your list and think of nicer things.\n\n{bye}"
      - "backup plan: it's {helper.first}'s job to {work.do}, but if it's still undone when {marker.first} has {other.done} it becomes yours. deadline for you would be {due.us}\n\nSent from my phone"
      - "Dear {owner.first},\n\n{helper} has undertaken to {work.do} before {marker} completes {other}. Should {helper.first} miss that point, responsibility transfers to you without further notice, with a deadline of {due.short}.\n\n{asker}"
  sign:
    sender: "{marker.mailbox}"
    thread: aside
    subject: [Surfacing, Why I've been so quiet, Hello from a tidy desk, Small victories, Postcard in reverse]
    body:
      - "{hi}\n\nSorry I never wished you a good break. I had my head down in {other.also}, which I've now finished, and I'm rediscovering daylight.\n\n{bye}"
      - "Treating myself to a bun, having seen off {other.also} at last. Hope the weather is holding for you."
      - "{hi}\n\nYou aren't missing much. It has rained, somebody brought in a cake of uncertain flavour, and I have been poor company all round. That should improve now that I've put {other.also} to bed, every last bit, because I may even take a lunch hour. I tried the walk you told me about, by the way, and got lost twice.\n\n{bye}"
      - "that tip you once gave me about doing the dull part first works! used it on {other.also}, all finished now"
      - "{hi}\n\nYou bet me that I'd still be on {other.also} when you got back. I completed the whole thing just now, so I shall be insufferable.\n\n{bye}"
  undone:
    sender: "{helper.mailbox}"
    thread: chat
    subject: [News from the ranch, Greetings from the desk, Catching my breath, Bits of gossip, One of those spells]
    body:
      - "{hi}\n\nHope you're resting. It's been one interruption after another here, and I never did make a start on {work.also}. On the bright side, I found my umbrella.\n\n{bye}"
      - "Things I have managed since you left: a haircut. Things I have not: {work.also}."
      - "{hi}\n\nI finally read the novel you mentioned, and you were right about the ending. I wish I could claim to have been as diligent in working hours, but I've left {work.also} exactly where I found that particular job, untouched, and I see no prospect of getting to it. The sequel is supposed to be worse, so naturally I've bought it.\n\n{bye}"
      - "saw {marker.first} looking smug just now. all right for some, i haven't got anywhere with {work.also} and won't now"
      - "{hi}\n\nI'd have written sooner, but I've been keeping a low profile, what with {work.also} still not done and me out of excuses. Enjoy the rest of your break.\n\n{bye}"
    opens: [work]
  done:
    sender: "{helper.mailbox}"
    thread: chat
    subject: [News from the ranch, Greetings from the desk, Catching my breath, Bits of gossip, One of those spells]
    body:
      - "{hi}\n\nHope you're resting. It's been one interruption after another here, though I did get {work.also} out of the way before {marker.first} had finished, and merely forgot to say. I've also found my umbrella.\n\n{bye}"
      - "Things I have not managed since you left: a haircut. Things I have, ahead of {marker.first} and with no fanfare: {work.also}."
      - "{hi}\n\nI finally read the novel you mentioned, and you were right about the ending. I only had the leisure because I'd polished off {work.also} while {marker.first} was still toiling, a fact I have only this minute thought to tell {asker.first}. The sequel is supposed to be worse, so naturally I've bought it.\n\n{bye}"
      - "saw {marker.first} looking smug just now. no idea why, i was through with {work.also} first, all done, i just don't go on about it"
      - "{hi}\n\nI'm a terrible correspondent. I completed {work.also} in good time, for instance, and then left the note saying so in my drafts. Enjoy the rest of your break.\n\n{bye}"
    closes: [work]
  presumed:
    sender: "{asker.mailbox}"
    body:
      - "{hi}\n\n{marker.first} has finished and I've heard nothing from {helper.first}, so this is yours now, by the date I gave.\n\n{bye}"
      - "Fallback triggered, I'm afraid. Please {work.do} by {due.short}."
      - "{hi}\n\nI had hoped not to be writing this. {marker.first} came by, all done and very pleased about it, and I went looking for the matching news from {helper.first} and found none. So it comes to you as described, for {due.long}. Sorry, it's a poor welcome home.\n\n{bye}"
      - "{marker.first} done, no sign of anything from {helper.first}. over to you, same deadline"
      - "As far as I can see {helper.first} has missed the cut-off, since {marker.first} is through. That leaves you to {work.do}, by {due}.\n\n{bye}"
    opens: [work]
  move:
    sender: "{asker.mailbox}"
    thread: dates
    subject: [Diary shuffle, A little slack, Looking at my calendar, Redrawn timetable, Later than I said]
    body:
      - "{hi}\n\nThe date I gave you for {work.also} was tighter than it had to be. Read it as {due.long}; the rest stands as I've put it.\n\n{bye}"
      - "For {work.also}, swap the deadline I gave you for {due.short}. No other change."
      - "{hi}\n\nI spent an hour with a wall planner and three colours of pen, and most things stayed where they were. The one that touches you is {work.also}, where your date becomes {due.long}, on the same terms as before. The green pen has since given out.\n\n{bye}"
      - "same arrangement on {work.also}, but your date is {due.us} instead"
      - "An appointment of mine was cancelled, which lets me push your deadline for {work.also} out to {due}.\n\n{bye}"
    sets: {due: second}
  drop:
    sender: "{asker.mailbox}"
    thread: rethink
    subject: [Second thoughts, After all that, Trimming my list, A lighter load, Talked it through]
    body:
      - "{hi}\n\nI've found I can get by without {work.also}, so neither you nor {helper.first} need bother.\n\n{bye}"
      - "Let {work.also} go. I no longer have a use for any of it."
      - "{hi}\n\nI was explaining to someone why I'd been making such a fuss, and halfway through I couldn't remember either. The upshot is that I'm not asking anyone for {work.also} any more, you included. A humbling sort of day.\n\n{bye}"
      - "got impatient and saw to {work.also} myself, you're off the hook"
      - "My reason for wanting {work.also} has gone away, and my request goes with it. Apologies for the runaround.\n\n{bye}"
    closes: [work]
courses:
  missed: {messages: [arrange, sign, undone], why: "{helper.first} had not done it when {marker.first} finished, so it fell to the owner."}
  missed-and-moved: {messages: [arrange, sign, move, undone], why: "{helper.first} had not done it when {marker.first} finished, and {asker.first} moved the owner's deadline."}
  in-time: {messages: [arrange, sign, done], why: "{helper.first} did it in time, so it never fell to the owner."}
  done-unseen: {messages: [arrange, presumed, done], why: "{asker.first} passed it to the owner, but {helper.first} had done it."}
  dropped: {messages: [arrange, presumed, move, drop], why: "It fell to the owner, and then {asker.first} no longer needed it."}
