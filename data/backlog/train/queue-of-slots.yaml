# The job at order[n] is due on dates[n]. One colleague rules the order and another the dates, and they trade roles.
# A step works out its result under `draws`. A void step has the same draws and wordings, and no `sets`.
skills: [moved_deadline, dependency, authority, handover]
slots:
  a, b, c: (job(), job(), job())
  lead: colleague()
  sorter: colleague()
  dater: colleague()
  helpers: (colleague(), colleague(), colleague())
  asker: colleague()
  front_day: workday(26, 32)
  middle_day: front_day.workdays(pick(2, 3, 4))
  back_day: middle_day.workdays(pick(3, 4, 6))
  order: (a, b, c)
  dates: (front_day, middle_day, back_day)
  asked: pick(a, b, c)
  first_asked_day: dates[order.index(asked)]
  asked_day: first_asked_day
  middle_now: middle_day
  new_order, new_dates: (order, dates)
  i, j, k, days: (0, 1, 2, 2)
  it, other, third, helper: (a, b, c, helpers[0])
items:
  a: {job: a, due: "dates[order.index(a)]"}
  b: {job: b, due: "dates[order.index(b)]"}
  c: {job: c, due: "dates[order.index(c)]"}
facts:
  job_day:
    question: when {asked} is due
    value: "{asked_day}"
    decoys: ["{first_asked_day}"]
    say: It is due on {asked_day.long}.
  slot_day:
    question: the date of the middle slot
    value: "{middle_now}"
    decoys: ["{middle_day}"]
    say: The middle slot is on {middle_now.long}.
messages:
  queue:
    sender: "{lead.mailbox}"
    subject: ["{a.subject} and two others: a queue", "Three slots, starting with {a}", "A queue for you: {a} first", "{a.subject}, {b}, {c}", Three jobs and three slots]
    body:
      - "{hi}\n\nI have a queue of three slots, with one job in each. Please {a.do} by {front_day.long} (the front slot), {b.do} by {middle_day.long} (the middle) and {c.do} by {back_day.long} (the back).\n\nThe dates belong to the slots: a job is due on the current date of whichever slot it's in. Up means towards the front. A job that someone takes off you stays in the queue and moves like the others.\n\nFor this queue, {sorter} speaks for me on the order of the jobs and {dater} on the dates of the slots. Neither has any say in the other's half. I may switch their roles, which leaves earlier changes standing. Each change applies once, to the queue as it then is, and every Monday to Friday is a working day.\n\n{bye}"
      - "Yours, in a queue:\n\nFront slot, {front_day.short}: {a.do}\nMiddle slot, {middle_day.short}: {b.do}\nBack slot, {back_day.short}: {c.do}\n\nHow this queue works:\n1. A job's deadline is the date of the slot it is in. Jobs change slots without taking dates along. Up is towards the front.\n2. {sorter} may reorder the jobs, but not move slot dates. {dater} may move slot dates, but not reorder. Anything outside a person's role is void.\n3. I can switch those roles. That doesn't affect what came before.\n4. Changes are cumulative one-offs. All weekdays count as working days.\n5. All three jobs stay in the queue, and go on moving, whoever is doing them."
      - "{hi}\n\nAfter some begging I have got three slots with the people who look over finished work. For now I need you to {a.do} for the front one, {front_day.long}; to {b.do} for the middle one, {middle_day.long}; and to {c.do} for the back one, {back_day.long}.\n\nThink of three chairs. Jobs will move up (frontwards) and down from chair to chair, the chairs will get dragged about the calendar, over weekdays only and skipping none, and a job is due wherever its chair is by then. It keeps a chair even if a colleague takes it over.\n\nI've put {sorter} in charge of the order and {dater} in charge of the slot dates. If either strays into the other's business, it doesn't count. I may have them trade roles now and then, but what was properly done stays done, and each change builds on the last.\n\n{bye}"
      - "{hi}\n\nYou are asked to {a.do}, {b.do} and {c.do}. They occupy, in that order, the front, middle and back slots of a queue, at present dated {front_day}, {middle_day} and {back_day}. Each is due on the prevailing date of the slot that it occupies, and remains in the queue irrespective of who is carrying it out. To move up is to move towards the front.\n\nI delegate the order of this queue to {sorter} and the dates of its slots to {dater}. An instruction counts only if it falls within the sender's role when sent. I may exchange the roles, without retrospective effect. Instructions apply once each, in sequence, and no weekday is excluded from counting.\n\n{bye}"
      - "3 jobs for you, 3 slots, front to back: {a.do} ({front_day.us}), {b.do} ({middle_day.us}), {c.do} ({back_day.us}).\n\nDates stick to slots, not jobs, so each job is due whenever its current slot is. Up = towards the front. A job someone else picks up stays in the queue and keeps moving.\n\n{sorter} decides the order for me, {dater} the slot dates, and neither counts on the other thing. I might switch them round; past changes stand. Each change is a one-off on top of the last. Working days = all of Mon-Fri.\n\n{bye}"
    opens: [a, b, c]

  up:
    sender: "{sorter.mailbox}"
    thread: new
    subject: &vague [Priorities, A rethink, Shunting, The line-up, After this morning's chat, Small rearrangement, Planning note, Moving pieces, On the board, Queue news, Once more, Bear with me, A change from me, Weighing things up, Where things sit, Latest thinking, Magnets moved, Scheduling, Tweaked, For your list, Decided, Revisiting, A quick shuffle, Heads-up, The planner, Knock-on, Slight change, Over coffee, Sequence and timing, Housekeeping, Pushing pins, Reworked, As discussed with nobody, Traffic report, Mind the step, Today's version, Stop press, A fresh look, Minor upheaval, Nothing drastic]
    draws: &up_draws
      i: pick(1, 2)
      it: order[i]
      new_order: ((order[1], order[0], order[2]), (order[0], order[2], order[1]))[i - 1]
    body: &up
      - "{hi}\n\nI'm moving {it.also} up one place in the queue. The job it passes drops one.\n\n{bye}"
      - "{it.Name} changes slots with the job directly ahead of it."
      - "{hi}\n\nSomeone stopped me by the printer and talked, without visibly breathing, about how much hangs on {it.also}. To get away I agreed that it should overtake the one job just in front of it in the queue, and so it does. My printing, it turned out, had gone to another floor.\n\n{bye}"
      - "With effect from now, {it.also} is promoted by one position, and the job that held that position takes the vacated one.\n\n{bye}"
      - "{hi}\n\nWhichever job is immediately ahead of {it} goes immediately behind it instead.\n\n{bye}"
      - "bumping {it.also} one slot nearer the front, straight swap with what's there"
      - "{hi}\n\nNo slot changes its date, but {it} climbs one rung in the queue and its neighbour above steps down.\n\n{bye}"
      - "I want {it.also} sooner, so I've traded it with the job in the slot just before its own.\n\n{bye}"
    sets: &reorder {order: new_order, asked_day: "dates[new_order.index(asked)]"}
  void_up: {sender: "{dater.mailbox}", thread: new, subject: *vague, draws: *up_draws, body: *up}
  down:
    sender: "{sorter.mailbox}"
    thread: new
    subject: *vague
    draws: &down_draws
      i: pick(0, 1)
      it: order[i]
      new_order: ((order[1], order[0], order[2]), (order[0], order[2], order[1]))[i]
    body: &down
      - "{hi}\n\nI'm moving {it.also} down one place in the queue, and the job behind it comes up.\n\n{bye}"
      - "{it.Name} changes slots with the job directly behind it."
      - "{hi}\n\nI asked three people how badly they wanted {it.also} and got two shrugs and a long story about a holiday. On that evidence I'm letting the job just after it in the queue go just before it instead. The holiday sounded dreadful, by the way, and they are going back.\n\n{bye}"
      - "With effect from now, {it.also} is demoted by one position, exchanging with the job that follows it.\n\n{bye}"
      - "{hi}\n\nWhichever job comes next after {it} now overtakes it. That's the only move.\n\n{bye}"
      - "{it.also} goes one slot nearer the back, straight swap with what's there"
      - "{hi}\n\nIt isn't cancelled, but {it} gives way to its neighbour below and sinks one rung in the queue.\n\n{bye}"
      - "There's less hurry over {it.also}, so I've traded it with the job in the slot just after its own.\n\n{bye}"
    sets: *reorder
  void_down: {sender: "{dater.mailbox}", thread: new, subject: *vague, draws: *down_draws, body: *down}
  rotate:
    sender: "{sorter.mailbox}"
    thread: new
    subject: *vague
    draws:
      it: pick(a, b, c)
      new_order: (order[1], order[2], order[0])
    body:
      - "{hi}\n\nIn the queue that includes {it.also}, whichever job is at the front goes to the back. The other two each move up one.\n\n{bye}"
      - "The queue with {it} in it turns by one: middle job to the front, back job to the middle, front job to the back."
      - "{hi}\n\nI've been accused of having favourites, which stung, as I barely have opinions. To show willing, in the queue where {it.also} sits, I'm sending the job that's now first to the very end and letting the other two shuffle up in the order they're in. I trust that everyone is now equally unhappy.\n\n{bye}"
      - "Regarding the queue containing {it.also}: the leading job is relegated to last, and the remaining two advance one position each.\n\n{bye}"
      - "{hi}\n\nThe second and third jobs in the queue that {it} belongs to become first and second. The old first is now third.\n\n{bye}"
      - "front job to the back, others close up. (this is the queue that has {it.also} somewhere in it)"
      - "{hi}\n\nOf {it} and its two companions in the queue, the one currently due soonest takes the last slot, and the other two go up a slot each.\n\n{bye}"
      - "Everything in the queue holding {it.also} moves up one place, except the job already on top, which goes round to the bottom.\n\n{bye}"
    sets: *reorder
  trade:
    sender: "{sorter.mailbox}"
    thread: new
    subject: *vague
    draws: &trade_draws
      i, j, k: shuffled(0, 1, 2)
      it, other, third: (order[i], order[j], order[k])
      new_order: ((order[0], order[2], order[1]), (order[2], order[1], order[0]), (order[1], order[0], order[2]))[k]
    body: &trade
      - "{hi}\n\nI'm swapping two jobs in the queue: {it.also}, and {other}.\n\n{bye}"
      - "{third.Also} stays in its slot. The other two in that queue change places."
      - "{hi}\n\nI knocked the magnets off the board with my sleeve, put two of them back wrongly, and then decided that it was an improvement. So {it} takes the slot that {other.also} had, and the other way round. I'd be grateful if this were remembered as strategy.\n\n{bye}"
      - "The position of {it.also} is exchanged with that of {other.also}. The third job is undisturbed.\n\n{bye}"
      - "{hi}\n\nWherever {it} has got to in the queue, I'm putting {other.also} there, and the displaced job fills the hole.\n\n{bye}"
      - "{it} <-> {other}, slots swapped"
      - "{hi}\n\nI'm happy with where {third} sits, but not with its two companions in the queue, so each gets the other's slot.\n\n{bye}"
      - "A straight trade of places between {other} and {it.also}. The slots keep their dates.\n\n{bye}"
    sets: *reorder
  void_trade: {sender: "{dater.mailbox}", thread: new, subject: *vague, draws: *trade_draws, body: *trade}

  # Slots move in runs that reach an end of the queue, so that they can never meet or cross.
  all_later:
    sender: "{dater.mailbox}"
    thread: new
    subject: *vague
    draws: &all_later_draws
      it: pick(a, b, c)
      days: pick(2, 3, 4, 6)
      new_dates: (dates[0].workdays(days), dates[1].workdays(days), dates[2].workdays(days))
    body: &all_later
      - "{hi}\n\nAll three slots in the queue that includes {it.also} go {days} working days later.\n\n{bye}"
      - "Queue with {it} in it: add {days} working days to every slot."
      - "{hi}\n\nThe people at the far end have discovered a training course that they all have to go on, apparently about time management. I've therefore delayed each of the three slots, for {it.also} and both its companions, by {days} working days from where it stood. I did not point out the irony, and feel that I deserve some credit.\n\n{bye}"
      - "Every slot of the queue containing {it.also} is deferred by {days} working days. The order is unaffected.\n\n{bye}"
      - "{hi}\n\nFront, middle and back alike, I'm giving the slots in the queue where {it} sits {days} more working days.\n\n{bye}"
      - "whole queue slides {days} working days later (the one with {it.also})"
      - "{hi}\n\nIt's not just the slot holding {it} that I'm postponing by {days} working days, but the other two as well.\n\n{bye}"
      - "Take the three slot dates you have for the queue that {it.also} is in, and count on {days} working days from each. Those are the new ones.\n\n{bye}"
    sets: &redate {dates: new_dates, asked_day: "new_dates[order.index(asked)]", middle_now: "new_dates[1]"}
  void_all_later: {sender: "{sorter.mailbox}", thread: new, subject: *vague, draws: *all_later_draws, body: *all_later}
  tail_later:
    sender: "{dater.mailbox}"
    thread: new
    subject: *vague
    draws: &tail_later_draws
      i: pick(0, 1, 1, 2, 2)
      it: order[i]
      days: pick(2, 3, 4)
      new_dates: (dates[0].workdays((days, 0, 0)[i]), dates[1].workdays((days, days, 0)[i]), dates[2].workdays(days))
    body: &tail_later
      - "{hi}\n\nThe slot that {it.also} is now in goes {days} working days later, and so does any slot behind it.\n\n{bye}"
      - "From the slot holding {it} to the back of the queue, inclusive: {days} working days later."
      - "{hi}\n\nThere's a hole in somebody's diary where a person used to be, and I've spent an hour steering round it. Find where {it.also} sits at the moment: I've delayed that slot and all later ones, if there are any, by {days} working days. Anything earlier in the queue is as it was. I'm now going to look out of a window for a bit.\n\n{bye}"
      - "The slot at present occupied by {it.also}, together with any subsequent slot, is deferred by {days} working days.\n\n{bye}"
      - "{hi}\n\nAny slot ahead of {it} keeps its date. I'm adding {days} working days to the rest of that queue, its own slot included.\n\n{bye}"
      - "+{days} working days on the slot with {it.also} in it + any after it"
      - "{hi}\n\nI'm putting a pause of {days} working days into the queue just before the slot that has {it}, so that slot and any that follow are later by that much.\n\n{bye}"
      - "No job changes places, but the slot where {it.also} stands slips by {days} working days, pushing whatever slots are behind it by the same amount.\n\n{bye}"
    sets: *redate
  void_tail_later: {sender: "{sorter.mailbox}", thread: new, subject: *vague, draws: *tail_later_draws, body: *tail_later}
  head_earlier:
    sender: "{dater.mailbox}"
    thread: new
    subject: *vague
    draws:
      i: pick(0, 0, 1, 1, 2)
      it: order[i]
      days: pick(2, 3)
      new_dates: (dates[0].workdays(-days), dates[1].workdays((0, -days, -days)[i]), dates[2].workdays((0, 0, -days)[i]))
    body:
      - "{hi}\n\nThe slot that {it.also} is now in comes {days} working days earlier, and so does any slot ahead of it.\n\n{bye}"
      - "From the front of the queue to the slot holding {it}, inclusive: {days} working days sooner."
      - "{hi}\n\nSomebody else's work has failed to turn up, and I'm afraid I pounced on the space. See where {it.also} sits at the moment: I've made that slot and all before it, if there are any, {days} working days earlier. Anything further back in the queue is as it was. I'll try to look sorry when I pass them in the corridor.\n\n{bye}"
      - "The slot at present occupied by {it.also}, together with any preceding slot, is to fall {days} working days earlier.\n\n{bye}"
      - "{hi}\n\nAny slot behind {it} keeps its date. The rest of that queue, its own slot included, I'm making {days} working days sooner.\n\n{bye}"
      - "{days} working days earlier for the slot with {it.also} in it + any in front of it"
      - "{hi}\n\nCount back {days} working days from the date of the slot that has {it}, and likewise for any slot nearer the front. Those are the new dates.\n\n{bye}"
      - "No job changes places, but I've pulled the slot where {it.also} stands {days} working days earlier, along with whatever slots come before it.\n\n{bye}"
    sets: *redate

  switch:
    sender: "{lead.mailbox}"
    thread: new
    subject: [Who decides what, Swapping hats, A change of duties, Remits, Variety, New arrangement, Crossing over, Lines of command, Fair shares, The other way round, Halves, From here on, Two desks, Keeping it fresh]
    draws:
      it: pick(a, b, c)
    body:
      - "{hi}\n\nFor the queue that includes {it.also}, {sorter.first} now decides the order and {dater.first} the slot dates, and not the other way round.\n\n{bye}"
      - "The two who run my queue with {it} in it trade roles as of this message."
      - "{hi}\n\nEach of them has told me privately that the other has the easy half, so I'm calling their bluff. On the queue where {it.also} sits, whoever had the order now has the slot dates instead, and whoever had the dates has the order. I look forward to hearing that they were both right.\n\n{bye}"
      - "In respect of the queue containing {it.also}, {dater} gives up the order and takes over the slot dates. The order passes to {sorter}, who gives up the dates.\n\n{bye}"
      - "{hi}\n\n{sorter.first} and {dater.first} are exchanging their halves of the queue that {it} belongs to. What they've validly done so far stands.\n\n{bye}"
      - "queue with {it.also}: order = {sorter.first} only, dates = {dater.first} only, from now"
      - "{hi}\n\nI've moved {sorter.first} off the slot dates and on to the running order, for the queue holding {it}. My other delegate goes the opposite way.\n\n{bye}"
      - "No job or slot moves, but I'm switching the roles of the pair who look after the queue that {it.also} is in.\n\n{bye}"
    sets: {sorter: dater, dater: sorter}

  take_a:
    sender: "{helper.mailbox}"
    thread: new
    subject: &hands [My plate and yours, Lending a hand or not, Spare hours, Ownership, How my month looks, A word from next door, Pass the parcel, Name on the card, Ups and downs, Whose is whose, Load, Time and the lack of it, Developments, So you're aware, Desk to desk, Reallocation, Things have changed here, Short note, Ebb and flow, Tasks]
    draws: &with_a {"it, helper": "(a, helpers[0])"}
    body: &take
      - "{hi}\n\nI'm taking {it.also} over from you. It keeps its place in the queue.\n\n{bye}"
      - "Cross off {it}: I'm doing that one instead of you."
      - "{hi}\n\nThe thing I was meant to be working on has been sent away to be thought about, possibly for ever. Rather than tidy my drawers a third time I have made {it.also} my own job, so it is no longer yours. The drawers, I may say, are magnificent.\n\n{bye}"
      - "I have assumed responsibility for {it.also} in your place.\n\n{bye}"
      - "{hi}\n\nYou needn't {it.do}, because I will. The other two in that queue I haven't touched.\n\n{bye}"
      - "picked up {it.also}, it's on my list now rather than yours"
      - "{hi}\n\nI saw {lead.first}'s queue and felt sorry for you, so {it} has moved to my desk.\n\n{bye}"
      - "Consider yourself relieved of {it.also}. I've taken it on.\n\n{bye}"
    while_open: [a]
    closes: [a]
  take_b: {sender: "{helper.mailbox}", thread: new, subject: *hands, draws: &with_b {"it, helper": "(b, helpers[1])"}, body: *take, while_open: [b], closes: [b]}
  take_c: {sender: "{helper.mailbox}", thread: new, subject: *hands, draws: &with_c {"it, helper": "(c, helpers[2])"}, body: *take, while_open: [c], closes: [c]}
  give_a:
    sender: "{helper.mailbox}"
    thread: new
    subject: *hands
    draws: *with_a
    body: &give
      - "{hi}\n\nI'm handing {it.also} back to you, due whenever its slot is.\n\n{bye}"
      - "{it.Name} is your job again. I didn't get anywhere with it."
      - "{hi}\n\nYou know how it is when you offer to help and the universe overhears. Two things of my own have blown up since, so {it.also} comes back to you exactly as I found it. I have learned a valuable lesson about kindness, and shan't be trying it again for a while.\n\n{bye}"
      - "I must relinquish {it.also}, which remains outstanding and returns to you.\n\n{bye}"
      - "{hi}\n\nI said that I'd {it.do}, and I can't. Back over to you.\n\n{bye}"
      - "no time after all, returning {it.also} to your list, sorry"
      - "{hi}\n\nI'd love to say that I had {it.done}. I haven't, and it's yours once more.\n\n{bye}"
      - "My name comes off {it.also} and yours goes back on, with everything still to do.\n\n{bye}"
    while_closed: [a]
    opens: [a]
  give_b: {sender: "{helper.mailbox}", thread: new, subject: *hands, draws: *with_b, body: *give, while_closed: [b], opens: [b]}
  give_c: {sender: "{helper.mailbox}", thread: new, subject: *hands, draws: *with_c, body: *give, while_closed: [c], opens: [c]}

  ask_job:
    sender: "{asker.mailbox}"
    thread: job
    subject: [Waiting on something, When to expect it, Planning round you, A date if you have it, Downstream, Can't follow the board]
    body:
      - "{hi}\n\nWhoever is doing it, on what date is {asked.also} now due?\n\n{bye}"
      - "what's the deadline for {asked} these days? don't mind who has it, just need the date"
      - "{hi}\n\nSome work of mine can't start until {asked.also} is in, and I've stood in front of that board of magnets for ten minutes without getting any wiser. Never mind whose name is on it: what date is it due, as the queue now stands? I'll plan round whatever you say.\n\n{bye}"
      - "Could you tell me the current due date of {asked.also}, regardless of who holds it?\n\n{bye}"
      - "{hi}\n\nAfter all the shuffling, what is the date of the slot that {asked} has ended up in?\n\n{bye}"
    asks: [job_day]
  ask_slot:
    sender: "{lead.mailbox}"
    thread: slot
    subject: [Catching up with my own queue, Out of touch, For my diary, The one in between, I delegated too well, Remind me]
    draws:
      it: pick(a, b, c)
    body:
      - "{hi}\n\nIn my queue that includes {it.also}, what date is the middle slot on now?\n\n{bye}"
      - "queue with {it} somewhere in it - what's the date of the middle slot now?"
      - "{hi}\n\nI have delegated so thoroughly that I no longer know my own arrangements. Of the three slots in the queue containing {it.also}, what date has the middle one reached? It doesn't matter which job is in it; I only want to keep that afternoon clear.\n\n{bye}"
      - "What is the present date of the middle slot in the queue to which {it.also} belongs?\n\n{bye}"
      - "{hi}\n\nThinking of the queue I set up for {it} and the other two: on which date does the slot between the front and the back now fall?\n\n{bye}"
    asks: [slot_day]
courses:
  shuffled:
    messages: [queue]
    then: [up, up, down, down, rotate, trade, void_up, void_down, void_trade, all_later, tail_later, tail_later, tail_later, head_earlier, head_earlier, void_all_later, void_tail_later, switch, switch, switch, take_a, take_a, take_b, take_b, take_c, take_c, give_a, give_b, give_c]
    last: [ask_job, ask_slot]
    why: "A job is due on the date of its slot. A change counts only from whoever had that half of the queue, the order or the dates, at the time."
