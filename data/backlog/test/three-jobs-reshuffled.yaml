# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
skills: [done_or_withdrawn, moved_deadline, authority]
slots:
  asker: colleague()
  bystander: colleague()
  struck: job()
  moved: job()
  swapped: job()
  goods: purchase()
  struck_due, moved_due, swapped_due: shuffled(workday(1, 3), workday(4, 6), workday(7, 9))
  # The list is in a drawn order, so that a job's place does not tell its fate.
  one, two, three: shuffled((struck, struck_due), (moved, moved_due), (swapped, swapped_due))
  a, a_due: one
  b, b_due: two
  c, c_due: three
  delay: pick(2, 3, 4)
  late: workday(10, 13)
  order_due: swapped_due
items:
  struck: {job: struck, due: struck_due}
  moved: {job: moved, due: moved_due}
  swapped: {job: swapped, due: swapped_due}
  order:
    task: Order {goods}
    does: order|book|place|send
    about: ["{goods.about}"]
    due: order_due
messages:
  list:
    sender: "{asker.mailbox}"
    subject: ["{a.subject} and two more", "Three jobs, starting with {a}", "{b.subject}, among other things", "{a.subject} / {b.subject} / {c.subject}", Three for your return]
    body:
      - "{hi}\n\nThree things from me, please:\n\n1. {a.Do}, by {a_due.long}.\n2. {b.Do}, by {b_due.long}.\n3. {c.Do}, by {c_due.long}.\n\n{bye}"
      - "pls {a.do} (by {a_due.short}), {b.do} (by {b_due.short}) and {c.do} (by {c_due.short}). that's the lot"
      - "{hi}\n\nI've been saving these up on a sticky note, which has now lost its stick, so you had better have them. I need you to {a.do} by {a_due.long}. Then there's {b}, which I'd half hoped would go away: please {b.do} by {b_due.long}. And, since nobody else has the patience, {c.do} by {c_due.long}. There was a fourth line, but on inspection it says milk.\n\n{bye}"
      - "The following were allocated to you at my planning session.\n\nDue {a_due}: {a.do}\nDue {b_due}: {b.do}\nDue {c_due}: {c.do}\n\n{bye}"
      - "{hi}\n\nCould you {a.do} by {a_due.us}? I also need you to {b.do}, no later than {b_due.us}, and to {c.do}, for which the last day is {c_due.us}.\n\n{bye}"
    opens: [struck, moved, swapped]
  strike:
    sender: "{asker.mailbox}"
    thread: strike
    subject: [Lightening the load, Red pen, Shorter than it was, A small mercy, Pruning]
    body:
      - "{hi}\n\nI no longer need anything from you on {struck.also}.\n\n{bye}"
      - "put a line through {struck.also}, it's been seen to"
      - "{hi}\n\nThe meeting I was dreading finished in nine minutes, because the person who had called it didn't come. I found myself with a free morning and a clear conscience, and used both to finish off {struck.also}, so you are spared that one. I then tidied a drawer. I can see why people speak so highly of having time.\n\n{bye}"
      - "Following a review, the item that I gave you concerning {struck.also} is not going ahead. Nothing takes its place.\n\n{bye}"
      - "{hi}\n\nI should never have sent {struck.also} your way. Somebody else had it in hand all along, and is keeping it.\n\n{bye}"
    closes: [struck]
  redate:
    sender: "{asker.mailbox}"
    thread: redate
    subject: [Shuffling the calendar, Some slack, One date changes, Knock-on effect, Not so fast]
    body:
      - "{hi}\n\nYou can have {delay} more working days for {moved.also} than I first gave you.\n\n{bye}"
      - "{moved.also} -> {moved_due.short} now"
      - "{hi}\n\nI ran into the people who are next in line after you, and they went rather pale when I mentioned how soon things would be reaching them. Out of kindness to all concerned, I'm pushing the deadline for {moved.also} back by {delay} working days. It isn't cancelled, much as they might have liked that. They have promised to be ready, and I have promised to believe them.\n\n{bye}"
      - "The date that I set for {moved.also} is superseded. Completion is now required by {moved_due.long}.\n\n{bye}"
      - "{hi}\n\nI miscounted when I planned {moved.also}. The real deadline is {delay} working days after the one in my list.\n\n{bye}"
    sets: {moved_due: moved_due.workdays(delay)}
  replace:
    sender: "{asker.mailbox}"
    thread: replace
    subject: [A trade, This instead of that, Substitution, Better use of your time, One out and one in]
    body:
      - "{hi}\n\nInstead of dealing with {swapped.also}, please order {goods}. Same deadline as the job it replaces.\n\n{bye}"
      - "swap: drop {swapped.also}, order {goods} in its place, by the same day"
      - "{hi}\n\nI'd like to say that this is the result of careful strategy, but really I was cornered by the kettle. The upshot is that I'm taking {swapped.also} away from you, and in exchange I need you to order {goods}, by the date that the old job had. I think you come out of it slightly ahead. I came out of it with a cold cup of tea.\n\n{bye}"
      - "Your assignment concerning {swapped.also} is withdrawn. In its stead, and with its due date, kindly place the order for {goods}.\n\n{bye}"
      - "{hi}\n\nSomething more useful has come up: could you order {goods}? It inherits the deadline I gave you for {swapped.also}, which you can now forget.\n\n{bye}"
    closes: [swapped]
    opens: [order]
  swap_back:
    sender: "{asker.mailbox}"
    thread: sequel
    subject: [Undoing a bright idea, Full circle, Don't hate me, About that trade, U-turn]
    body:
      - "{hi}\n\nDon't order {goods.also} after all. The job that it displaced is yours again, now due {late.long}.\n\n{bye}"
      - "reversing my swap: no order for {goods.also}, and what you had before it is back on, for {late.short}"
      - "{hi}\n\nYou know that feeling when you rearrange a room and then put it all back. The money for {goods.also} has evaporated, so there is no order to place, and I need you to pick up the job that I took off you to make room for it. Its deadline is now {late.long}. If you are reading these in order, I can only apologise for the journey.\n\n{bye}"
      - "The substitution is rescinded. You are not to order {goods.also}; the task for which that was substituted is restored, with a new deadline of {late}.\n\n{bye}"
      - "{hi}\n\nI traded away the wrong thing. Forget {goods.also}, and go back to the job it replaced. You have until {late.us} for that.\n\n{bye}"
    sets: {swapped_due: late}
    closes: [order]
    opens: [swapped]
  drop_new:
    sender: "{asker.mailbox}"
    thread: sequel
    subject: [Neither as it turns out, An empty slot, Easy come, Even simpler, Last word on that swap]
    body:
      - "{hi}\n\nThe job I gave you in place of {swapped} has gone away too. Neither is needed.\n\n{bye}"
      - "whatever I swapped in for {swapped} - did it myself. the old job stays dropped"
      - "{hi}\n\nAt this rate you will come back to find that I've argued myself out of a job. You'll recall, or will shortly discover, that I traded {swapped} for something else. That something else has now been refused upstairs, so don't do it, and the original isn't coming back either. I shall go and have a quiet think about planning.\n\n{bye}"
      - "The task that replaced {swapped} is itself withdrawn, and the earlier one is not reinstated.\n\n{bye}"
      - "{hi}\n\nI've taken back the errand that I put where {swapped} used to be. That slot on your list is simply empty now.\n\n{bye}"
    closes: [order]
  move_new:
    sender: "{asker.mailbox}"
    thread: sequel
    subject: [Its own date, That hand-me-down deadline, Fairer timing, Loose end, Postscript]
    body:
      - "{hi}\n\nThe job I gave you in place of {swapped} needn't keep the old date. Make it {order_due.long}.\n\n{bye}"
      - "whatever I swapped in for {swapped} is now due {order_due.short}"
      - "{hi}\n\nIt came to me in the supermarket, as these things do, that I'd been lazy. When I traded {swapped} for something else, I let the newcomer inherit a deadline that had nothing to do with it. The new job is in fact due on {order_due.long}, and the old one stays off your list. I was so pleased to have remembered that I forgot the eggs.\n\n{bye}"
      - "The task that replaced {swapped} is given a deadline of its own, namely {order_due}.\n\n{bye}"
      - "{hi}\n\nThe money won't be free as soon as I thought, so take until {order_due.us} for the errand that I put where {swapped} used to be.\n\n{bye}"
    sets: {order_due: late}
  opinion:
    sender: "{bystander.mailbox}"
    thread: opinion
    subject: [Unasked-for advice, If I were you, Save yourself the bother, Just my view, Red pen wanted]
    body:
      - "{hi}\n\nI'd put a line through {struck.also} if I were you. Not that I've asked {asker.first}.\n\n{bye}"
      - "heard a whisper that {struck.also} might get cancelled. nothing from {asker.first} though"
      - "{hi}\n\nI caught sight of what {asker.first} has lined up for you, and I had to sit down. It's none of my business and nobody has asked me, but I can't see the point of {struck.also}, and in my view you could skip it without the roof coming in. I said much the same about the recycling bins, admittedly, and look how that went.\n\n{bye}"
      - "My team has no further use for {struck.also}. It was {asker.first}'s request rather than ours, and I can't speak for {asker.first}.\n\n{bye}"
      - "{hi}\n\nSomebody at lunch thought that {struck.also} had probably been shelved, but couldn't say by whom.\n\n{bye}"
courses:
  all-three: {messages: [list, strike, redate, replace], why: "{asker.first} struck one job, moved one, and replaced one with an order that keeps its date."}
  swapped-back: {messages: [list, replace, strike, redate, swap_back], why: "{asker.first} struck one job and moved one; the replaced job came back with a new date."}
  replacement-dropped: {messages: [list, redate, replace, strike, drop_new], why: "Only the moved job is left: {asker.first} struck one, replaced one and dropped its replacement."}
  replacement-moved: {messages: [list, strike, replace, redate, move_new], why: "{asker.first} struck one job, moved one, and replaced one with an order that then got its own date."}
  not-struck: {messages: [list, redate, opinion, replace], why: "{asker.first} moved one job and replaced one; {bystander.first} cannot strike the third."}
