# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
skills: [handover, authority, answered_elsewhere]
slots:
  asker: colleague()
  ana: colleague()
  ben: colleague()
  curious: colleague()
  work: job()
  first: workday(1, 6)
  second: first.workdays(pick(2, 3, 4, 5))
  due: first
  holder: ben
items:
  work: {job: work, due: due}
facts:
  holder:
    question: who has {work} now
    value: "{holder}"
    # A good reply may say whom the holder took it from, so that person is no decoy.
    decoys: ["{ana}"]
    say: "{holder} has it now."
messages:
  ask:
    sender: "{asker.mailbox}"
    subject: ["{work.subject}", "{work.subject} needs an owner", "Putting you down for {work}", "{work.subject}, {due.short}", This one has your name on it]
    body:
      - "{hi}\n\nPlease {work.do} by {due.long}. If somebody else takes it on, that's fine by me.\n\n{bye}"
      - "I need someone to {work.do} by {due}, and that someone is you."
      - "{hi}\n\nI raised {work.also} with a roomful of people and have never seen so many take an interest in their shoes. {ana.first} and {ben.first} both made noises, but neither said yes, so I'm asking you: please {work.do} by {due.long}. Such are the perils of being away when things are handed out.\n\n{bye}"
      - "yours i'm afraid: {work.do}. due {due.us}\n\nSent from my phone"
      - "Dear {owner.first},\n\nKindly {work.do} on your return. I require this by {due.short}.\n\n{asker}"
    opens: [work]
  ana_assumes:
    sender: "{ana.mailbox}"
    thread: ana
    subject: [You can probably relax, I think you're covered, One off your plate, In good hands, Picked up]
    body:
      - "{hi}\n\nI nearly volunteered for {work.also}, but I have the impression that {ben.first} has taken that off you, so I've left it alone.\n\n{bye}"
      - "Pretty sure {ben.first} is doing {work.also} for you. I'm not, anyway."
      - "{hi}\n\nI hope you aren't reading this on a beach. In case you've been fretting about {work.also}, I saw {ben.first} walk past with a folder and a purposeful look, and I take that to mean the job has found a new home. I haven't asked, and I've done nothing about it myself. It's lovely and quiet here without you.\n\n{bye}"
      - "not me on {work.also} btw, i assume {ben.first} grabbed it"
      - "My understanding, at second hand, is that {ben.first} will be relieving you of {work.also}. I have stayed out of it for that reason.\n\n{bye}"
  ben_assumes:
    sender: "{ben.mailbox}"
    thread: ben
    subject: [Sounds like you're in luck, Covered I believe, Kind colleagues, Someone's on it, Before you ask]
    body:
      - "{hi}\n\nI'd have offered to help with {work}, only I believe {ana.first} got there first. So I haven't touched it.\n\n{bye}"
      - "{ana.first} must have taken {work} by now, surely. I haven't."
      - "{hi}\n\nYou have good friends here. When {work.also} came up, {ana.first} gave a sort of nod, or possibly a sneeze, and I've been working on the basis that it was an offer. That's why I never took the job on myself. We haven't spoken since, as we keep missing each other on the stairs.\n\n{bye}"
      - "think {ana.first} has {work}? never did myself, whatever you've heard"
      - "For the avoidance of doubt, I have not taken over {work}. I expect {ana.first} has, though I've not been told so.\n\n{bye}"
  take:
    sender: "{ben.mailbox}"
    thread: offer
    subject: [One off your plate, Making myself useful, Leave it with me, Picked up, I have some room]
    body:
      - "{hi}\n\nI'm taking {work.also} off you, as of now. {asker.first} knows.\n\n{bye}"
      - "You can count {work.also} as mine from today."
      - "{hi}\n\nSomething of mine was cancelled, and I've found that I don't cope well with free time. Rather than reorganise my drawers again I have told {asker.first} that I'll do {work.also} in your place, so that's settled. You once drove me to the station in a storm, and I haven't forgotten.\n\n{bye}"
      - "decided to just take {work.also} myself. off your list, on mine"
      - "This is to say that I have now assumed responsibility for {work.also}, in your stead.\n\n{bye}"
    sets: {holder: ben}
    closes: [work]
  relay:
    sender: "{ana.mailbox}"
    thread: swap
    subject: [Pass the parcel, A swap, Changing hands, So you know where it is, Small reshuffle]
    body:
      - "{hi}\n\n{ben.first} ran short of time, so I've taken over {work}. It's with me now.\n\n{bye}"
      - "{ben.first} and I have done a trade, and I came away with {work.also}."
      - "{hi}\n\nI found {ben.first} staring at a to-do list in a way that worried me. We had a cup of tea, and the outcome is that the job {ben.first} took from you, {work.also}, has passed to me entirely. I also seem to have agreed to look after a cat. I'm not sure how either happened.\n\n{bye}"
      - "{work} = me now, not {ben.first}. we agreed it just now"
      - "By arrangement with {ben.first}, who steps aside, I am the one who will {work.do}.\n\n{bye}"
    sets: {holder: ana}
    closes: [work]
  back:
    sender: "{ana.mailbox}"
    thread: sorry
    subject: [Bit off too much, Full circle, With apologies, Eyes bigger than diary, Changing hands again]
    body:
      - "{hi}\n\nI can't manage {work.also} after all, and nor can {ben.first}, so I'm returning the job to you, not started.\n\n{bye}"
      - "Sorry: what I took from {ben.first}, {work.also}, is yours again."
      - "{hi}\n\nThis is awkward. I thought {ben.first} was still doing the bulk of {work.also}, {ben.first} quite rightly thought I was, and between us we have achieved nothing. As the last one holding it I'm handing it back to you, since neither of us has the hours. We are both avoiding {asker.first} in the corridor.\n\n{bye}"
      - "have to give {work} back to you, got nowhere with it. {ben.first} can't take it either"
      - "I regret that I must step down from {work.also}. The task reverts to you, with whatever deadline {asker.first} last set.\n\n{bye}"
    opens: [work]
  move:
    sender: "{asker.mailbox}"
    to: ["{owner.email}", "{ana.email}", "{ben.email}"]
    thread: dates
    subject: [To whom it concerns, A few more days, Revised finish line, Date change for one of you, Slight reprieve]
    body:
      - "All,\n\nWhoever has {work.also}: I now need that by {due.long}.\n\n{bye}"
      - "The deadline for {work.also} becomes {due.short}. I'm not changing who does it."
      - "Hello all,\n\nI'm writing to the three of you because it saves thinking. The person waiting for {work.also} has put off our chat, so I can let the date slide to {due.long}, and no further. Two of you may now go back to what you were doing.\n\n{bye}"
      - "new date for {work.also} is {due.us}, goes for whichever of you has it"
      - "I have extended the time allowed for {work.also} until {due}. Everything else is unaltered.\n\n{asker}"
    sets: {due: second}
  question:
    sender: "{curious.mailbox}"
    thread: query
    subject: [Who do I talk to, Looking for the right person, Whose is it, Just a name, Going round in circles]
    body:
      - "{hi}\n\nWho is actually doing {work} now?\n\n{bye}"
      - "Whose name should I put against {work.also}?"
      - "{hi}\n\nI have a small thing to pass on to whoever is handling {work.also}, and I've now been sent to three desks, one of which was empty and one of which was my own. Who has that job at the moment you read this? I reckon you're the one person everybody will have told.\n\n{bye}"
      - "who's ended up with {work}? just need the name"
      - "Dear {owner.first},\n\nWhich colleague is currently responsible for {work.also}? I hear conflicting accounts.\n\n{curious}"
    asks: [holder]
  answered:
    sender: "{asker.mailbox}"
    to: ["{curious.email}"]
    cc: ["{owner.email}"]
    thread: cover
    subject: [The person you want, Heard you were looking, End of the trail, Name for you, To save you asking round]
    body:
      - "{curious.first}, it's {holder} you want for {work}.\n\n{bye}"
      - "You asked {owner.first} who has {work.also}. {holder.first} does."
      - "{curious.first},\n\nI gather you've been on quite a tour. I had to draw myself a diagram, but {holder.first} has ended up with {work}, and told me so in person. I'm copying {owner.first}, who would otherwise have to work it out as well.\n\n{bye}"
      - "{curious.first} - {holder.first} has {work.also} now"
      - "In reply to your enquiry to {owner.first}: the person who will {work.do} is {holder}.\n\n{asker}"
    settles: [question]
courses:
  nobody: {messages: [ask, ana_assumes, move, ben_assumes], why: "{ana.first} and {ben.first} each only thought that the other had it; {asker.first} moved the deadline."}
  taken-at-last: {messages: [ask, ana_assumes, ben_assumes, question, take], why: "After the muddle, {ben.first} really took it."}
  passed-on: {messages: [ask, ana_assumes, take, question, relay], why: "{ben.first} took it, and {ana.first} took it from {ben.first}."}
  passed-on-answered: {messages: [ask, take, question, relay, answered], why: "{ana.first} has it, as {asker.first} has told {curious.first}."}
  handed-back: {messages: [ask, take, move, relay, back], why: "It went to {ben.first}, to {ana.first} and back to the owner, and {asker.first} moved the deadline meanwhile."}
