skills: [dependency, moved_deadline, authority, handover]
slots:
  # `host` runs both events and `former` does not. They change places.
  host: colleague()
  former: colleague()
  asker: colleague()
  helper: colleague()
  curious: colleague()
  one: event()
  two: event()
  a: job()
  b: job()
  c: job()
  # The events' places, in working days from today. They never share a day.
  at: shuffled(pick(36, 37, 38, 39), pick(41, 42, 43, 44))
  one_day, two_day: (workday(at[0]), workday(at[1]))
  one_first, two_first: (one_day, two_day)
  # follows[k] is 1 while event k is tied to the other.
  follows: (0, 0)
  a_lead, b_lead, c_lead: shuffled(2, 4, pick(3, 5, 6))
  # 0 counts from whichever event comes first, and 1 from whichever comes last.
  a_end, b_end, c_end: shuffled(0, 1, pick(0, 1))
  a_which, b_which, c_which: (("first", "last")[a_end], ("first", "last")[b_end], ("first", "last")[c_end])
  unit: ((1, 0), (0, 1))
  n, k, sign, raw: (2, 0, 1, 2)
  new_at: at
  this, that, it, way: (one, two, a, "later")
items:
  a: {job: a, due: "(min(one_day, two_day), max(one_day, two_day))[a_end].workdays(-a_lead)"}
  b: {job: b, due: "(min(one_day, two_day), max(one_day, two_day))[b_end].workdays(-b_lead)"}
  c: {job: c, due: "(min(one_day, two_day), max(one_day, two_day))[c_end].workdays(-c_lead)"}
facts:
  one:
    question: the date of {one}
    value: "{one_day}"
    decoys: ["{one_first}"]
    say: It is now on {one_day.long}.
  two:
    question: the date of {two}
    value: "{two_day}"
    decoys: ["{two_first}"]
    say: It is now on {two_day.long}.
messages:
  dates:
    sender: "{host.mailbox}"
    subject: ["{one.subject} and {two}", "Dates for {one} and {two}", "{two.subject}, {one} and who runs them", "{one.subject} / {two.subject}", "How {one} and {two} get moved"]
    body:
      - |
        {hi}

        For reference, {one} is on {one_day.long} and {two} on {two_day.long}. I run both at present. {former} and I take turns, and whoever has them will write when handing over. Only the one running them at the time can change a date; a change announced by the other is void, and stays void.

        They start untied. If one is tied to the other, it follows whenever that other is moved earlier or later, by the same number of working days. The tie ends if the follower is itself moved (it moves alone), if one leapfrogs the other, if they swap dates, or if a new tie replaces it. It survives a handover.

        {bye}
      - |
        fyi {one} = {one_day.short}, {two} = {two_day.short}. how this pair works:

        - one person runs both. me now, {former} when I hand over, and so on back and forth
        - changes from whichever of us isn't running them at that moment never count
        - no tie yet. tie X to Y and X follows when Y goes earlier or later, same number of working days
        - move X itself and only X moves, tie's over
        - a leapfrog, a swap or a new tie also ends the old tie. a handover doesn't
      - |
        {hi}

        I have been landed with two occasions at once: {one}, on {one_day.long}, and {two}, on {two_day.long}. To stay sane I'll be passing the pair to and fro with {former}, starting with me in charge. We are both apt to forget whose turn it is, so bear in mind that a change from the one who isn't running them just then has no effect, then or ever.

        For now they are independent, but we may tie one to the other. From then on, if the one it's tied to goes earlier or later, the follower trots along by as many working days. It doesn't work backwards: move the follower and it goes alone, and the string is cut. A leapfrog or a swap cuts it as well, and so does tying a new one, but our handing over does not. None of this is a job for you.

        {bye}
      - |
        Notice of dates: {one}, {one_day}; {two}, {two_day}.

        Both are run by one organiser at a time, currently myself, alternating with {former} upon written handover. A change issued by the person not then in charge is without effect at any time.

        No tie exists at present. An event that is tied to the other follows any move of that other, earlier or later, by an equal number of working days. A tie is ended by a move of the following event, which then moves alone; by a leapfrog; by an exchange of dates; or by a new tie. It is not ended by a handover.

        {bye}
      - |
        {hi}

        When: {one} on {one_day.us}, {two} on {two_day.us}.

        Who: I'm running the two together until I hand them to {former}, who can hand them back. Go only by the person who has them at the time of writing. The other's changes count for nothing.

        Ties: none so far. Once one event is tied to the other, shifting that other shifts both by the same working days. Shifting the tied one shifts it alone and breaks the tie. Leapfrogs, swaps and new ties break it too; handovers leave it be.

        {bye}
  jobs:
    sender: "{asker.mailbox}"
    thread: jobs
    subject: ["{a.subject} and two more", "Three jobs, starting with {a}", "{b.subject}, among other things", "{a.subject} / {b.subject} / {c.subject}", "Counting back for {c} and the rest"]
    body:
      - "{hi}\n\nThree jobs, please, all timed from {one} and {two}:\n\n1. {a.Do}, {a_lead} working days before whichever comes {a_which}.\n2. {b.Do}, {b_lead} working days before whichever comes {b_which}.\n3. {c.Do}, {c_lead} working days before whichever comes {c_which}.\n\nThe deadlines follow every move, and first and last mean the order that the events end up in. Only I change how a deadline is counted. Such a change holds even if someone else has the job then, and doesn't hand it back to you.\n\n{bye}"
      - "take {one.also} and {two.also}. pls {a.do} {a_lead} working days before the one that's {a_which}, {b.do} {b_lead} working days before the one that's {b_which}, and {c.do} {c_lead} working days before the one that's {c_which}. always by their latest dates and order. I may change the counting (nobody else can), which still applies while someone else has a job and leaves it with them"
      - "{hi}\n\nI've given up on fixed dates, because {one} and {two} will not sit still. So I need you to {a.do} by {a_lead} working days before whichever of the two comes {a_which}, and to {b.do} by {b_lead} working days before whichever comes {b_which}. Then {c.do}, by {c_lead} working days before whichever comes {c_which}. When they move or overtake each other, the deadlines go by the new dates and the new order. I alone may tinker with the counting, and if I do so while a colleague has one of the jobs, it counts, and the colleague keeps the job.\n\n{bye}"
      - "The following are assigned to you, by reference to {one.also} and {two.also}, in their dates and order as amended from time to time.\n\n{a.Do}: {a_lead} working days before the {a_which} of the two.\n{b.Do}: {b_lead} working days before the {b_which} of the two.\n{c.Do}: {c_lead} working days before the {c_which} of the two.\n\nThe method of counting may be varied only by me. A variation applies whoever holds the job, and does not alter who holds it.\n\n{bye}"
      - "{hi}\n\nOf {one} and {two.also}, one will happen first and one last, and which is which may change. Going by wherever they finally stand, please {a.do} {a_lead} working days ahead of the {a_which}, {b.do} {b_lead} working days ahead of the {b_which}, and {c.do} {c_lead} working days ahead of the {c_which}. Any change to that counting will come from me. It sticks even when a job is in other hands, without making it yours again.\n\n{bye}"
    opens: [a, b, c]

  shift:
    sender: "{host.mailbox}"
    thread: new
    subject: &shift_subjects [Diary change, A nudge, Room trouble, Moving again, Clash, Rubbing out, Slight adjustment, The calendar strikes, Not that day, Rebooked, Another slot, Sliding, Pencil not ink, Availability, A different square, Shunted]
    body: &shift_bodies
      - "{hi}\n\nI'm moving {this.also} {n} working days {way}.\n\n{bye}"
      - "{this.also}: {n} working days {way} than it stood"
      - "{hi}\n\nThe booking system and I have had a frank exchange of views, and it won. As a result {this.also} takes place {n} working days {way} than it was going to until this morning. I'm told that the system is being replaced, and I intend to be there to watch.\n\n{bye}"
      - "The date of {this} is amended, and falls {n} working days {way} than the one in force before this notice.\n\n{bye}"
      - "{hi}\n\nToo many people couldn't make it, so {this.also} goes {n} working days {way}. It is not cancelled.\n\n{bye}"
      - "Event: {this.also}\nChange: {way}, by {n} working days"
      - "{hi}\n\nWherever you had got to with the date of {this}, it's now {n} working days {way} than that.\n\n{bye}"
      - "A better slot came free for {this.also}, {n} working days {way} than its current one, and I've taken it.\n\n{bye}"
    draws: &shift
      # An event that the other follows is the likelier to move.
      k: pick(0, 1, (pick(0, 1), 0, 1)[follows[1] + 2 * follows[0]])
      sign: pick(1, 1, 1, -1)
      raw: pick(2, 3, 4, 5)
      # One more, if it would land on the other event.
      n: raw + 1 - min(1, (at[k] + sign * raw - at[1 - k]) ** 2)
      this: (one, two)[k]
      way: ("", "later", "earlier")[sign]
      new_at: (at[0] + sign * n * max(1 - k, follows[0]), at[1] + sign * n * max(k, follows[1]))
    sets:
      at: new_at
      one_day: workday(new_at[0])
      two_day: workday(new_at[1])
      follows: (follows[0] * k, follows[1] * (1 - k))
  leapfrog:
    sender: "{host.mailbox}"
    thread: new
    subject: &leap_subjects [Over the top, Running order, Overtaking, Hop, The other way round, Jumping the queue, Back of the line, New sequence, Vaulting, First shall be last, Reordered, A long stride]
    body: &leap_bodies
      - "{hi}\n\nWhichever of {this.also} and {that.also} now comes first leapfrogs the other, to {n} working days after it. The other stays put.\n\n{bye}"
      - "leapfrog: the earlier of {this} and {that.also} goes to {n} working days after the later, which doesn't move"
      - "{hi}\n\nIt struck me in the bath that we have these in the wrong order. Of {this.also} and {that}, the one that's later keeps its date, and the earlier one leapfrogs it and lands {n} working days beyond. I did not run down the street shouting, but it was close.\n\n{bye}"
      - "As between {this} and {that}, the earlier is to leapfrog the later and be held {n} working days after it. The date of the later is unchanged.\n\n{bye}"
      - "{hi}\n\nWe won't be ready for whichever is sooner, {this.also} or {that.also}. I've leapfrogged that one to {n} working days past the other, and left the other alone.\n\n{bye}"
      - "Events: {this.also}, {that.also}\nChange: leapfrog\nThe one in front moves to {n} working days after the one behind, which keeps its date."
      - "{hi}\n\nTake the later date of {this} and {that.also}, and count on {n} working days. That is the new date of the one that was earlier. A plain leapfrog, so nothing else moves.\n\n{bye}"
      - "Another turn of the wheel for {this.also} and {that}: the one that is further off stays where it is in the calendar, and the nearer one leapfrogs to {n} working days after it.\n\n{bye}"
    draws: &leap
      n: pick(2, 3, 4, 5, 6)
      this, that: shuffled(one, two)
      k: min((at[0], 0), (at[1], 1))[1]
      new_at: (max(at) + n * unit[k][0], max(at) + n * unit[k][1])
    sets: &untied
      at: new_at
      one_day: workday(new_at[0])
      two_day: workday(new_at[1])
      follows: (0, 0)
  tie:
    sender: "{host.mailbox}"
    thread: new
    subject: &tie_subjects [Hitched, In tandem, A piece of string, Coupled, Keeping step, Linked up, Tow rope, Fixed distance, Joined at the hip, Shared arrangements, Anchored, Follow my leader]
    body: &tie_bodies
      - "{hi}\n\nI'm putting {this.also} {n} working days {way} {that.also}, and tying it to that event from now on.\n\n{bye}"
      - "new tie: {this.also} follows {that}, and now sits {n} working days {way} it"
      - "{hi}\n\nThe same trestle tables are wanted for both, and I refuse to hire them twice. So {that.also} stays where it is, and {this} is re-dated to {n} working days {way} it and tied to it, as the follower. I never thought that furniture would rule my life to this extent.\n\n{bye}"
      - "With immediate effect {this} is set {n} working days {way} the present date of {that.also}, and is to follow it. This replaces any earlier tie.\n\n{bye}"
      - "{hi}\n\n{that.Also} keeps its date and leads. {this.Also} is tied to it, {n} working days {way}.\n\n{bye}"
      - "Follower: {this.also}\nTied to: {that.also}, which doesn't move today\nNew position: {n} working days {way} it"
      - "{hi}\n\nForget the date that {this.also} had. It now comes {n} working days {way} {that}, and is tied so that it follows that event.\n\n{bye}"
      - "I've hitched {this} to {that.also}: the former moves to {n} working days {way} the latter, and follows it under the usual terms for a tie.\n\n{bye}"
    draws: &tie
      k: pick(0, 1)
      sign: pick(1, 1, -1)
      n: pick(2, 3, 4, 5)
      this: (one, two)[k]
      that: (two, one)[k]
      way: ("", "after", "before")[sign]
      new_at: (at[1 - k] + sign * n * unit[k][0], at[1 - k] + sign * n * unit[k][1])
    sets:
      at: new_at
      one_day: workday(new_at[0])
      two_day: workday(new_at[1])
      follows: unit[k]
  swap:
    sender: "{host.mailbox}"
    thread: new
    subject: [Switcheroo, Trading slots, Straight exchange, Musical chairs, Vice versa, Flipped, Same days otherwise, Crossed over, Each in the other's place, Two bookings, Turnabout, Mirror image]
    body:
      - "{hi}\n\n{this.Also} and {that.also} swap dates.\n\n{bye}"
      - "swapping the days of {this} and {that.also}, as they stand"
      - "{hi}\n\nAfter a morning on the phone I've found a solution that annoys everybody equally. {this.Also} takes the date that {that} had until now, and gives up its own in exchange. I am thinking of a career in diplomacy.\n\n{bye}"
      - "The dates currently held by {this} and {that} are exchanged.\n\n{bye}"
      - "{hi}\n\nSame two days, other way about: I've swapped {this.also} with {that.also}.\n\n{bye}"
      - "Events: {this.also}, {that.also}\nChange: each takes the other's date"
      - "{hi}\n\nWhere your calendar has {this}, read {that.also}, and the reverse. It's a straight swap.\n\n{bye}"
      - "Each slot suits the other event better, so {this.also} and {that} have traded dates.\n\n{bye}"
    draws:
      this, that: shuffled(one, two)
      new_at: (at[1], at[0])
    sets: *untied
  stray_shift: {sender: "{former.mailbox}", thread: new, subject: *shift_subjects, body: *shift_bodies, draws: *shift}
  stray_leapfrog: {sender: "{former.mailbox}", thread: new, subject: *leap_subjects, body: *leap_bodies, draws: *leap}
  stray_tie: {sender: "{former.mailbox}", thread: new, subject: *tie_subjects, body: *tie_bodies, draws: *tie}
  hand_over:
    # The slots have changed places by the time that this is filled in.
    sender: "{former.mailbox}"
    cc: ["{host.email}"]
    thread: new
    subject: [End of my turn, The clipboard, Handing on, Change of driver, Tag, Not me for now, Keys passed, Whose turn, Stepping back, Next shift, The big folder, Relieved]
    body:
      - "{hi}\n\n{host.first} runs {this.also} and {that.also} from now on, and I don't.\n\n{bye}"
      - "handing {this} and its partner event over to {host.first} as of now"
      - "{hi}\n\nI have carried the ring binder down the corridor and set it on another desk, and my shoulder feels better already. That makes {host} the one in charge of both {this.also} and {that}. The dates are as they were. The binder smells faintly of oranges, for which I apologise.\n\n{bye}"
      - "Charge of {this} and {that.also} passes from me to {host} with this message.\n\n{bye}"
      - "{hi}\n\nMy turn with {this.also} and the other event is over. Both go to the person I alternate with.\n\n{bye}"
      - "Events: {this.also}, {that.also}\nOrganiser from here on: {host}"
      - "{hi}\n\nFor the dates of {this} and {that}, go by {host.first} and not by me until they're handed back.\n\n{bye}"
      - "{host.first} has agreed to take the pair, {this.also} and {that.also}, starting now. Nothing else changes.\n\n{bye}"
    draws:
      this, that: shuffled(one, two)
    sets: {host: former, former: host}

  other_end:
    sender: "{asker.mailbox}"
    thread: new
    subject: [Wrong peg, The other end, Counting afresh, Re-hung, A different yardstick, Which one it hangs on, Changed my reckoning, Opposite bookend, New reference point, Same gap, Rethink, Measured from elsewhere]
    body:
      - "{hi}\n\nThe deadline for {it.also} switches ends: if it was counted from whichever event comes first, it's now from the last, and the other way about. Same number of days.\n\n{bye}"
      - "{it.also}: flip first/last in how its deadline is counted. gap unchanged"
      - "{hi}\n\nI have been looking at my plan upside down, possibly for weeks. Whoever has {it.also}, its deadline now counts back from the opposite end of the pair of events to the one it has been using, last in place of first or first in place of last. The number of working days is the one thing I had right.\n\n{bye}"
      - "In the deadline for {it} as now defined, \"first\" becomes \"last\" or \"last\" becomes \"first\", as the case may be. The interval is retained.\n\n{bye}"
      - "{hi}\n\nI've hung {it.also} on the other end of the two events (first for last, or last for first), by as many working days as before.\n\n{bye}"
      - "Job: {it.also}\nCounted from: first event if it was last, last if it was first\nDays ahead: no change"
      - "{hi}\n\nOne change to the timing of {it}, whoever's list it is on. Earlier event and later event trade roles in its deadline, and the gap stays.\n\n{bye}"
      - "Until now {it.also} has been timed from one end of the pair, the first event or the last. From now on it's timed from the other end, with the same lead.\n\n{bye}"
    draws:
      k: pick(0, 1, 2)
      it: (a, b, c)[k]
    sets:
      a_end: (1 - a_end, a_end, a_end)[k]
      b_end: (b_end, 1 - b_end, b_end)[k]
      c_end: (c_end, c_end, 1 - c_end)[k]
  more_lead:
    sender: "{asker.mailbox}"
    thread: new
    subject: [A wider margin, Cutting it fine, More of a cushion, Safety first, Nerves, Longer run-up, Room for error, Not so close, Buffer, Once bitten, Extra notice, Belt and braces]
    body:
      - "{hi}\n\nThe deadline for {it.also} is now {n} working days further ahead of its event than it was, whoever has the job.\n\n{bye}"
      - "{it.also}: gap before its event grows by {n} working days"
      - "{hi}\n\nI once left something until the night before and still dream about it. For the sake of my sleep, the margin between the deadline for {it.also} and the event that it's counted from gets {n} working days longer, so it falls due that much sooner. This says nothing about whose job it is.\n\n{bye}"
      - "The interval by which the deadline for {it} precedes its event is increased by {n} working days.\n\n{bye}"
      - "{hi}\n\nHowever many working days we were counting back for {it.also}, it's now that plus {n}.\n\n{bye}"
      - "Job: {it.also}\nWorking days ahead of its event: up by {n}\nCounted from: no change"
      - "{hi}\n\nI've added {n} working days to the lead on {it}, making it due earlier. It still moves with the events.\n\n{bye}"
      - "Too tight for comfort on {it.also}. Its deadline counts back another {n} working days, on top of what it did.\n\n{bye}"
    draws:
      k: pick(0, 1, 2)
      n: pick(2, 3)
      it: (a, b, c)[k]
    sets:
      a_lead: a_lead + (n, 0, 0)[k]
      b_lead: b_lead + (0, n, 0)[k]
      c_lead: c_lead + (0, 0, n)[k]

  take_a:
    sender: "{helper.mailbox}"
    thread: new
    subject: &take_subjects [I'll have that, Off your list, Spare capacity, Lending a hand, Claimed, One fewer, Quiet patch, Allow me, Covered, Moved to my pile, A favour returned, Volunteering]
    body: &take_bodies
      - "{hi}\n\nI'm taking {it.also} over, so it's no longer yours.\n\n{bye}"
      - "grabbed {it.also} off your list. mine now"
      - "{hi}\n\nYou once lent me an umbrella and I have been waiting for a chance to get even. Here it is: {it.also} is now my job and not yours. I still have the umbrella, so perhaps we aren't quite square.\n\n{bye}"
      - "Please note that I have assumed {it.also} in your stead.\n\n{bye}"
      - "{hi}\n\nIt makes more sense for me to {it.do}, so I've taken that from you.\n\n{bye}"
      - "Reassigned from you to me: {it.also}."
      - "{hi}\n\nCross out {it}. I'm looking after it.\n\n{bye}"
      - "One of the jobs that {asker.first} gave you, {it.also}, has moved to my desk. Nothing for you to do on it.\n\n{bye}"
    while_open: [a]
    draws: {it: a}
    closes: [a]
  take_b: {sender: "{helper.mailbox}", thread: new, subject: *take_subjects, body: *take_bodies, while_open: [b], draws: {it: b}, closes: [b]}
  take_c: {sender: "{helper.mailbox}", thread: new, subject: *take_subjects, body: *take_bodies, while_open: [c], draws: {it: c}, closes: [c]}
  back_a:
    sender: "{helper.mailbox}"
    thread: new
    subject: &back_subjects [Return to sender, Bit off too much, Unclaimed, Swamped, Back on your pile, So much for that, Regrets, A short-lived favour, Dropping the ball gently, Over to you again, No room, Retreating]
    body: &back_bodies
      - "{hi}\n\nI have to give {it.also} back to you, still undone. The deadline is counted as {asker.first} now has it.\n\n{bye}"
      - "can't keep {it.also}, sorry. back with you, not started"
      - "{hi}\n\nMy quiet patch turned out to be the eye of the storm. I'm returning {it.also} to you with nothing done, apart from a very neat heading that I have since lost. It's due whenever the two events and {asker.first}'s counting now put it.\n\n{bye}"
      - "Please note that I have relinquished {it.also}, which is outstanding and is once more yours.\n\n{bye}"
      - "{hi}\n\nIt will have to be you who gets to {it.do} after all. I'm handing it back.\n\n{bye}"
      - "Reassigned from me to you: {it.also}. No progress to report."
      - "{hi}\n\nWrite {it} in again, I'm afraid. I can't do it and it's yours.\n\n{bye}"
      - "The job of {asker.first}'s that I took from you, {it.also}, is back on your desk and still needs doing.\n\n{bye}"
    while_closed: [a]
    draws: {it: a}
    opens: [a]
  back_b: {sender: "{helper.mailbox}", thread: new, subject: *back_subjects, body: *back_bodies, while_closed: [b], draws: {it: b}, opens: [b]}
  back_c: {sender: "{helper.mailbox}", thread: new, subject: *back_subjects, body: *back_bodies, while_closed: [c], draws: {it: c}, opens: [c]}

  ask_one:
    sender: "{curious.mailbox}"
    thread: poster
    subject: [For the noticeboard, Which day, Thoroughly confused, Three different answers, Before I print, Settling a bet]
    body:
      - "{hi}\n\nWhat date is {one.also} now?\n\n{bye}"
      - "when is {one.also}, as things stand? just the date"
      - "{hi}\n\nI have asked three people and been given four answers, one of them a shrug. You've had all the mail, so: on what date has {one.also} ended up? I'm making a poster and would like to make only one.\n\n{bye}"
      - "On which date is {one} currently to be held?\n\n{bye}"
      - "{hi}\n\nI lost the thread some moves ago. Which day has {one.also} landed on?\n\n{bye}"
    asks: [one]
  ask_two:
    sender: "{asker.mailbox}"
    thread: diary
    subject: [My diary is all arrows, Lost track, One date from you, Where it stands, Catching up, Crossings-out]
    body:
      - "{hi}\n\nWhere has the date of {two.also} got to?\n\n{bye}"
      - "what day is {two.also} on now?"
      - "{hi}\n\nThat page of my diary has been rubbed out so often that I can see through it. What is the date of {two.also} after all the moves that counted? I'll write it on a fresh one.\n\n{bye}"
      - "What is the date now in force for {two}?\n\n{bye}"
      - "{hi}\n\nI deleted the organisers' messages in a fit of tidiness. On what date does {two.also} now take place?\n\n{bye}"
    asks: [two]
courses:
  leapfrogging:
    messages: [dates, jobs]
    then: [shift, shift, shift, shift, shift, shift, shift, leapfrog, leapfrog, leapfrog, tie, tie, tie, swap,
           stray_shift, stray_shift, stray_leapfrog, stray_tie, hand_over, hand_over, other_end, other_end, more_lead, more_lead,
           take_a, take_a, take_b, take_b, take_c, take_c, back_a, back_b, back_c]
    last: [ask_one, ask_two]
    why: The events moved only on the word of whoever ran them then, and each deadline counts back from the first or last of them as {asker.first} last set it.
