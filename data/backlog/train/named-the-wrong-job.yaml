skills: [done_or_withdrawn, moved_deadline, authority]
slots:
  asker: colleague()
  other: colleague()
  named: job()
  meant: job()
  first: workday(1, 6)
  slip: pick(2, 3, 4, 5)
  due: first
items:
  named: {job: named, due: due}
  meant: {job: meant, due: due}
messages:
  ask:
    sender: "{asker.mailbox}"
    subject: ["{named.subject}", "{named.subject} - one for you", "On your return: {named}", "Request: {named}", "{named.subject}, please"]
    body:
      - "{hi}\n\nWould you {named.do} by {due.long}, please.\n\n{bye}"
      - "pls {named.do} - need it {due.short}\n\nSent from my phone"
      - "{hi}\n\nI hope the break is doing you good. I'm working down a long list with half an eye on the clock, so forgive the lack of small talk. Your name came up against one line: I need you to {named.do}, and the last day for that is {due}. Nothing exotic, just the usual way. It has rained here every day since you left, so you chose your moment well.\n\n{bye}"
      - "Dear {owner.first},\n\nI am writing about {named.also}. Please {named.do}; I require this no later than {due.long}.\n\n{asker}"
      - "I've put you down to {named.do}. Deadline: {due.us}.\n\n{bye}"
      - "{hi}\n\nA small one for the pile: {named.also}. I need you to {named.do}, and {due.short} is my cut-off.\n\n{bye}"
    opens: [named]
  swap:
    sender: "{asker.mailbox}"
    thread: swap
    subject: [Crossed wires, Wrong line of my list, That came out wrong, Fingers faster than brain, What I should have said]
    body:
      - "{hi}\n\nI wrote to you about {named.also}, and that was the wrong job altogether. What I need instead is for you to {meant.do}. Same deadline.\n\n{bye}"
      - "argh. didn't mean {named.also} at all, meant {meant}. pls {meant.do} instead, date as before"
      - "{hi}\n\nThis is what comes of typing on the bus. I was rereading my sent mail last night, as one does, and saw that I had asked you for {named.also}, which needs nothing from you. I had meant to ask you to {meant.do}, so please do that by the day I gave for the other. The two sit one above the other in my notebook and my thumb must have covered a line.\n\n{bye}"
      - "Dear {owner.first},\n\nMy request concerning {named.also} named the wrong piece of work and should be disregarded. Please {meant.do} in its place. The date in it was correct and applies to this.\n\n{asker}"
      - "Right person, right date, wrong task. Leave {named.also} alone; I'd like you to {meant.do}.\n\n{bye}"
    closes: [named]
    opens: [meant]
  guess:
    sender: "{other.mailbox}"
    thread: guess
    subject: [Possibly a mix-up, Just a hunch, Reading between the lines, Did a double take, My theory]
    body:
      - "{hi}\n\nI hear {asker.first} asked you for {named.also}. I'd put money on that being a slip for {meant}, though I haven't raised it with {asker.first}.\n\n{bye}"
      - "bet {asker.first} meant {meant}, not {named.also}. only guessing mind"
      - "{hi}\n\nWe got talking in the lunch queue, which was slow enough to cover most of human history. One of the things that came up was you being given {named.also}, and two of us thought that {asker.first} must really have had {meant} in mind. {asker.first} wasn't there to ask. Then the soup ran out and we had bigger things to worry about.\n\n{bye}"
      - "Dear {owner.first},\n\nI have no part in this, but it surprised me that {asker.first} wanted {named.also} from you. {meant.Name} would have made more sense to me.\n\n{other}"
      - "Word in the corridor is that {named.also} was the wrong job and {meant} the right one. Nobody has heard that from {asker.first}.\n\n{bye}"
  more_for_named:
    sender: "{asker.mailbox}"
    thread: time
    subject: [Slack in the plan, I miscounted, A later finish is fine, Some days in hand, Recounted]
    body:
      - "{hi}\n\nI miscounted when I set the date for {named}. Add {slip} working days to it.\n\n{bye}"
      - "you can have {slip} more working days on {named.also}"
      - "{hi}\n\nA meeting of mine was cancelled this morning and I spent the free hour going through my diary, which turned out to be a work of fiction. One result is that the deadline I gave you for {named.also} goes back by {slip} working days. I do still want it. Another is that I have been double-booked with my dentist since the spring.\n\n{bye}"
      - "Dear {owner.first},\n\nI am extending your time for {named.also} by {slip} working days.\n\n{asker}"
      - "Right task, wrong date: I want {named.also} dealt with {slip} working days later than I told you.\n\n{bye}"
    sets: {due: first.workdays(slip)}
  more_for_meant:
    sender: "{asker.mailbox}"
    thread: time
    subject: [Easing off a little, The calendar has been kind, Extra days, Less of a squeeze, Shuffling things along]
    body:
      - "{hi}\n\nAs I muddled things at the start, have an extra {slip} working days for {meant.also}.\n\n{bye}"
      - "{meant.also}: pushing your deadline out by {slip} working days"
      - "{hi}\n\nI had a long call with the people who come after us in the chain, most of it spent on who could hear whom. The useful part was that they are running behind, so I am moving your date for {meant.also} {slip} working days later. The rest concerned somebody's dog, which had views of its own and aired them throughout.\n\n{bye}"
      - "Dear {owner.first},\n\nThe deadline for {meant.also} now falls {slip} working days after the one I first set.\n\n{asker}"
      - "I don't need {meant.also} seen to as soon as I thought. Count {slip} working days on from the date you had, and that's the new one.\n\n{bye}"
    sets: {due: first.workdays(slip)}
  meant_done:
    sender: "{other.mailbox}"
    thread: done
    subject: [Had a spare hour, While I was at it, Small mercies, Got there first, An update from my corner]
    body:
      - "{hi}\n\nI had everything open anyway, so I've dealt with {meant.also}. {asker.first} knows.\n\n{bye}"
      - "{meant.also} - did that this morning, all finished"
      - "{hi}\n\nMy train was cancelled, so I had two hours in a waiting room with nothing but a laptop and a very old sandwich. I used them to see to {meant.also} from start to finish, having heard {asker.first} mention it. I can't recommend the sandwich, but I may take up working in stations, as nobody there knows my name.\n\n{bye}"
      - "Dear {owner.first},\n\nFor your information, I have now {meant.done}.\n\n{other}"
      - "{asker.first} was fretting about {meant.also}, so I took that on and finished it off.\n\n{bye}"
    closes: [meant]
  named_done:
    sender: "{other.mailbox}"
    thread: done
    subject: [Something ticked off, Productive afternoon, Beat you to it, Out of the way, A bit of news]
    body:
      - "{hi}\n\nI saw {asker.first}'s note to you about {named.also} and have dealt with that myself.\n\n{bye}"
      - "{named.also} - done, by me, just now"
      - "{hi}\n\nIt was so quiet here yesterday that I could hear the clock. I remembered {asker.first} saying something about giving you {named.also}, so I got on with that and had it finished by four. I then rewarded myself with the last of the shortbread, for which I make no apology to anyone.\n\n{bye}"
      - "Dear {owner.first},\n\nI have {named.done}, which I understand {asker.first} had at one point asked of you.\n\n{other}"
      - "Thought I'd lighten your load, so I've polished off {named.also}.\n\n{bye}"
    closes: [named]
  swap_back:
    sender: "{asker.mailbox}"
    thread: again
    subject: [You will laugh, Right the first time, Correcting my correction, Full circle, Sorry - again]
    body:
      - "{hi}\n\nI was right the first time. Forget {meant} and do the job I had you replace with it, by the latest date I gave you for {meant}.\n\n{bye}"
      - "scrap {meant}, my correction was the mistake. back to the task it replaced pls, keeping the extended deadline"
      - "{hi}\n\nI have now found the page of my notebook that I was thinking of, and I owe you a cake. There was nothing wrong with my original request, so please {named.do} after all and leave {meant} alone. The extra days carry over, so your deadline is the extended one. I am buying a new notebook, with wider lines, and possibly new glasses.\n\n{bye}"
      - "Dear {owner.first},\n\nI withdraw my request about {meant} and reinstate the one for which I substituted it. It takes over the deadline as extended.\n\n{asker}"
      - "Swapping back, sorry: I do want {named.also} from you, and not {meant}. Work to the later date that I allowed for {meant}.\n\n{bye}"
    closes: [meant]
    opens: [named]
courses:
  swapped-and-moved: {messages: [ask, swap, more_for_meant], why: "{asker.first} meant another job, then extended the first deadline."}
  swapped-and-done: {messages: [ask, swap, meant_done], why: "{asker.first} meant another job, which {other.first} has done."}
  wrong-one-done: {messages: [ask, swap, named_done], why: "{other.first} did the job named by mistake; the one meant keeps the first date."}
  swapped-back: {messages: [ask, swap, more_for_meant, swap_back], why: "{asker.first} went back to the first job, with the extended deadline."}
  only-a-guess: {messages: [ask, guess, more_for_named], why: "{other.first} only guessed at a mix-up; {asker.first} extended the job first named."}
