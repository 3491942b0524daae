# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
skills: [corrected_fact, authority, answered_elsewhere]
slots:
  party: event()
  organiser: colleague()
  deputy: colleague()
  asker: colleague()
  helper: colleague()
  visitors: firm("Partners")
  guest: person(visitors)
  start: pick(27, 29, 31, 32, 34, 36, 37, 38, 41, 43)
  added: pick(9, 10, 11)
  lost: pick(2, 3)
  undone: pick(4, 5)
  wished: pick(6, 7, 8)
  only_added: start + added
  only_lost: start - lost
  both: start + added - lost
  with_wish: both + wished
  total: start
  told: start
facts:
  total:
    question: the headcount for {party}
    value: "{total}"
    decoys: ["{only_added}", "{only_lost}", "{both}", "{with_wish}"]
    say: The headcount is {total}.
messages:
  count:
    sender: "{organiser.mailbox}"
    subject: ["{party.subject}: numbers", "Headcount for {party}", "{party.subject} - where we stand", "Counting heads for {party}", Numbers so far]
    body:
      - "{hi}\n\nI'm running {party}, and the headcount stands at {total}, everyone included. {guest} speaks for the group from {visitors}, and {deputy.first} can add or remove people for me. Nobody else alters the list.\n\n{bye}"
      - "For info, {party} (mine to organise): {total} people in all. Changes count only from me, from {deputy.first}, or from {visitors} about their own people."
      - "{hi}\n\nI have somehow ended up in charge of {party}, and I'm putting this in writing before I lose the envelope it's on. We are {total} altogether, counting me and the contingent from {visitors}. It won't stay that way, it never does, so I've told {guest} to report any change in that contingent and given {deputy.first} a free hand with the rest of the list. Anybody else is only making suggestions. There's nothing for you to do; you are just the safest place I know to keep a number.\n\n{bye}"
      - "As organiser of {party}, I record a total of {total} attending. That takes in {visitors}, who may revise their own numbers. {deputy} is the one other person authorised to amend it.\n\n{bye}"
      - "{hi}\n\n{total} names, all told, on my list for {party}, which I'm arranging. Some are from {visitors}, and I'll go by what {guest.first} there says about those. Otherwise only {deputy.first} and I put people on or take them off.\n\n{bye}"
  plus:
    sender: "{deputy.mailbox}"
    thread: more
    subject: [A few more, Late names, The list grows, Squeezed them in, More chairs]
    body:
      - "{hi}\n\nI've put {added} more people down for {party.also}. None of them was on the list before.\n\n{bye}"
      - "+{added} for {party.also}, all new names, all definite"
      - "{hi}\n\nI made the mistake of standing still in the corridor, and was surrounded. It seems that the first circular never reached one whole team, who had been feeling quietly snubbed ever since. I have smoothed things over by adding all {added} of them to the list for {party.also}, on top of whoever we had. They were very gracious in the end, and one of them has lent me a book about bees.\n\n{bye}"
      - "A further {added} have signed up for {party.also}, and I have entered them.\n\n{bye}"
      - "{hi}\n\nJust so you have it: numbers for {party.also} go up by {added}. I had a page of replies stuck behind another.\n\n{bye}"
    sets: {total: total + added}
  minus:
    sender: "{guest.mailbox}"
    thread: fewer
    subject: [Our party, With regret, A diary clash at our end, Slightly smaller group, From your visitors]
    body:
      - "{hi}\n\n{lost} of our people can no longer come to you. The rest of us will be there as planned.\n\n{guest}\n{visitors}"
      - "We'll be {lost} fewer than we told {organiser.first}. Apologies.\n\n{guest}, {visitors}"
      - "{hi}\n\nWe have all been looking forward to coming over, and there has been a lively debate here about trains. Unfortunately a client has claimed the same day, so our group shrinks by {lost}, and we won't be sending anyone in their places. The visit is certainly not cancelled for the others, who have settled on the early train and are already arguing about who gets the window.\n\n{guest}\n{visitors}"
      - "This is to record that {visitors} is giving up {lost} of the places that {organiser} has down for us. We are keeping the remainder.\n\n{guest}"
      - "{hi}\n\nA training course has swallowed {lost} of the group I was bringing, so that's {lost} off your total.\n\n{guest}\n{visitors}"
    sets: {total: total - lost}
  undo:
    sender: "{deputy.mailbox}"
    thread: undo
    subject: [Spoke too soon, Rota trouble, Some of those extras, Rubbing out, Not quite so many]
    body:
      - "{hi}\n\nOf the people I added for {party}, {undone} have dropped out again. The others are still coming.\n\n{bye}"
      - "{undone} of my extras for {party} can't get cover, so I've taken them back off"
      - "{hi}\n\nI should know by now to use pencil. No sooner had I written in my latecomers for {party} than the new rota came out, and there was a lot of sighing. The upshot is that I have struck off {undone} of them, while the rest of that batch keep their places. Nobody is blaming anybody, at least not in writing, and the rota is said to be a great improvement in other ways.\n\n{bye}"
      - "My addition to the list for {party} was too large by {undone}. I have reduced it accordingly.\n\n{bye}"
      - "{hi}\n\nThe batch of names I put down for {party} is now {undone} shorter: they'd mixed up the day.\n\n{bye}"
    sets: {total: total - undone}
  wish:
    sender: "{helper.mailbox}"
    thread: wish
    subject: [The more the merrier, An idea, My lot, Room for a few, Thinking aloud]
    body:
      - "{hi}\n\nI'd like another {wished} from my side at {party.also}. I haven't raised it with {organiser.first} or {deputy.first}.\n\n{bye}"
      - "if it were my list I'd put {wished} more down for {party.also}"
      - "{hi}\n\nWe were talking at tea about how little anyone sees of anyone these days, and how the newer people only know half of us as initials on a screen. By my reckoning there are {wished} more who ought to be at {party.also}, and in my own head I've counted them in, though nobody who keeps the list has heard about it. Anyway, it was a good tea. Someone had made flapjack.\n\n{bye}"
      - "There's talk of {wished} extra turning up to {party.also}. Couldn't tell you who started it.\n\n{bye}"
      - "{hi}\n\nMy own guess is that {party.also} will draw {wished} more than the list says. Only a hunch.\n\n{bye}"
  question:
    sender: "{asker.mailbox}"
    thread: badges
    subject: [Name badges, How many, Print run, Before I count out the packs, One figure needed]
    body:
      - "{hi}\n\nHow many people are down for {party.also}, with all the changes? I'm doing the badges.\n\n{bye}"
      - "what's the total headcount for {party.also} now?"
      - "{hi}\n\nLast time I guessed, and we were using the leftover handouts as scrap paper for a year. I am determined to do better. I'm told that the ins and outs all land in your inbox, so what is the exact number of people now expected at {party.also}, visitors included? I have the good paper, the stapler that works and, for once, nothing else on fire.\n\n{bye}"
      - "I need the up-to-date attendance figure for {party.also}, counting everyone. What does it come to?\n\n{bye}"
      - "{hi}\n\nI've lost track of the comings and goings for {party.also}. What's the full count as it stands?\n\n{bye}"
    asks: [total]
  answered:
    sender: "{helper.mailbox}"
    to: ["{asker.email}"]
    cc: ["{owner.email}"]
    thread: sum
    subject: &sum_subjects [Did the sum, Your total, Jumping in, Back of an envelope, Heard you were asking]
    body: &sum
      - "{asker.first}, I make it {told} for {party}.\n\n{bye}"
      - "{party.subject}: {told} people by my arithmetic, {asker.first}."
      - "{asker.first},\n\nI hear you've been waiting on {owner.first} for a figure. It isn't my list, but I had ten minutes before a call and I do enjoy a sum, so I went through the messages I happen to have seen. They come to {told} for {party}. The call was then put off, so I also did the crossword, with rather less confidence.\n\n{bye}"
      - "You asked {owner.first} how many are expected at {party}. Adding up what I've seen, {told}.\n\n{bye}"
      - "{asker.first} - my tally for {party} is {told}, visitors and all. Copying {owner.first}.\n\n{bye}"
    sets: {told: total}
    settles: [question]
  miscounted:
    sender: "{helper.mailbox}"
    to: ["{asker.email}"]
    cc: ["{owner.email}"]
    thread: sum
    subject: *sum_subjects
    body: *sum
    sets: {told: only_added}
courses:
  up-down-and-a-wish: {messages: [count, minus, question, plus, wish], why: "{start} less {lost} plus {added}; {helper.first} has no say in the list."}
  partly-undone: {messages: [count, plus, question, minus, undo], why: "{start} plus {added}, less {lost} visitors and {undone} of those added."}
  miscounted: {messages: [count, plus, minus, question, miscounted], why: "{helper.first}'s total misses the {lost} visitors who dropped out."}
  answered: {messages: [count, plus, minus, question, answered], why: "{helper.first} has given the right total."}
  answered-after-change: {messages: [count, question, minus, plus, answered], why: "{helper.first}'s total takes in both changes, so it is right."}
