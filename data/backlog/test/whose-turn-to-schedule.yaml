# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
skills: [moved_deadline, authority, dependency, done_or_withdrawn]
slots:
  asker: colleague()
  curious: colleague()
  # `former` held the schedule just before `holder`, from the first handover on.
  holder: colleague()
  third: colleague()
  former: colleague()
  one, two, three: shuffled(holder, third, former)
  first_holder: holder
  a: job()
  b: job()
  c: job()
  d: job()
  a_due, b_due, c_due, d_due: shuffled(workday(25, 27), workday(29, 31), workday(33, 35), workday(37, 39))
  c_first: c_due
  # What the message in hand is about. A real step and its void twin fill the same wordings from these.
  x, y, z, unused: (a, b, c, d)
  y_due, z_due: (b_due, c_due)
  n: "2"
  idle, heir: (former, third)
items:
  a: {job: a, due: a_due}
  b: {job: b, due: b_due}
  c: {job: c, due: c_due}
  d: {job: d, due: d_due}
facts:
  date:
    question: the date that the schedule shows for {c}
    value: "{c_due}"
    decoys: ["{c_first}"]
    say: The schedule now shows {c_due.long}.
  holder:
    question: who holds the schedule that includes {a}
    value: "{holder}"
    decoys: ["{first_holder}"]
    say: "{holder} holds it now."
messages:
  brief:
    sender: "{asker.mailbox}"
    cc: ["{one.email}", "{two.email}", "{three.email}"]
    subject: ["{a.subject} and three more", "Four jobs, starting with {a}", "{b.subject}, and who sets your dates", "One schedule for {a} and the rest", "{d.subject}, among others"]
    body:
      - |
        {hi}

        Four jobs from me, please:

        1. {a.Do}, by {a_due.long}.
        2. {b.Do}, by {b_due.long}.
        3. {c.Do}, by {c_due.long}.
        4. {d.Do}, by {d_due.long}.

        They share one schedule, which {one}, {two} and {three} will hold in turn, {holder.first} first. The holder speaks for me, and may change dates, drop a job, restore it, or pass the schedule to either of the other two. Anything sent by one who isn't holding it at that moment is void, handovers included. What a holder did stands after the schedule has moved on.

        Each change acts once, on the dates as they are just then: a date taken from another job does not follow that job afterwards. A dropped job keeps a date on the schedule, which can still be changed or borrowed, but it returns to your list only when a holder says so.

        {bye}
      - |
        {hi}

        I need you to {a.do} by {a_due.long}, {b.do} by {b_due.long}, {c.do} by {c_due.long} and {d.do} by {d_due.long}.

        Those dates won't last, and I haven't the stomach for it, so I've put the four on a schedule and given it to {holder}. It will go round among {one}, {two} and {three}, each holder choosing the next. Whoever has it has my full authority to redate, drop and restore these jobs, and their decisions outlive their turn. Be warned that all three fire off instructions whether it's their turn or not. Out of turn, nothing counts, not even giving the schedule to somebody.

        Every change starts from the dates as they then stand, and is a one-off, so copying a date doesn't tie two jobs together. Dropped jobs keep their dates, and those go on being moved, swapped and copied like the others. That alone never brings a job back.

        {bye}
      - |
        Assigned to you, as one schedule:

        Due {a_due}: {a.do}
        Due {b_due}: {b.do}
        Due {c_due}: {c.do}
        Due {d_due}: {d.do}

        Eligible holders: {one}, {two}, {three}, one at a time.
        First holder: {holder}.
        Powers: on my behalf, to alter dates, drop and restore jobs, and appoint the next holder. Decisions remain in force after a handover.
        Non-holders: their instructions and handovers have no effect, then or later.
        Changes: applied once, to the dates current at the time. No job stays linked to another.
        Dropped jobs: off your list until expressly restored, but they retain a date, which may be altered or referred to meanwhile.

        {asker}
      - |
        four for you: {a.do} (by {a_due.short}), {b.do} (by {b_due.short}), {c.do} (by {c_due.short}), {d.do} (by {d_due.short})

        house rules for these four
        - one schedule, one holder at a time, out of {one} / {two} / {three}. {holder.first} has it now
        - the holder speaks for me: dates, dropping, restoring, and who holds it next. what they decide sticks after they pass it on
        - the other two will write as if they had it. none of that counts, their "handovers" included
        - changes work from the dates as they are at that moment, once only. a copied date doesn't track the original
        - a dropped job still has a date, which can be moved or copied. it's only yours again if the holder restores it
      - |
        {hi}

        Could you {a.do} by {a_due.us}, and {b.do} by {b_due.us}? I also need you to {c.do} by {c_due.us}, and to {d.do} by {d_due.us}.

        I am delegating the schedule for all four to {holder}, who may pass it on, as may each holder after that, always among {one}, {two} and {three}. Only the person holding it when a message is sent can move a date, drop or restore a job, or hand it over, and they do so in my name, with lasting effect. The same words from either of the others mean nothing.

        Apply each change a single time to the dates then in force; if one job borrows from another and that other moves later on, the borrower stays put. A job that has been dropped still carries a date, open to the same changes and borrowing, and stays dropped until a holder explicitly restores it.

        {bye}
    opens: [a, b, c, d]

  # The schedule changes hands.
  first_pass:
    sender: "{former.mailbox}"
    thread: new
    subject: &turn_subjects [Musical chairs, A bit of admin, So you know, Who's who, Small announcement, For the record, Arrangements, Next, Round it goes, Before I forget, Housekeeping note, One more thing, A change of sorts, Keeping things moving, Brief word, That schedule]
    body: &pass
      - "{hi}\n\nI'm passing the schedule that includes {x.also} to {heir}, as of this message.\n\n{bye}"
      - "schedule with {x} on it -> {heir.first}. all four jobs, starting now"
      - "{hi}\n\nI have begun to see little coloured boxes when I shut my eyes, which I take as a sign. So the schedule covering {x.also} and its three companions goes to {heir.first} from this moment. There was no ceremony. I had thought of a short speech, but somebody was waiting to use the room.\n\n{bye}"
      - "With immediate effect, {heir} is to hold the schedule on which {x.also} and three other jobs appear.\n\n{bye}"
      - "{hi}\n\n{heir.first}'s turn with the schedule, I think. Yes: done. I mean the one {asker.first} set up for {x} and the rest.\n\n{bye}"
      - "Over to {heir.first} for {x.also} and everything else on that schedule. Your jobs aren't changing hands, only the say over them."
      - "{hi}\n\nNo dates move in this one. I'm just making {heir} the holder of the schedule with {x.also} on it.\n\n{bye}"
      - "giving {heir.first} the reins on {asker.first}'s schedule ({x} etc)\n\nSent from my phone"
      - "{hi}\n\nWe tossed a coin and {heir.first} lost, so I hereby hand {heir.first} the whole schedule, the one that has {x.also} in it.\n\n{bye}"
    draws: &any_job {x: "pick(a, b, c, d)"}
    sets: {holder: third, former: holder, third: former, heir: third}
  pass_to_third: {sender: "{former.mailbox}", thread: new, subject: *turn_subjects, body: *pass, draws: *any_job, sets: {holder: third, former: holder, third: former, heir: third}}
  pass_to_former: {sender: "{former.mailbox}", thread: new, subject: *turn_subjects, body: *pass, draws: *any_job, sets: {holder: former, former: holder, heir: former}}
  void_pass: {sender: "{idle.mailbox}", thread: new, subject: *turn_subjects, body: *pass, draws: {x: "pick(a, b, c, d)", "idle, heir": "shuffled(former, third)"}}
  pass_back:
    sender: "{former.mailbox}"
    thread: new
    subject: *turn_subjects
    body: &pass_back
      - "{hi}\n\nI'm returning the schedule that includes {x.also} to the person who held it just before me.\n\n{bye}"
      - "schedule with {x} on it goes back to whoever had it right before this turn of mine"
      - "{hi}\n\nI was told it would take five minutes a day, and I'd like to know which five. Anyway, the schedule for {x.also} and the other three is going straight back, as of now, to my immediate predecessor, who can hardly claim not to know how it works. I feel lighter already.\n\n{bye}"
      - "The schedule covering {x.also} reverts herewith to its previous holder, the one directly before me.\n\n{bye}"
      - "{hi}\n\nReturn to sender: the last person to hold {asker.first}'s schedule before I did has it again. That's the one with {x} on it.\n\n{bye}"
      - "I only borrowed the schedule for {x.also} and the rest. From this message it's back with the holder I took over from this time."
      - "{hi}\n\nOne step backwards for the schedule that has {x} in it: I give it up, and the holder immediately before me resumes. The dates aren't affected.\n\n{bye}"
      - "handing the whole schedule ({x.also} etc) back to the one whose turn came just before mine\n\nSent from my phone"
    draws: *any_job
    sets: {holder: former, former: holder}
  void_pass_back: {sender: "{former.mailbox}", thread: new, subject: *turn_subjects, body: *pass_back, draws: *any_job}
  pass_across:
    sender: "{former.mailbox}"
    thread: new
    subject: *turn_subjects
    body: &pass_across
      - "{hi}\n\nI'm passing on the schedule that includes {x.also}: not to the person who held it just before me, but to the other one.\n\n{bye}"
      - "schedule with {x} on it goes to whichever of us three is neither me nor the holder right before me"
      - "{hi}\n\nIt would be unkind to give it straight back to my immediate predecessor, who has only lately stopped twitching. So the schedule for {x.also} and the other three goes, as of now, to the remaining member of our trio. I have left a biscuit on top of it by way of apology.\n\n{bye}"
      - "Of the three eligible holders of the schedule covering {x.also}, I now appoint the one who has gone longest without it.\n\n{bye}"
      - "{hi}\n\nFair's fair. Leave out me, leave out the holder directly before me, and the one left over now has {asker.first}'s schedule for {x} and the rest.\n\n{bye}"
      - "The schedule for {x.also} and company moves on from me with this message. It skips the holder I took over from this time, and lands on the third of us."
      - "{hi}\n\nOne of our three has had neither this turn nor the one before it with the schedule that has {x} in it. I'm handing it to that person now.\n\n{bye}"
      - "done with the schedule ({x.also} etc). not sending it back to the holder just before me, the other one gets it\n\nSent from my phone"
    draws: *any_job
    sets: {holder: third, former: holder, third: former}
  void_pass_across: {sender: "{former.mailbox}", thread: new, subject: *turn_subjects, body: *pass_across, draws: *any_job}

  # Dates shift.
  later_a:
    sender: "{holder.mailbox}"
    thread: new
    subject: &shift_subjects [Timings again, A nudge, Calendar, Slight adjustment, Having looked again, Pencil and rubber, Dates, Tweak, Ripple effect, After this morning, Planning note, Not quite as it was, Recounted, Fine-tuning, Another go, From the wall chart, Latest thinking, Me again]
    body: &later
      - "{hi}\n\nThe date for {x.also} moves {n} working days later.\n\n{bye}"
      - "{x}: add {n} working days to whatever date it has now"
      - "{hi}\n\nI went to see the people who come after you in the chain, and found them eating cake among a great many unopened boxes. They are not ready. I'm therefore putting another {n} working days on the date for {x.also}. I was not offered any cake, but that played no part in the decision.\n\n{bye}"
      - "The date shown on the schedule for {x.also} is deferred by {n} working days.\n\n{bye}"
      - "{hi}\n\nNothing is being cancelled or revived here. I'm only sliding the date for {x} later by {n} working days.\n\n{bye}"
      - "Wherever the date for {x.also} has got to, it's now {n} working days after that."
      - "{hi}\n\nI was asked for ten, which is absurd. The date for {x.also} slips by {n} working days and no more.\n\n{bye}"
      - "+{n} working days on {x.also}\n\nSent from my phone"
      - "{hi}\n\nThe chart looked cramped around {x}, so I've lengthened that line by {n} working days.\n\n{bye}"
    draws: &days {n: "pick(2, 3, 4, 6, 7)"}
    sets: {x: a, a_due: a_due.workdays(n)}
  later_b: {sender: "{holder.mailbox}", thread: new, subject: *shift_subjects, body: *later, draws: *days, sets: {x: b, b_due: b_due.workdays(n)}}
  later_c: {sender: "{holder.mailbox}", thread: new, subject: *shift_subjects, body: *later, draws: *days, sets: {x: c, c_due: c_due.workdays(n)}}
  later_d: {sender: "{holder.mailbox}", thread: new, subject: *shift_subjects, body: *later, draws: *days, sets: {x: d, d_due: d_due.workdays(n)}}
  void_later:
    sender: "{idle.mailbox}"
    thread: new
    subject: *shift_subjects
    body: *later
    draws: &void {idle: "pick(former, third)", "x, y, z, unused": "shuffled(a, b, c, d)", n: "pick(2, 3, 4)"}
  earlier_a:
    sender: "{holder.mailbox}"
    thread: new
    subject: *shift_subjects
    body: &earlier
      - "{hi}\n\nThe date for {x.also} moves {n} working days earlier.\n\n{bye}"
      - "{x}: make its date {n} working days sooner than it stands"
      - "{hi}\n\nYou won't thank me for this. I was stopped on the stairs by someone with strong views, and by the second landing I had agreed that the date for {x.also} comes {n} working days sooner than it stood. It is now so marked. In future I shall take the lift.\n\n{bye}"
      - "The schedule is amended so that the date for {x.also} falls {n} working days before the one it showed until now.\n\n{bye}"
      - "{hi}\n\nThere's too much slack around {x}. I'm pulling that date in by {n} working days.\n\n{bye}"
      - "Wherever the date for {x.also} has got to, it's now {n} working days before that."
      - "{hi}\n\nI thought of leaving it alone, but no: {n} working days earlier for {x.also}. The other three dates stay where they are.\n\n{bye}"
      - "{n} working days sooner on {x.also}, sorry\n\nSent from my phone"
    draws: &few_days {n: "pick(2, 3, 4)"}
    sets: {x: a, a_due: a_due.workdays(-n)}
  earlier_b: {sender: "{holder.mailbox}", thread: new, subject: *shift_subjects, body: *earlier, draws: *few_days, sets: {x: b, b_due: b_due.workdays(-n)}}
  earlier_c: {sender: "{holder.mailbox}", thread: new, subject: *shift_subjects, body: *earlier, draws: *few_days, sets: {x: c, c_due: c_due.workdays(-n)}}
  earlier_d: {sender: "{holder.mailbox}", thread: new, subject: *shift_subjects, body: *earlier, draws: *few_days, sets: {x: d, d_due: d_due.workdays(-n)}}
  void_earlier: {sender: "{idle.mailbox}", thread: new, subject: *shift_subjects, body: *earlier, draws: *void}
  all_but_a:
    sender: "{holder.mailbox}"
    thread: new
    subject: *shift_subjects
    body: &all_but
      - "{hi}\n\nThe date for {x.also} stays put. The other three on that schedule each move {n} working days later.\n\n{bye}"
      - "everything that shares a schedule with {x} gets +{n} working days. no change for {x} itself"
      - "{hi}\n\nI tried to move one box on the chart and the whole thing came with it, like pulling a thread on a jumper. On reflection I like the result, so it stands: all the dates on that schedule are {n} working days later, except the one for {x.also}, which is as it was. I'm not touching it again before lunch.\n\n{bye}"
      - "With the sole exception of {x.also}, each of the four jobs on the schedule has its date deferred by {n} working days.\n\n{bye}"
      - "{hi}\n\nI'm clearing some space around {x}, by leaving that date alone and adding {n} working days to each of the other three on that schedule.\n\n{bye}"
      - "Three of {asker.first}'s four dates slip by {n} working days. The one that doesn't is for {x.also}."
      - "{hi}\n\nNo movement on {x.also}. For the rest of that schedule, dropped or not, count {n} working days on from where each date is now.\n\n{bye}"
      - "all dates on the schedule {n} working days later, bar the one for {x.also}\n\nSent from my phone"
    draws: *few_days
    sets: {x: a, b_due: b_due.workdays(n), c_due: c_due.workdays(n), d_due: d_due.workdays(n)}
  all_but_b: {sender: "{holder.mailbox}", thread: new, subject: *shift_subjects, body: *all_but, draws: *few_days, sets: {x: b, a_due: a_due.workdays(n), c_due: c_due.workdays(n), d_due: d_due.workdays(n)}}
  all_but_c: {sender: "{holder.mailbox}", thread: new, subject: *shift_subjects, body: *all_but, draws: *few_days, sets: {x: c, a_due: a_due.workdays(n), b_due: b_due.workdays(n), d_due: d_due.workdays(n)}}
  all_but_d: {sender: "{holder.mailbox}", thread: new, subject: *shift_subjects, body: *all_but, draws: *few_days, sets: {x: d, a_due: a_due.workdays(n), b_due: b_due.workdays(n), c_due: c_due.workdays(n)}}
  void_all_but: {sender: "{idle.mailbox}", thread: new, subject: *shift_subjects, body: *all_but, draws: *void}

  # Dates are swapped and copied.
  swap_ab:
    sender: "{holder.mailbox}"
    thread: new
    subject: &order_subjects [Running order, Rejig, Makes more sense this way, Tidier, Jigsaw, Sequence, Shuffling, A neater plan, On second thoughts, Lining things up, Moving the magnets, Came to me on the bus, Rearranged, Bear with me, Revised layout, How it fits together]
    body: &swap
      - "{hi}\n\nI'm swapping the dates for {x.also} and {y}.\n\n{bye}"
      - "{x} <-> {y.also}: each takes the other's date"
      - "{hi}\n\nI stared at the chart for most of a sandwich before I saw what was bothering me. The day that is down for {x.also} now belongs to {y.also}, and the other way about. Nothing else has been touched, apart from a small mark which I believe to be mustard.\n\n{bye}"
      - "The dates now standing against {x} and {y.also} are exchanged.\n\n{bye}"
      - "{hi}\n\nTwo jobs trade places in the calendar. One: {x.also}. The other: {y}.\n\n{bye}"
      - "Whatever date you had for {x.also} goes to {y}, and whatever you had for {y} goes to {x.also}."
      - "{hi}\n\nNo job is added or cancelled by this, but {x} and {y.also} switch dates with each other.\n\n{bye}"
      - "straight swap of dates between {x.also} and {y.also}\n\nSent from my phone"
    draws: {"x, y": "shuffled(a, b)"}
    sets: {a_due: b_due, b_due: a_due}
  swap_ac: {sender: "{holder.mailbox}", thread: new, subject: *order_subjects, body: *swap, draws: {"x, y": "shuffled(a, c)"}, sets: {a_due: c_due, c_due: a_due}}
  swap_ad: {sender: "{holder.mailbox}", thread: new, subject: *order_subjects, body: *swap, draws: {"x, y": "shuffled(a, d)"}, sets: {a_due: d_due, d_due: a_due}}
  swap_bc: {sender: "{holder.mailbox}", thread: new, subject: *order_subjects, body: *swap, draws: {"x, y": "shuffled(b, c)"}, sets: {b_due: c_due, c_due: b_due}}
  swap_bd: {sender: "{holder.mailbox}", thread: new, subject: *order_subjects, body: *swap, draws: {"x, y": "shuffled(b, d)"}, sets: {b_due: d_due, d_due: b_due}}
  swap_cd: {sender: "{holder.mailbox}", thread: new, subject: *order_subjects, body: *swap, draws: {"x, y": "shuffled(c, d)"}, sets: {c_due: d_due, d_due: c_due}}
  void_swap: {sender: "{idle.mailbox}", thread: new, subject: *order_subjects, body: *swap, draws: *void}
  copy_a:
    sender: "{holder.mailbox}"
    thread: new
    subject: *order_subjects
    body: &copy
      - "{hi}\n\nI'm giving {x.also} the same date as now stands for {y}.\n\n{bye}"
      - "new date for {x} = current date for {y.also}"
      - "{hi}\n\nThe same person has to look at both, and would like to be disturbed only once. So I have taken the date that the schedule shows for {y.also}, left it there, and written it against {x.also} as well. I used a ruler, so it looks very official.\n\n{bye}"
      - "The date for {x.also} is replaced by the one at present shown for {y}, which is itself unchanged.\n\n{bye}"
      - "{hi}\n\nWhatever day {y.also} may be down for at this moment, that becomes the day for {x} too.\n\n{bye}"
      - "Copying a date across: from {y}, to {x.also}."
      - "{hi}\n\nThis isn't a swap. I'm moving {x} to join {y.also} on the latter's present date.\n\n{bye}"
      - "redating {x.also} to match {y.also} as things stand\n\nSent from my phone"
    draws: {"y, y_due": "pick((b, b_due), (c, c_due), (d, d_due))"}
    sets: {x: a, a_due: y_due}
  copy_d: {sender: "{holder.mailbox}", thread: new, subject: *order_subjects, body: *copy, draws: {"y, y_due": "pick((a, a_due), (b, b_due), (c, c_due))"}, sets: {x: d, d_due: y_due}}
  void_copy: {sender: "{idle.mailbox}", thread: new, subject: *order_subjects, body: *copy, draws: *void}
  follow_b:
    sender: "{holder.mailbox}"
    thread: new
    subject: *order_subjects
    body: &follow
      - "{hi}\n\nThe date for {x.also} becomes {n} working days after the later of the present dates for {y} and {z}.\n\n{bye}"
      - "new date for {x}: take whichever is later right now, {y.also} or {z.also}, and add {n} working days"
      - "{hi}\n\nThis one needs a pencil. Of the dates now standing for {y.also} and for {z}, it's the later that matters, and {n} working days on from there is where I'm putting {x.also}. The first two don't move. It seemed simple when I explained it to the cat.\n\n{bye}"
      - "The date for {x.also} is reset to fall {n} working days after that now shown for {y} or that now shown for {z.also}, whichever is the later.\n\n{bye}"
      - "{hi}\n\nI want {x} behind both {y.also} and {z}, so its new date is exactly {n} working days past the later of their two, as they stand.\n\n{bye}"
      - "Later of the current dates for {y} and {z.also}, plus {n} working days: that's now the date for {x.also}."
      - "{hi}\n\nOnly one date changes, the one for {x.also}. It goes {n} working days beyond whichever comes last at the moment out of {y.also} and {z.also}.\n\n{bye}"
      - "moving {x.also} to {n} working days after {y} or {z}, going by the later of those two dates as of now\n\nSent from my phone"
    draws: {n: "pick(2, 3, 4)", "y, y_due, z, z_due": "pick((a, a_due, c, c_due), (d, d_due, a, a_due), (c, c_due, d, d_due))"}
    sets: {x: b, b_due: "max(y_due, z_due).workdays(n)"}
  follow_c:
    sender: "{holder.mailbox}"
    thread: new
    subject: *order_subjects
    body: *follow
    draws: {n: "pick(2, 3, 4)", "y, y_due, z, z_due": "pick((a, a_due, b, b_due), (d, d_due, a, a_due), (b, b_due, d, d_due))"}
    sets: {x: c, c_due: "max(y_due, z_due).workdays(n)"}
  void_follow: {sender: "{idle.mailbox}", thread: new, subject: *order_subjects, body: *follow, draws: *void}

  # Jobs leave and return. No wording says that a job is done or taken over, which would count from anyone.
  drop_a:
    sender: "{holder.mailbox}"
    thread: new
    subject: &list_subjects [Your list, Priorities, A decision, Having slept on it, What's wanted, Weighing things up, Ins and outs, After some discussion, Workload, Change of heart, Where we've landed, News of a kind, Taking stock, The upshot]
    body: &drop
      - "{hi}\n\nI'm dropping {x.also} from your list.\n\n{bye}"
      - "don't {x.do} after all, I'm striking it off"
      - "{hi}\n\nWe had a long talk about what really matters, which strayed into gardening for a while. When it came back, I decided that we can do without {x.also}, so that request is withdrawn. I also learned that I have been pruning at quite the wrong time of year.\n\n{bye}"
      - "You are released from the job concerning {x.also}. Its line remains on the schedule for reference only.\n\n{bye}"
      - "{hi}\n\nOne fewer for you: I've ruled out {x.also}.\n\n{bye}"
      - "No work is wanted from you on {x} any more. Consider it dropped."
      - "{hi}\n\nSomething had to give, and I've picked {x.also}. That's off your plate.\n\n{bye}"
      - "scratch {x.also}, not needed\n\nSent from my phone"
    while_open: [a]
    sets: {x: a}
    closes: [a]
  drop_b: {sender: "{holder.mailbox}", thread: new, subject: *list_subjects, body: *drop, while_open: [b], sets: {x: b}, closes: [b]}
  drop_c: {sender: "{holder.mailbox}", thread: new, subject: *list_subjects, body: *drop, while_open: [c], sets: {x: c}, closes: [c]}
  drop_d: {sender: "{holder.mailbox}", thread: new, subject: *list_subjects, body: *drop, while_open: [d], sets: {x: d}, closes: [d]}
  void_drop_a: {sender: "{idle.mailbox}", thread: new, subject: *list_subjects, body: *drop, while_open: [a], draws: *void, sets: {x: a}}
  void_drop_b: {sender: "{idle.mailbox}", thread: new, subject: *list_subjects, body: *drop, while_open: [b], draws: *void, sets: {x: b}}
  void_drop_c: {sender: "{idle.mailbox}", thread: new, subject: *list_subjects, body: *drop, while_open: [c], draws: *void, sets: {x: c}}
  void_drop_d: {sender: "{idle.mailbox}", thread: new, subject: *list_subjects, body: *drop, while_open: [d], draws: *void, sets: {x: d}}
  restore_a:
    sender: "{holder.mailbox}"
    thread: new
    subject: *list_subjects
    body: &restore
      - "{hi}\n\nI'm restoring {x.also} to your list, due on the date that the schedule now shows.\n\n{bye}"
      - "putting {x} back on your list. date is whatever it has got to by now"
      - "{hi}\n\nIt turns out that the quickest way to learn who cares about something is to drop it. Three people have been to see me, one of them twice. So I'm reinstating {x.also} as your job, for the date it currently has on the schedule, and I hope to be left in peace.\n\n{bye}"
      - "The job concerning {x.also} is reinstated on {asker.first}'s schedule and is yours to do, by the date now standing against it.\n\n{bye}"
      - "{hi}\n\nDropping {x.also} was a mistake, which I'm undoing. You have that job again, at its current date on the schedule.\n\n{bye}"
      - "Back from the dead: {x.also}. Yours once more, and this message doesn't move its date."
      - "{hi}\n\nWe can't manage without {x} after all, so I'm reviving that one for you. The schedule's present date for it applies.\n\n{bye}"
      - "un-dropping {x.also}, it's on you again. date as per the schedule\n\nSent from my phone"
    while_closed: [a]
    sets: {x: a}
    opens: [a]
  restore_b: {sender: "{holder.mailbox}", thread: new, subject: *list_subjects, body: *restore, while_closed: [b], sets: {x: b}, opens: [b]}
  restore_c: {sender: "{holder.mailbox}", thread: new, subject: *list_subjects, body: *restore, while_closed: [c], sets: {x: c}, opens: [c]}
  restore_d: {sender: "{holder.mailbox}", thread: new, subject: *list_subjects, body: *restore, while_closed: [d], sets: {x: d}, opens: [d]}
  void_restore_a: {sender: "{idle.mailbox}", thread: new, subject: *list_subjects, body: *restore, while_closed: [a], draws: *void, sets: {x: a}}
  void_restore_b: {sender: "{idle.mailbox}", thread: new, subject: *list_subjects, body: *restore, while_closed: [b], draws: *void, sets: {x: b}}
  void_restore_c: {sender: "{idle.mailbox}", thread: new, subject: *list_subjects, body: *restore, while_closed: [c], draws: *void, sets: {x: c}}
  void_restore_d: {sender: "{idle.mailbox}", thread: new, subject: *list_subjects, body: *restore, while_closed: [d], draws: *void, sets: {x: d}}

  ask_date:
    sender: "{curious.mailbox}"
    thread: date
    subject: [Lost the thread, Gap in my planner, Which day, Three different stories, One date]
    body:
      - "{hi}\n\nWhat date does the schedule now show for {c.also}? I need it whether or not the job is still on your list.\n\n{bye}"
      - "dropped or not, what date is standing against {c.also} now?"
      - "{hi}\n\nI have asked three people and been given three answers, each with total confidence. You get all the mail, so: what is the date on the schedule for {c}, as things really stand? Even if that job has been dropped, my planner has a box for it, and I can't bear an empty box.\n\n{bye}"
      - "For my records, which cover dropped jobs as well as live ones: on what date does {asker.first}'s schedule currently place {c.also}?\n\n{bye}"
      - "{hi}\n\nAfter all the shuffling, which day has the schedule ended up with for {c.also}, live job or not?\n\n{bye}"
    asks: [date]
  ask_holder:
    sender: "{curious.mailbox}"
    thread: holder
    subject: [Whose door to knock on, A name, Can't keep up, Sent round in a circle, The right person]
    body:
      - "{hi}\n\nWho holds the schedule that includes {a.also} now?\n\n{bye}"
      - "whose turn is it with the schedule for {a.also} and the rest? just the name"
      - "{hi}\n\nI wanted a word with whoever is in charge of the dates, and have been sent from desk to desk like a parcel. Who really has the schedule with {a} on it at the moment? One name will do, as I have had enough history for one day.\n\n{bye}"
      - "Which colleague is the current holder of the schedule covering {a.also}?\n\n{bye}"
      - "{hi}\n\nYou've seen all the handovers and I haven't. Who has ended up holding the four-job schedule that has {a.also} in it?\n\n{bye}"
    asks: [holder]
courses:
  round-and-round:
    messages: [brief, first_pass]
    then: [
      pass_to_third, pass_to_third, pass_to_former, pass_to_former, pass_back, pass_back, pass_across, pass_across,
      void_pass, void_pass, void_pass_back, void_pass_across,
      later_a, later_b, later_c, later_d, void_later, void_later,
      earlier_a, earlier_b, earlier_c, earlier_d, void_earlier,
      all_but_a, all_but_b, all_but_c, all_but_d, void_all_but, void_all_but,
      swap_ab, swap_ac, swap_ad, swap_bc, swap_bd, swap_cd, void_swap, void_swap,
      copy_a, copy_d, void_copy, follow_b, follow_c, void_follow,
      drop_a, drop_a, drop_a, drop_b, drop_b, drop_b, drop_c, drop_c, drop_c, drop_d, drop_d, drop_d,
      void_drop_a, void_drop_b, void_drop_c, void_drop_d,
      restore_a, restore_b, restore_c, restore_d, void_restore_a, void_restore_b, void_restore_c, void_restore_d]
    last: [ask_date, ask_holder]
    why: Only whoever held the schedule at the time could change a date, drop or restore a job, or pass the schedule on.
