# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
skills: [moved_deadline, authority, handover, dependency]
slots:
  asker: colleague()
  # `filer` may put in requests and `former` may not. They change places.
  filer: colleague()
  former: colleague()
  helper: colleague()
  curious: colleague()
  a: job()
  b: job()
  c: job()
  a_due, b_due, c_due: shuffled(workday(28, 30), workday(31, 33), workday(34, 36))
  pool: number(52, 78)
  first_pool, first_due: (pool, b_due)
  # A movement is the working days gained by a, b and c. The pool makes up the difference.
  unit: ((1, 0, 0), (0, 1, 0), (0, 0, 1))
  nothing: (0, 0, 0)
  move, pending, latest: (nothing, nothing, nothing)
  waiting: 0
  n, i, j: (2, 0, 1)
  it, other, meddler: (a, b, former)
items:
  a: {job: a, due: a_due}
  b: {job: b, due: b_due}
  c: {job: c, due: c_due}
facts:
  pool:
    question: the spare working days left in the pool shared by {a}, {b} and {c}
    value: "{pool}"
    decoys: ["{first_pool}"]
    say: The pool has {pool} spare days left.
  date:
    question: the deadline for {b}
    value: "{b_due}"
    decoys: ["{first_due}"]
    say: It is now due on {b_due.long}.
messages:
  rules:
    sender: "{asker.mailbox}"
    subject: ["{a.subject} and two more, with days to spare", "Three jobs and a pool, starting with {a}", "{b.subject}, and how the spare days work", "{a.subject} / {b.subject} / {c.subject}", "Shared slack for {c} and the rest"]
    body:
      - |
        {hi}

        Three jobs from me, please:

        1. {a.Do}, by {a_due.long}.
        2. {b.Do}, by {b_due.long}.
        3. {c.Do}, by {c_due.long}.

        On top of those dates they share a pool of {pool} spare working days. A job that gains days, from the pool or on loan from another job, is due that many working days later. A job that gives days up is due that many earlier, whether or not it ever drew any. A loan between jobs leaves the pool alone.

        My own moves count at once. {filer} can file requests, until I pass that role to {former}; a request from anyone not in the role is ignored altogether. A request counts only when I countersign it in a later message. My signature covers just the most recent request, whichever job I name, and no request counts twice. A waiting request lapses when a newer one is filed, and survives everything else.

        An undo from me reverses the latest movement to take effect, even if that was an undo. If jobs tie for soonest, take the one higher on the list. All of this applies to a job while someone else holds it, and does not hand it back to you.

        {bye}
      - |
        pls {a.do} (by {a_due.short}), {b.do} (by {b_due.short}) and {c.do} (by {c_due.short}). the three share a pool of {pool} spare working days, not yet in those dates. house rules for this pool:

        - job gains days = due that many working days later. job gives days up (it can, even if it never drew any) = that many earlier
        - job-to-job loans don't touch the pool
        - what I move myself is instant
        - requests come from one person at a time: {filer} now, {former} when I say. anyone else's don't exist
        - a request does nothing till I countersign it, later. only me
        - I only ever sign the most recent one, whichever job I mention. signing it again adds nothing
        - a new request kills an unsigned one. nothing else does
        - my undo = reverse the last movement that took effect, undos included
        - tie for soonest: the one I listed first
        - days still move while somebody else has a job, and it stays theirs
      - |
        {hi}

        Last time I handed out extensions in corridors and nobody knew where they stood, so now there is a system. I need you to {a.do} by {a_due.long}, {b.do} by {b_due.long} and {c.do} by {c_due.long}. Beyond those dates I have put by a pool of {pool} spare working days for the three. Each day that a job draws or borrows makes it due a working day later, and each that it lends or returns makes it due one earlier, even if it had drawn none. Lending between jobs bypasses the pool.

        I can move days on the spot. Otherwise it takes a request from the one person I allow to file them, who is {filer} for now and will sometimes be {former}; anybody else's is so much air. Even then nothing happens until I, and only I, write to countersign. I sign the most recent request and no other, whatever job I happen to mention, and if I absent-mindedly sign it again it still counts just once. An unsigned request goes on waiting, come what may, until a newer one pushes it out for good.

        When I undo, I reverse the last movement that really happened, be it another undo. A tie for soonest goes to the job named first above. Should a colleague take a job off you, its days keep moving and it remains theirs until they return it.

        {bye}
      - |
        The following are assigned to you.

        (i) Due {a_due}: {a.do}
        (ii) Due {b_due}: {b.do}
        (iii) Due {c_due}: {c.do}

        A common pool of {pool} spare working days is held in addition, on these terms. Days received by a job make its deadline later by as many working days; days surrendered, drawn previously or not, make it earlier likewise. Loans between jobs do not affect the pool. Movements made by me are immediate. Requests may be filed only by the person I designate, initially {filer} and at other times {former}; all others are disregarded for every purpose. A request takes effect upon my subsequent countersignature, which attaches solely to the most recent request, irrespective of the job cited, and once only. An unsigned request is extinguished by a newer one and by nothing else. An undo by me reverses the last movement to have taken effect, an undo being itself a movement. Ties for soonest go to the lower numeral. Movements apply whoever holds a job, and do not alter who holds it.

        {bye}
      - |
        {hi}

        Could you {a.do} by {a_due.us}, {b.do} by {b_due.us}, and {c.do} by {c_due.us}.

        The slack: one pool of {pool} spare working days for these three, extra to the dates above. Days into a job push it later and days out pull it earlier, one working day each, and a job needn't have drawn any to give some up. Days lent from job to job never pass through the pool.

        Who moves them: I do, with immediate effect. Or my filer asks and I countersign afterwards. The filer is {filer} until I switch to {former}, and a request from a non-filer is no request at all.

        Signing: only mine counts, only for the most recent request (no matter which job I name), and only the first time. A newer request is the one thing that wipes out a waiting one.

        Small print: if I undo, the last movement to take effect is reversed, and that includes an earlier undo. In a tie for soonest, the job I named first wins. A job that someone has taken from you still gains and loses days, without becoming yours again.

        {bye}
    opens: [a, b, c]

  top_up:
    sender: "{asker.mailbox}"
    thread: new
    subject: [Front of the queue, Easing the squeeze, The nearest one, A little air, First in line, Pressure valve, Where it pinches, Dipping in, Most in need, Softening the blow, Closest to the wire, From the kitty]
    body:
      - "{hi}\n\nOf {it.also} and the two jobs that share its pool, whichever is now due soonest gets {n} working days from the pool. My own move.\n\n{bye}"
      - "{it} and its two pool-mates: I'm giving the one due soonest {n} days out of the pool"
      - "{hi}\n\nI looked at the wall planner this morning and it looked back. So I have gone to the pool that {it.also} shares with two other jobs, taken out {n} working days, and given them to whichever of the three had the nearest deadline at that moment. The planner and I are on better terms now.\n\n{bye}"
      - "By my direction, {n} working days pass from the pool to the earliest-due of the three jobs that include {it.also}.\n\n{bye}"
      - "{hi}\n\nCompare the deadlines of {a}, {b} and {c} as they stand. I've just added {n} working days to the nearest, at the pool's expense.\n\n{bye}"
      - "Pool down {n}. The days go to whichever comes due first out of {c.also}, {a.also} and {b.also}. Done by me, effective now."
      - "{hi}\n\nNo paperwork for this one. Among the three jobs in the same pool as {it} (itself included), the one with the earliest date draws {n} spare days.\n\n{bye}"
      - "I'm spending {n} of the spare days kept for {it.also} and the other two. They all go to the job that is currently first to fall due.\n\n{bye}"
    draws:
      n: pick(2, 3, 4)
      it: pick(a, b, c)
      i: min((a_due, 0), (b_due, 1), (c_due, 2))[1]
      move: &gain (n * unit[i][0], n * unit[i][1], n * unit[i][2])
    sets: &apply
      a_due: a_due.workdays(move[0])
      b_due: b_due.workdays(move[1])
      c_due: c_due.workdays(move[2])
      pool: pool - move[0] - move[1] - move[2]
      latest: move
  lend:
    sender: "{asker.mailbox}"
    thread: new
    subject: &lend_subjects [Robbing Peter, Rebalanced, From one to another, Executive decision, See-saw, Shifting the weight, Give and take, My own doing, A straight transfer, Evening things out, One up and one down, Over the fence]
    body: &lend_bodies
      - "{hi}\n\nI'm lending {n} working days from {other.also} to {it.also}, effective now.\n\n{bye}"
      - "my move: {it} borrows {n} days from {other.also}"
      - "{hi}\n\nI was stuck behind a tractor for most of the way in, which is good for thinking. The result is that I've taken {n} working days off {other} and handed them to {it.also}. It needs no signature, as it comes from me. The tractor turned off just as I'd finished.\n\n{bye}"
      - "I have today transferred {n} working days to {it.also}. The lender is {other.also}; the pool is not involved.\n\n{bye}"
      - "{hi}\n\n{other.Also} can spare {n} working days and {it} can use them, so I have moved them across.\n\n{bye}"
      - "Loan made. Lender: {other}. Borrower: {it.also}. Working days: {n}."
      - "{hi}\n\nThat's {n} working days more for {it.also} and {n} fewer for {other.also}, on my say-so.\n\n{bye}"
      - "I've made {it} due {n} working days later, and paid for it by making {other.also} due earlier by the same.\n\n{bye}"
    draws: &loan
      n: pick(2, 3, 4, 5)
      i, j: pick((0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1))
      it: (a, b, c)[i]
      other: (a, b, c)[j]
      move: &lent (n * (unit[i][0] - unit[j][0]), n * (unit[i][1] - unit[j][1]), n * (unit[i][2] - unit[j][2]))
    sets: *apply
  # Gives an undo something to reverse, and takes the date that is asked about away from its start.
  first_loan:
    sender: "{asker.mailbox}"
    thread: new
    subject: *lend_subjects
    body: *lend_bodies
    draws:
      n, i, j: (pick(5, 6, 7), 1, pick(0, 2))
      it, other: (b, (a, b, c)[j])
      move: *lent
    sets: *apply

  ask_loan:
    sender: "{filer.mailbox}"
    to: &to_asker ["{asker.email}"]
    cc: &cc_owner ["{owner.email}"]
    thread: new
    subject: &loan_subjects [A loan, For the tray, Borrowing, Sideways move, Between the two, One for signature, Proposed shuffle, Neighbourly help, Slip attached, Reallocation, Across the aisle, A better split, Small rearrangement, Lender and borrower]
    body: &loan_bodies
      - "{asker.first},\n\nRequest: {other.also} lends {n} working days to {it.also}.\n\n{bye}"
      - "putting in for {it} to borrow {n} days from {other.also}"
      - "{asker.first},\n\nI have been pushing coloured magnets about for an hour and think I've cracked it. My request is that {n} working days come off {other.also} and go to {it}. The green magnet has rolled under the radiator, but I don't believe that affects the argument.\n\n{bye}"
      - "I hereby file for a loan of {n} working days in favour of {it.also}, to be supplied by {other}.\n\n{bye}"
      - "For your signature, {asker.first}: {it.also} {n} working days later, {other.also} {n} earlier.\n\n{bye}"
      - "Request slip\nFrom: {other}\nTo: {it.also}\nWorking days: {n}"
      - "{asker.first}, there's more room than necessary on {other.also} and too little on {it.also}. I'm applying to move {n} working days from the first to the second.\n\n{bye}"
      - "New request from me. {it.Also} gains {n} working days, at the expense of {other} and not of the pool.\n\n{bye}"
    draws: *loan
    sets: &file {pending: move, waiting: 1}
  ask_draw:
    sender: "{filer.mailbox}"
    to: *to_asker
    cc: *cc_owner
    thread: new
    subject: &draw_subjects [Cap in hand, A withdrawal, More room wanted, Application, Rainy day, Calling on the reserve, Tight fit, Another slip, Breathing space, Into the savings, A modest claim, Running short, Elbow room, Filed today]
    body: &draw_bodies
      - "{asker.first},\n\nRequest: {n} working days from the pool for {it.also}.\n\n{bye}"
      - "putting in for {it.also} to draw {n} spare days"
      - "{asker.first},\n\nI said that I wouldn't come begging again and here I am, hat and all. Having seen what is involved, I'm asking for {n} working days out of the pool to go to {it.also}. The other jobs would be untouched. I have left a biscuit on your desk, which is unrelated.\n\n{bye}"
      - "Application is made for {it} to receive {n} working days from the common pool.\n\n{bye}"
      - "For your signature, {asker.first}: {it.also} {n} working days later, with the pool footing the bill.\n\n{bye}"
      - "Request slip\nFrom: the pool\nTo: {it.also}\nWorking days: {n}"
      - "{asker.first}, this is what spare days are for. I'm filing for {n} of the pool's to be added to {it}.\n\n{bye}"
      - "New request from me: the pool goes down by {n} working days and {it.also} gets them.\n\n{bye}"
    draws: &draw
      n: pick(2, 3, 4, 5, 6)
      i: pick(0, 1, 2)
      it: (a, b, c)[i]
      move: *gain
    sets: *file
  ask_return:
    sender: "{filer.mailbox}"
    to: *to_asker
    cc: *cc_owner
    thread: new
    subject: [A deposit, Giving some back, Surplus, More than enough, Refilling the jar, For once the other way, Good housekeeping, Not all needed, Paying in, Trimming, Thrift, Back on the shelf]
    body:
      - "{asker.first},\n\nRequest: {it.also} returns {n} working days to the pool.\n\n{bye}"
      - "putting in for {it} to give {n} days up to the pool"
      - "{asker.first},\n\nYou may want to frame this, since it's a request for less. I reckon {it.also} has more time than it needs, and I'm asking for {n} working days to be taken off it and put in the pool. I expect no medal, though I know where they are kept.\n\n{bye}"
      - "Application is made for {n} working days to be surrendered to the common pool by {it.also}.\n\n{bye}"
      - "For your signature, {asker.first}: {it.also} {n} working days earlier, and the pool keeps the saving.\n\n{bye}"
      - "Request slip\nFrom: {it.also}\nTo: the pool\nWorking days: {n}"
      - "{asker.first}, I'd like the pool a bit fuller. I'm filing for it to get {n} working days from {it}.\n\n{bye}"
      - "New request from me: the pool goes up by {n} working days, which come off {it.also}.\n\n{bye}"
    draws:
      n: pick(2, 3, 4)
      i: pick(0, 1, 2)
      it: (a, b, c)[i]
      move: (-n * unit[i][0], -n * unit[i][1], -n * unit[i][2])
    sets: *file
  stray_loan: {sender: "{former.mailbox}", to: *to_asker, cc: *cc_owner, thread: new, subject: *loan_subjects, body: *loan_bodies, draws: *loan}
  stray_draw: {sender: "{former.mailbox}", to: *to_asker, cc: *cc_owner, thread: new, subject: *draw_subjects, body: *draw_bodies, draws: *draw}

  sign:
    sender: "{asker.mailbox}"
    thread: new
    subject: &sign_subjects [Signed, Pen to paper, Through the tray, Initialled, Rubber stamp, Top of the pile, Paperwork, My mark, Ink drying, Nodded through, Admin hour, On the dotted line, Clearing the desk, Formalities, Out tray, Stamped, Duly noted and signed, Between meetings]
    body: &sign_bodies
      - "{hi}\n\nI countersign the most recent request on the pool that {it.also} shares with two other jobs.\n\n{bye}"
      - "spare days for {it} and the other two: latest request countersigned"
      - "{hi}\n\nI've had a signing sort of afternoon, mostly birthday cards for people I couldn't pick out of a crowd. While the pen was warm I countersigned the newest request about the spare days for {it.also} and its two companions, whichever of them it concerns. I hope I didn't write many happy returns on it.\n\n{bye}"
      - "Countersignature is given to the last request filed in respect of the three jobs that include {it.also}.\n\n{bye}"
      - "{hi}\n\nOn the days shared by {a}, {b} and {c}: the latest request has my signature.\n\n{bye}"
      - "Pool: the one for {it.also} and two others\nRequest: the most recent\nStatus: countersigned by me"
      - "{hi}\n\nYes to the last request filed for the trio that {it} belongs to. Take this as my countersignature.\n\n{bye}"
      - "Three jobs share spare days, {it.also} being one. I'm putting my name to the newest request about any of them.\n\n{bye}"
      - "{hi}\n\nFor the record, I have signed off the request that came in last on the pool behind {it.also} and the rest.\n\n{bye}"
    draws:
      it: pick(a, b, c)
    sets:
      a_due: a_due.workdays(pending[0])
      b_due: b_due.workdays(pending[1])
      c_due: c_due.workdays(pending[2])
      pool: pool - pending[0] - pending[1] - pending[2]
      latest: (latest, pending)[waiting]
      pending: nothing
      waiting: 0
  stray_sign:
    sender: "{meddler.mailbox}"
    thread: new
    subject: *sign_subjects
    body: *sign_bodies
    draws:
      it: pick(a, b, c)
      meddler: pick(filer, former)
  undo:
    sender: "{asker.mailbox}"
    thread: new
    subject: [Second thoughts, Rewind, As you were, One step back, Slept on it, Eraser, In reverse, Cold feet, Unpicking, About turn, On reflection, Too hasty]
    body:
      - "{hi}\n\nI'm undoing the last movement that took effect among {it.also} and the two jobs that share its pool.\n\n{bye}"
      - "spare days for {it} and the other two: latest actual movement undone, whichever of them it touched"
      - "{hi}\n\nI woke at four with the certainty that I'd got something wrong, and by six had narrowed it down. It's the spare days for {it.also} and its two companions. Whatever movement last took effect there, I am reversing it, day for day. I shall now go and find some coffee.\n\n{bye}"
      - "The most recent effective movement of days in respect of the three jobs that include {it.also} is reversed in full.\n\n{bye}"
      - "{hi}\n\nOn {a}, {b} and {c}: the days that last changed hands go back where they had just come from. That's an undo.\n\n{bye}"
      - "Pool: the one for {it.also} and two others\nAction: undo, by me, of the last movement to take effect"
      - "{hi}\n\nI don't like where the latest real movement left the trio that {it} belongs to, so I've undone it. Just that one.\n\n{bye}"
      - "One undo, effective now, for the spare days shared by {it.also} and the rest. Any request still waiting is unaffected.\n\n{bye}"
    draws:
      it: pick(a, b, c)
      move: (-latest[0], -latest[1], -latest[2])
    sets: *apply
  pass_role:
    sender: "{asker.mailbox}"
    thread: new
    subject: [Changing the guard, Turn about, Who holds the slips, Rota, A different pen, Passing the pad, Sharing the chore, New hands, Relief shift, Over to the other, Baton, Swapping seats]
    body:
      - "{hi}\n\nFrom now on {filer.first}, not {former.first}, files the requests for the pool that {it.also} shares.\n\n{bye}"
      - "spare days for {it} and the other two: filer is now {filer}"
      - "{hi}\n\nIt's a thankless job and I like to spread the thanklessness about. For the spare days behind {it.also} and its two companions, {former.first} stops filing requests as of this message and {filer.first} starts. Anything already waiting goes on waiting. There will be no leaving speech.\n\n{bye}"
      - "The right to file requests in respect of the three jobs that include {it.also} passes from {former} to {filer}.\n\n{bye}"
      - "{hi}\n\nOn the days shared by {a}, {b} and {c}: my two filers change places, so whoever was out is in.\n\n{bye}"
      - "Pool: the one for {it.also} and two others\nFiler from here on: {filer}"
      - "{hi}\n\nI've relieved {former.first} of filing for the trio that {it} belongs to. The other of the two I first named has the role.\n\n{bye}"
      - "New requests about spare days for {it.also} and the rest count only if they come from {filer.first}, until I say otherwise.\n\n{bye}"
    draws:
      it: pick(a, b, c)
    sets: {filer: former, former: filer}

  take_a:
    sender: "{helper.mailbox}"
    thread: new
    subject: &take_subjects [Leave it with me, One off your plate, Mine now, Had a gap, Stepping in, Lighter load, Picked up, At a loose end, Happy to, Adopted, Consider it lifted, Making myself useful]
    body: &take_bodies
      - "{hi}\n\nI've taken over {it.also} from you.\n\n{bye}"
      - "{it.also} is with me now, not you"
      - "{hi}\n\nA project of mine has stalled while somebody finds a key, and I'm no good at sitting still. So I have helped myself to {it.also}, which comes off your list and goes on mine. If the key turns up you will hear the cheering.\n\n{bye}"
      - "Responsibility for {it.also} has passed from you to me with immediate effect.\n\n{bye}"
      - "{hi}\n\nYou have enough to come back to. I'll {it.do} in your place.\n\n{bye}"
      - "Owner of {it.also}: was you, is now me. Its spare days carry on as usual."
      - "{hi}\n\nNo need for you to touch {it}. I've made it my job.\n\n{bye}"
      - "I told {asker.first} that I'm taking {it.also} off your hands, so now I'm telling you.\n\n{bye}"
    while_open: [a]
    draws: {it: a}
    closes: [a]
  take_b: {sender: "{helper.mailbox}", thread: new, subject: *take_subjects, body: *take_bodies, while_open: [b], draws: {it: b}, closes: [b]}
  take_c: {sender: "{helper.mailbox}", thread: new, subject: *take_subjects, body: *take_bodies, while_open: [c], draws: {it: c}, closes: [c]}
  back_a:
    sender: "{helper.mailbox}"
    thread: new
    subject: &back_subjects [Overpromised, Returning this, Sheepishly, Yours again, Spoke too soon, No longer idle, Boomerang, With apologies, Eyes bigger than diary, Back it comes, Out of hours, Can't after all]
    body: &back_bodies
      - "{hi}\n\nI'm handing {it.also} back to you, not done. Its deadline is wherever the spare days have left it.\n\n{bye}"
      - "sorry, {it.also} is yours again. never got to it"
      - "{hi}\n\nI had a clear diary and a noble impulse, and only one of them lasted. {it.Also} therefore returns to your list, exactly as unfinished as I found it, and due whenever it now stands. I owe you a sandwich at the very least.\n\n{bye}"
      - "Responsibility for {it.also} reverts to you. The work is outstanding and its current deadline applies.\n\n{bye}"
      - "{hi}\n\nI can't {it.do} after all, so that falls to you once more.\n\n{bye}"
      - "Owner of {it.also}: was me, is now you. Still to do."
      - "{hi}\n\nPlease put {it} back on your list. I've run out of hours without starting.\n\n{bye}"
      - "I told {asker.first} that I'm giving {it.also} back to you, untouched, so now I'm telling you.\n\n{bye}"
    while_closed: [a]
    draws: {it: a}
    opens: [a]
  back_b: {sender: "{helper.mailbox}", thread: new, subject: *back_subjects, body: *back_bodies, while_closed: [b], draws: {it: b}, opens: [b]}
  back_c: {sender: "{helper.mailbox}", thread: new, subject: *back_subjects, body: *back_bodies, while_closed: [c], draws: {it: c}, opens: [c]}

  ask_pool:
    sender: "{asker.mailbox}"
    thread: balance
    subject: [Lost count, What's in the jar, Balance, My tally has gone, Taking stock, A number from you]
    body:
      - "{hi}\n\nHow many spare working days are left in the pool that {a.also} shares with the other two?\n\n{bye}"
      - "how many days in the pool now, for {c} and co?"
      - "{hi}\n\nI kept the running total on a whiteboard, and somebody has very kindly cleaned it. You were copied on everything. How many spare days does the pool for {b.also} and its two companions hold now? I've bought a permanent marker.\n\n{bye}"
      - "What is the present balance, in working days, of the pool common to {a}, {b} and {c}?\n\n{bye}"
      - "{hi}\n\nCounting only what took effect, how many days remain in the pool behind {c.also} and the rest?\n\n{bye}"
    asks: [pool]
  ask_date:
    sender: "{curious.mailbox}"
    thread: planner
    subject: [For the wall planner, One date, Where it landed, Pencil at the ready, After all that, A gap in my chart]
    body:
      - "{hi}\n\nWhat date is {b.also} due now, whoever has it?\n\n{bye}"
      - "what's the current deadline for {b.also}?"
      - "{hi}\n\nI asked {asker.first} a simple question and was shown a diagram, so I'm trying you. After all the lending and borrowing, on what date does {b.also} fall due? I only want to write it in a box.\n\n{bye}"
      - "For the schedule that I keep: what is the deadline for {b} as it now stands?\n\n{bye}"
      - "{hi}\n\nI gather that you've seen all the mail on the spare days. Which date have they left {b.also} on?\n\n{bye}"
    asks: [date]
courses:
  lent-and-signed:
    messages: [rules, first_loan, ask_draw]
    then: [ask_loan, ask_loan, ask_loan, ask_draw, ask_draw, ask_draw, ask_return, ask_return, sign, sign, sign, sign, sign, sign, sign,
           stray_loan, stray_draw, stray_sign, top_up, top_up, lend, undo, undo, pass_role, pass_role,
           take_a, take_a, take_b, take_b, take_c, take_c, back_a, back_b, back_c]
    last: [ask_pool, ask_date]
    why: Days moved only when {asker.first} moved them, undid a movement, or countersigned the filer's most recent request.
