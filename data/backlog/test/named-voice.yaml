# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
skills: [moved_deadline, authority, done_or_withdrawn]
slots:
  asker: colleague()
  pusher: colleague()
  other: colleague()
  work: job()
  first: workday(3, 6)
  second: first.workdays(pick(2, 3, 5, 6))
  third: first.workdays(pick(-2, -1, 4, 7, 8))
  due: first
  voice: pusher
  onlooker: other
items:
  work: {job: work, due: due}
messages:
  ask:
    sender: "{asker.mailbox}"
    subject: ["{work.subject}", "{work.subject}: one for you", "Request: {work.name}", "{work.subject} by {due.short}", Something for your list]
    body:
      - "{hi}\n\nPlease {work.do} by {due.long}.\n\n{bye}"
      - "Your name came out of the hat, I'm afraid. I need you to {work.do}, and {due} is the last day I can use it.\n\n{bye}"
      - "{hi}\n\nI went round to your desk twice before I remembered where you were. Nothing is on fire. I've been working through the loose ends that I'm answerable for, and one of them needs you: could you {work.do} no later than {due.long}? All the background is in the usual folder, and it's less of a slog than it looks. Hope the break has been a proper one.\n\n{bye}"
      - "For {owner.first}: {work.do}.\nWanted by: {due.short}.\nFor: me.\n\n{asker.first}"
      - "{hi}\n\nI'm relying on you for {work.also}. You'd have until {due.us} to {work.do}.\n\n{bye}"
    opens: [work]
  names_pusher:
    sender: "{asker.mailbox}"
    thread: who
    subject: &who_subjects [Who's who on this, Two names, So you aren't surprised, Too many cooks, A bit of background]
    body: &who_bodies
      - "{hi}\n\nOn {work.also}, anything {voice} tells you counts as coming from me. {onlooker} is following along out of interest only.\n\n{bye}"
      - "{onlooker.first} and {voice.first} both have views about {work.also}. Only the second of them has my authority to change what I asked of you.\n\n{bye}"
      - "{hi}\n\nWe had a long and not very fruitful chat about {work.also} over sandwiches. {onlooker.first} had plenty of ideas, as ever, and I said they'd stay ideas. The one thing I did settle is that {voice.first} can decide for me on this, including when it's due and whether it's needed at all. I'll still put my oar in from time to time. The sandwiches were egg, so you missed nothing.\n\n{bye}"
      - "re {work.also} - {voice.first} speaks for me, {onlooker.first} doesn't. just this one job"
      - "{hi}\n\nTo save you wondering later: I turned down {onlooker}'s offer to steer {work.also} with me, and have given {voice} the same say over it that I have.\n\n{bye}"
  names_other:
    sender: "{asker.mailbox}"
    thread: who
    subject: *who_subjects
    body: *who_bodies
    sets: {voice: other, onlooker: pusher}
  move:
    sender: "{asker.mailbox}"
    thread: replan
    subject: [Reshuffling, After this morning's catch-up, My wall planner, Second thoughts, Knock-on effect]
    body:
      - "{hi}\n\nI've given you longer for {work.also}: {second.long}.\n\n{bye}"
      - "The review I was aiming at got cancelled and the next one is later. I still want {work.also}, but by {second} rather than when I said.\n\n{bye}"
      - "{hi}\n\nI finally sat down with a calendar and a pot of tea, and it turns out I'd promised four people four things in the same week. Most of the untangling is my problem. The only bit that reaches you is {work.also}, where my date becomes {second.long}, and the rest is me apologising to people. There's a lesson here that I expect not to learn.\n\n{bye}"
      - "counted the weeks wrong, sorry. {second.short} is my real cut-off for {work.also}"
      - "{hi}\n\nIt seemed unkind to land {work.also} on you so soon after a break, so I'm allowing up to and including {second.us}.\n\n{bye}"
    sets: {due: second}
  push:
    sender: "{pusher.mailbox}"
    thread: push
    subject: &push_subjects [Fitting things in, Looked at the calendar, Date, Order of play, A tweak from me]
    body: &push_bodies
      - "{hi}\n\nLet's make it {third.long} for {work}.\n\n{bye}"
      - "I've been through what else is going on, and I'm putting {work} down for {third} instead.\n\n{bye}"
      - "{hi}\n\nWelcome back, whenever you read this. I spent an hour moving coloured squares around a spreadsheet, which is about as exciting as it gets here. The upshot for you is that I want to have {work} dealt with by {third.long}, in place of the date you've got. The other squares belong to other people and I'll bother them separately.\n\n{bye}"
      - "{work.subject}: {third.short} suits me better, so that's the deadline I'm setting.\n\n{pusher.first}"
      - "{hi}\n\nNew target from me. Your last day to {work.do} is {third.us}.\n\n{bye}"
    sets: {due: third}
  push_without_say:
    sender: "{pusher.mailbox}"
    thread: push
    subject: *push_subjects
    body: *push_bodies
  drop:
    sender: "{voice.mailbox}"
    thread: trim
    subject: &drop_subjects [Pruning, Had a think, Where I've landed, Before you get stuck in, Following on]
    body: &drop_bodies
      - "{hi}\n\nI've decided we can live without {work.also}. Leave it undone.\n\n{bye}"
      - "The more I look at {work.also}, the less point I see, so I'm striking that job off.\n\n{bye}"
      - "{hi}\n\nI tried the old test of asking what would go wrong if we simply didn't, on everything I'm involved in. Most things survived, annoyingly. One that didn't was {work.also}, so my decision is that you needn't touch it, now or later. I then tried the same test on my gym membership, with similar results.\n\n{bye}"
      - "no need to {work.do} after all. my call"
      - "{hi}\n\nAs far as {work.also} goes, consider yourself released. I'm taking it out of the plan for good.\n\n{bye}"
    closes: [work]
  drop_without_say:
    sender: "{onlooker.mailbox}"
    thread: trim
    subject: *drop_subjects
    body: *drop_bodies
courses:
  named:
    messages: [ask, names_pusher, move, push]
    why: "{asker.first} moved the deadline, and {pusher.first}, named to speak for them, moved it again."
  not-named:
    messages: [ask, names_other, move, push_without_say]
    why: "{asker.first}'s new date stands, because {other.first} was named and {pusher.first} was not."
  named-then-dropped:
    messages: [ask, move, names_pusher, push, drop]
    why: "{pusher.first}, named to speak for {asker.first}, moved the deadline and then withdrew the request."
  dropped-by-the-other:
    messages: [ask, names_other, move, push_without_say, drop]
    why: "{other.first}, named to speak for {asker.first}, withdrew the request; {pusher.first} has no say in it."
  all-talk:
    messages: [ask, names_other, push_without_say, drop_without_say]
    why: "{pusher.first} was never named, so can neither move nor withdraw {asker.first}'s request."
