# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
# Three jobs are counted back from an event: a, gaps[0], b, gaps[1], c, gaps[2], the event.
# A step works out its result under `draws`. A void step has the same draws and wordings, and no `sets`.
skills: [dependency, moved_deadline, authority, handover, lookalike_fraud]
slots:
  party: event()
  a, b, c: (job(), job(), job())
  host: colleague()
  lead: colleague()
  voice: colleague()
  former: colleague()
  takers: (colleague(), colleague(), colleague())
  asker: colleague()
  forger: host.at(lookalike(company))
  first_day: workday(40, 48)
  gap_a, gap_b, gap_c: shuffled(pick(3, 4), pick(5, 6), pick(7, 8))
  first_middle: first_day.workdays(-gap_b - gap_c)
  when: first_day
  gaps: (gap_a, gap_b, gap_c)
  earlier_gaps: gaps
  middle: first_middle
  new_day, new_gaps: (when, gaps)
  i, j, k, up, days: (0, 1, 2, 1, 2)
  it, other, following, taker: (a, b, b, takers[0])
  widen, wider, gains, more: ('widen', 'wider', 'gains', 'more')
items:
  a: {job: a, due: "when.workdays(-gaps[0] - gaps[1] - gaps[2])"}
  b: {job: b, due: "when.workdays(-gaps[1] - gaps[2])"}
  c: {job: c, due: "when.workdays(-gaps[2])"}
facts:
  day:
    question: the date of {party}
    value: "{when}"
    decoys: ["{first_day}"]
    say: It is on {when.long}.
  middle:
    question: when {b} is due
    value: "{middle}"
    decoys: ["{first_middle}"]
    say: It is due on {middle.long}.
messages:
  date:
    sender: "{host.mailbox}"
    subject: ["{party.subject}: the date", "A date for {party}", "{party.subject} pencilled in", "{party.subject}, for information", "The day of {party}"]
    body:
      - "{hi}\n\nI'm running {party}, and it is set for {when.long}. Only I can move it. If I do, I'll count from wherever it stands at the time.\n\n{bye}"
      - "For information: {party}, which I organise, falls on {when}. Any move will come from me, and will be counted from the date it has by then."
      - "{hi}\n\nI left a meeting to find a pen and came back in charge of {party}. After some haggling over diaries it has landed on {when.long}. I'd be astonished if it stayed there, but nobody except me can shift it, and each shift will start from where the one before left it. There's nothing to do about this; I gather that some other dates hang on mine.\n\n{bye}"
      - "As organiser of {party}, I have fixed it for {when.us}. Revisions are mine alone to make, and are cumulative.\n\n{bye}"
      - "{hi}\n\n{party.Name}: {when.short}. It's my show, so the date changes when I say so and not otherwise, each change on top of the last.\n\n{bye}"
  plan:
    sender: "{lead.mailbox}"
    thread: plan
    subject: ["Three jobs before {party}", "{party.subject}: counting back", "The run-up to {party}", "{a.subject}, and two more", "My timetable ahead of {party}"]
    body:
      - "{hi}\n\nI have three jobs for you, in a chain. Please {a.do} {gap_a} working days before {b} is due; {b.do} {gap_b} working days before {c} is due; and {c.do} {gap_c} working days before {party}, which {host.first} runs.\n\nI call those intervals the gaps. The order is fixed, and the dates are always counted back from the event as it stands: if it moves they all move, and a wider gap makes everything before that gap earlier. Every Monday to Friday counts. A job that someone takes off you stays in the chain, and its date goes on moving.\n\nThe gaps can be altered by me or by my deputy for this chain, at present {voice}. {former} is the reserve, and has no say unless I switch them. What a deputy did while deputy stands. An undo restores the gaps to what they were just before the last valid instruction to alter them, even if that was itself an undo.\n\n{bye}"
      - "Working backwards from {party} ({host.first}'s to schedule), I need you to:\n\n- {c.do}, {gap_c} working days before the event\n- {b.do}, {gap_b} working days before that\n- {a.do}, {gap_a} working days before that again\n\nRules for this chain:\n1. The order never changes. Each date is counted back from the event's latest date, using the three gaps as they then are. All weekdays count.\n2. Altering a gap moves the jobs before it, never anything after it.\n3. That all applies whoever is holding a job.\n4. Only I and my deputy of the moment alter gaps. The deputy is {voice}; the reserve, {former}, has no say. I may switch them, which reverses nothing already done.\n5. An undo takes the gaps back to just before the last valid instruction to alter them. An undo is such an instruction too."
      - "{hi}\n\nI want my desk clear before {party}, so I have drawn one of my diagrams. It starts with your deadline to {a.do}. Then comes a gap of {gap_a} working days, at the end of which is your deadline to {b.do}. Then {gap_b} working days to your deadline to {c.do}, and from there {gap_c} working days to the event itself. The order is fixed and every weekday counts.\n\nThe whole thing hangs from the event end, like washing. When {host.first} moves the event, all three dates follow; when a gap changes, the jobs before it move and the rest stay put. This carries on even for a job that a colleague has taken over.\n\nGaps are for me to alter, or for whoever is my deputy on this when they write. That's {voice} to begin with. {former} waits in reserve with no say until I switch the two, and a switch leaves past changes alone. If one of us calls an undo, the gaps return to how they were just before the last valid instruction to alter them, an earlier undo included.\n\n{bye}"
      - "{hi}\n\nYou are asked to {a.do}, {b.do} and {c.do}, always in that order. The third is due {gap_c} working days before {party}, the second {gap_b} working days before the third, and the first {gap_a} working days before the second. No weekday is excluded.\n\nDeadlines are recounted backwards from the event whenever {host} moves it or one of these three gaps is altered, regardless of who has each job at the time. Authority over the gaps rests with me and with one deputy, initially {voice}. {former}, as reserve, has none. Should I exchange their roles, instructions already given remain valid. To undo is to restore the gaps in force immediately before the last valid instruction to alter them, which may itself have been an undo.\n\n{bye}"
      - "three for you, chained, order fixed:\n\n{a.do} -> gap of {gap_a} working days -> {b.do} -> gap of {gap_b} -> {c.do} -> gap of {gap_c} -> {party}\n\nEach is due on the day you get by counting back (Mon-Fri, no exceptions) from wherever {host.first} has the event. So dates follow the event, and a changed gap only moves what's to its left. Same if someone else has picked a job up.\n\nWho can alter gaps: me + my deputy for this, now {voice}. Not the reserve, now {former}. I may switch them; earlier changes stand. Undo = gaps as they were just before the last valid instruction to alter them (undos count as instructions).\n\n{bye}"
    opens: [a, b, c]

  slip:
    sender: "{host.mailbox}"
    thread: new
    subject: &diary [Diary trouble, On the move, A clash, Calendar surgery, Pencil and rubber, It was too good to last, Availability, Best-laid plans, Shuffling along, From the organiser, One for the wall chart, After a few phone calls, Could not be helped, Rearranged, The diary again, Latest from my end, A different square, Sorry about this, Juggling, Circumstances, Plans in motion, Ripple effects, News on the day itself, Not quite as advertised]
    draws:
      days: pick(2, 3, 4, 6, 7)
      new_day: when.workdays(days)
    body: &slip
      - "{hi}\n\nI'm postponing {party.also} by {days} working days.\n\n{bye}"
      - "{party.Also}: {days} working days later than I last had it."
      - "{hi}\n\nI spent most of the morning on hold, listening to a recording of pan pipes, in order to learn that a person we can't do without has been double-booked. The upshot is that {party} now happens {days} working days after the date it had when I picked up the phone. I can still hear the pipes, and I don't expect that to wear off soon.\n\n{bye}"
      - "Please note that I have deferred {party.also} by {days} working days from its current date.\n\n{bye}"
      - "{hi}\n\nWe won't be ready for {party}, so I've given us an extra {days} working days before it takes place.\n\n{bye}"
      - "had to slide {party.also} {days} working days later, sorry\n\nSent from my phone"
      - "{hi}\n\nNothing is cancelled, whatever you hear. {party.Name} simply goes {days} working days further out.\n\n{bye}"
      - "Take the date you have from me for {party.also} and count on {days} working days. That is the new one.\n\n{bye}"
    sets: &redate {when: new_day, middle: "new_day.workdays(-gaps[1] - gaps[2])"}
  forged_slip:
    sender: "{forger.mailbox}"
    thread: new
    subject: *diary
    draws:
      days: pick(2, 3, 4, 6, 7)
    body: *slip
    fraud: true
  advance:
    sender: "{host.mailbox}"
    thread: new
    subject: *diary
    draws:
      days: pick(2, 3)
      new_day: when.workdays(-days)
    body:
      - "{hi}\n\nI'm holding {party.also} {days} working days sooner than I last said.\n\n{bye}"
      - "{party.Name} comes {days} working days earlier. My decision, and it's made."
      - "{hi}\n\nFor once something has gone right. Another lot gave up their booking, I happened to be standing next to the person who keeps the book, and so {party.also} will be {days} working days earlier than it was before that chat. I'm told that I looked indecently pleased with myself for the rest of the hour.\n\n{bye}"
      - "The date of {party.also} is revised to {days} working days before its present one.\n\n{bye}"
      - "{hi}\n\nCount back {days} working days from where I had {party}, and you have the day on which I'm now holding it.\n\n{bye}"
      - "pulled {party.also} in by {days} working days - earlier, that is"
      - "{hi}\n\nThere was talk of a delay to {party}. I've done the opposite, and made it {days} working days earlier.\n\n{bye}"
      - "We have {days} working days less to wait for {party.also}: I've taken an earlier date.\n\n{bye}"
    sets: *redate
  slip_by_gap:
    sender: "{host.mailbox}"
    thread: new
    subject: *diary
    draws:
      i: pick(0, 1, 2)
      it, following: ((a, b), (b, c), (c, party))[i]
      new_day: when.workdays(gaps[i])
    body:
      - "{hi}\n\nI'm postponing {party} by as many working days as there now are in the gap after {it.also}. The gaps themselves stay as they are.\n\n{bye}"
      - "{party.Also} goes later. How much later: the current length of {lead.first}'s gap after {it}. No gap changes."
      - "{hi}\n\nI needed more time and couldn't decide how much, so I stared at {lead.first}'s diagram until a number looked friendly. It was the gap that follows {it.also}, at the size it has as I write, and that is how many working days I have delayed {party}. I only borrowed the number, and have left the diagram alone. Worse methods have been used.\n\n{bye}"
      - "I have deferred {party.also} by a number of working days equal to the present gap following {it}. That gap is itself unaffected.\n\n{bye}"
      - "{hi}\n\nLook up how long the gap after {it} is at this moment, and add that many working days to the date of {party.also}. That's when I'm holding it. All three gaps keep their size.\n\n{bye}"
      - "delaying {party} by one gap's worth, namely the gap after {it.also} as it stands. not touching the gaps"
      - "{hi}\n\nHowever many working days now separate the deadline for {it.also} from the next thing in {lead.first}'s chain, {party} slips by the same number. The spacing is unchanged.\n\n{bye}"
      - "A delay to {party.also}, I'm afraid, exactly as long in working days as the gap after {it} currently is. I'm moving the event only, and the gaps go along as they are.\n\n{bye}"
    sets: *redate

  resize:
    sender: "{voice.mailbox}"
    thread: new
    subject: &spacing [Spacing, An adjustment, Tinkering, Second thoughts, The diagram, Fine tuning, A small alteration, Elbow room, Having slept on it, Rebalancing, One more tweak, About the run-up, Intervals, While I think of it, Redrawn, Some arithmetic, Pacing, On reflection, Looking at the sequence, Amendment, Nudging things, Back at the whiteboard, A note on rhythm, Before I forget, Measure twice, In between, Another pass, Slight rework, Proportions, With the ruler out, Joining the dots, Margins]
    # `up` is forced where need be, so that a gap stays between 2 and 9.
    draws: &resize_draws
      i: pick(0, 1, 2)
      it, following: ((a, b), (b, c), (c, party))[i]
      days: pick(2, 3)
      up: min(max(pick(0, 1), days + 2 - gaps[i]), max(0, 10 - days - gaps[i]), 1)
      widen, wider, gains, more: (('narrow', 'narrower', 'loses', 'fewer'), ('widen', 'wider', 'gains', 'more'))[up]
      k: gaps[i] + (-days, days)[up]
      new_gaps: ((k, gaps[1], gaps[2]), (gaps[0], k, gaps[2]), (gaps[0], gaps[1], k))[i]
    body: &resize
      - "{hi}\n\nI've decided to {widen} the gap after {it.also} by {days} working days.\n\n{bye}"
      - "The gap leading up to {following.also} {gains} {days} working days."
      - "{hi}\n\nI had a long wait for a train and nothing to read but our timetable, which is how most of my ideas begin. The gap that starts at {it} has never looked right to me, so from now on it is {days} working days {wider} than it was. The other two I leave in peace. The train, when it came, was going somewhere else.\n\n{bye}"
      - "With immediate effect there are {days} {more} working days between {it.also} and {following}.\n\n{bye}"
      - "{hi}\n\nOf the three gaps ahead of {party.also}, the one that follows {it} is to be {days} working days {wider}.\n\n{bye}"
      - "gap after {it.also}: {days} working days {wider} than now. rest unchanged"
      - "{hi}\n\nI've been through all three gaps. Only the one just before {following} needs attention, and I hereby {widen} it by {days} working days.\n\n{bye}"
      - "Whatever the gap between {it} and {following.also} has come to, it now {gains} {days} working days.\n\n{bye}"
      - "{hi}\n\nNo job is dropped and none changes hands. I'm only making the gap that ends at {following.also} {wider}, by {days} working days.\n\n{bye}"
      - "My ruling on the interval from {it.also} to the next thing in the chain: {days} {more} working days than at present.\n\n{bye}"
    sets: &regap {gaps: new_gaps, earlier_gaps: gaps, middle: "when.workdays(-new_gaps[1] - new_gaps[2])"}
  lead_resize: {sender: "{lead.mailbox}", thread: new, subject: *spacing, draws: *resize_draws, body: *resize, sets: *regap}
  void_resize: {sender: "{former.mailbox}", thread: new, subject: *spacing, draws: *resize_draws, body: *resize}
  exchange:
    sender: "{voice.mailbox}"
    thread: new
    subject: *spacing
    draws: &exchange_draws
      i, j, k: shuffled(0, 1, 2)
      it, other, following: ((a, b, c)[i], (a, b, c)[j], (a, b, c)[k])
      new_gaps: ((gaps[0], gaps[2], gaps[1]), (gaps[2], gaps[1], gaps[0]), (gaps[1], gaps[0], gaps[2]))[k]
    body: &exchange
      - "{hi}\n\nThe gap after {it.also} and the gap after {other} exchange lengths. The jobs keep their order.\n\n{bye}"
      - "Swap two gaps, as they now stand: the one following {it}, and the one following {other.also}."
      - "{hi}\n\nI had the timetable upside down on my desk for a while and found that I liked parts of it better that way. So the gap after {it} becomes as long as the gap after {other.also} has been until now, and the other way about. The jobs stay in the same sequence. I have also, by the same method, found my glasses.\n\n{bye}"
      - "The gap after {following.also} is to be left alone. The other two gaps in that chain trade lengths with each other.\n\n{bye}"
      - "{hi}\n\nI am transposing the number of working days that follows {it.also} with the number that follows {other.also}, each at its current value.\n\n{bye}"
      - "gap after {it} <-> gap after {other}. only the lengths, same running order"
      - "{hi}\n\nOf the three gaps before {party.also}, keep the one after {following} and switch the sizes of the remaining pair.\n\n{bye}"
      - "I've given the gap after {other.also} the length that the gap after {it} had, and vice versa.\n\n{bye}"
    sets: *regap
  void_exchange: {sender: "{former.mailbox}", thread: new, subject: *spacing, draws: *exchange_draws, body: *exchange}
  undo:
    sender: "{lead.mailbox}"
    thread: new
    subject: *spacing
    draws:
      it: pick(a, b, c)
      new_gaps: earlier_gaps
    body:
      - "{hi}\n\nUndo the last valid instruction to alter the gaps before {party.also}.\n\n{bye}"
      - "One undo, please, on the gaps in the chain that includes {it.also}. One step only, counting only instructions that had authority."
      - "{hi}\n\nI woke at four with the feeling that something was wrong, and having ruled out the oven I traced it to the gaps ahead of {party}. I'm calling an undo: all three go back to what they were just before the most recent instruction to alter them that counted. The event's own date is not my business, and stays where it is.\n\n{bye}"
      - "The most recent authorised instruction to alter the gaps preceding {party.also} is undone. Those before it are not affected.\n\n{bye}"
      - "{hi}\n\nIn the chain with {it} in it, find the last order to alter the gaps that came from someone entitled to give it. I'm undoing that one, whichever gaps it touched.\n\n{bye}"
      - "ctrl-Z on the gaps for {party}. once, and only valid instructions count"
      - "{hi}\n\nI preferred the gaps in the run-up to {party.also} as they were before the latest valid instruction to alter them, so this is an undo.\n\n{bye}"
      - "Whoever gave it, the last legitimate instruction altering the gaps in my chain (the one containing {it.also}) is now undone.\n\n{bye}"
    sets: *regap
  switch:
    sender: "{lead.mailbox}"
    thread: new
    subject: [Who to listen to, Changing of the guard, Roles, Passing the pen, Sharing the load, A word on arrangements, Turn and turn about, Delegation, The second signature, Musical chairs, Hats, For the avoidance of doubt, Taking turns, The baton]
    draws:
      it: pick(a, b, c)
    body:
      - "{hi}\n\nFor the gaps before {party.also}, {voice.first} is my deputy from here on, and {former.first} no longer has a say.\n\n{bye}"
      - "My deputy and my reserve for the chain leading to {party} change places as of this message."
      - "{hi}\n\nWe had a very civil conversation over a plate of somebody else's biscuits, and the result is that {former.first} stops being my deputy on the chain that includes {it.also}. The reserve steps up, with the same powers over the gaps. No one has done anything wrong, and whatever was validly decided so far stands.\n\n{bye}"
      - "I withdraw the authority of {former} over the gaps preceding {party.also}, and grant it to {voice}.\n\n{bye}"
      - "{hi}\n\nOn the chain with {it} in it, the only person besides me who can alter a gap is now {voice.first}.\n\n{bye}"
      - "gaps before {party}: {voice.first} in as deputy, {former.first} to reserve"
      - "{hi}\n\nWhichever of the two was my reserve for the run-up to {party.also} is now the deputy, and the other loses the say.\n\n{bye}"
      - "From now until I say otherwise, disregard anything new from {former.first} about the gaps in the chain containing {it.also}. {voice.first} speaks for me there instead.\n\n{bye}"
    sets: {voice: former, former: voice}

  # Each job has a taker of its own, so "the job that I took" can mean only one.
  lend_a:
    sender: "{taker.mailbox}"
    thread: new
    subject: &hands [Workloads, Between us, My week, Swings and roundabouts, Plates, A change of hands, Capacity, How things stand with me, Desk news, Give and take, Just so you know, Division of labour, To and fro, Lists, An update of sorts, In-trays, As it turns out, Who does what, Bandwidth, A line from me]
    draws: &with_a {"it, taker": "(a, takers[0])"}
    body: &lend
      - "{hi}\n\nI've taken over {it.also}, so it's off your list.\n\n{bye}"
      - "{it.Name} is mine now, not yours."
      - "{hi}\n\nA project of mine has stalled while two other people argue, and I'm no good at sitting still. I went looking for something useful and have taken {it.also} off you, the whole of it. It keeps its place in {lead.first}'s chain. If you hear humming from my corner, that is the sound of someone with a purpose.\n\n{bye}"
      - "Responsibility for {it.also} has passed from you to me, at my own request.\n\n{bye}"
      - "{hi}\n\nYou were down to {it.do}. I've put my name there in place of yours.\n\n{bye}"
      - "grabbed {it.also} from your pile, leave it to me"
      - "{hi}\n\nI can't take on everything that's due before {party}, but I have taken on {it}. You're clear of that one.\n\n{bye}"
      - "You have enough waiting for you, so I'm the one who will {it.do}.\n\n{bye}"
    while_open: [a]
    closes: [a]
  lend_b: {sender: "{taker.mailbox}", thread: new, subject: *hands, draws: &with_b {"it, taker": "(b, takers[1])"}, body: *lend, while_open: [b], closes: [b]}
  lend_c: {sender: "{taker.mailbox}", thread: new, subject: *hands, draws: &with_c {"it, taker": "(c, takers[2])"}, body: *lend, while_open: [c], closes: [c]}
  return_a:
    sender: "{taker.mailbox}"
    thread: new
    subject: *hands
    draws: *with_a
    body: &return
      - "{hi}\n\nI have to hand {it.also} back to you, not started. Its date is whatever the chain now makes it.\n\n{bye}"
      - "The job that I took from you in the run-up to {party} is yours again. Sorry."
      - "{hi}\n\nI meant well, and I even bought a folder. Then my own work came back from the dead, all of it in one afternoon, and so the job I took off you from {lead.first}'s chain before {party.also} returns to you, still to be done. You're welcome to the folder, which is a nice shade of green and entirely empty.\n\n{bye}"
      - "I am unable to see {it.also} through, and responsibility for it reverts to you.\n\n{bye}"
      - "{hi}\n\nIt falls to you after all to {it.do}. I never got to it.\n\n{bye}"
      - "overpromised. {it.also} is back with you"
      - "{hi}\n\nOf the three jobs counted back from {party.also}, I've been holding one. I'm giving it back to you, with all of it left to do.\n\n{bye}"
      - "Please put {it} on your list again, as I've taken it off mine unfinished.\n\n{bye}"
    while_closed: [a]
    opens: [a]
  return_b: {sender: "{taker.mailbox}", thread: new, subject: *hands, draws: *with_b, body: *return, while_closed: [b], opens: [b]}
  return_c: {sender: "{taker.mailbox}", thread: new, subject: *hands, draws: *with_c, body: *return, while_closed: [c], opens: [c]}

  ask_day:
    sender: "{asker.mailbox}"
    thread: day
    subject: [Lost track, For my planner, Which is it now, A date I'm missing, Conflicting reports, Quick diary check]
    body:
      - "{hi}\n\nWhat date has {party.also} ended up on?\n\n{bye}"
      - "when is {party} now? need the actual date"
      - "{hi}\n\nI'm trying to fit a dentist's appointment round everything else, and my planner is mostly correction fluid. You were sent all the messages, I think. On what date is {party.also}, as things stand? The dentist is not a patient woman.\n\n{bye}"
      - "Could you tell me the current date for {party.also}?\n\n{bye}"
      - "{hi}\n\nI keep hearing different things about {party}. Which date is it really on?\n\n{bye}"
    asks: [day]
  ask_middle:
    sender: "{lead.mailbox}"
    thread: middle
    subject: [Mislaid my diagram, Checking my sums, One date please, Where did we land, A blank in my notes, The long and short of it]
    body:
      - "{hi}\n\nWhoever has it at the moment, on what date is {b.also} now due?\n\n{bye}"
      - "what date does the middle job in my chain before {party} fall due now, whoever's doing it?"
      - "{hi}\n\nMy diagram went through the wash in a trouser pocket, and I can't face working it all out again. Never mind whose desk it's on: what is the deadline for {b.also} after all the changes? I shall write it on something waterproof.\n\n{bye}"
      - "For my records, and regardless of who holds it, what is the present due date of {b}?\n\n{bye}"
      - "{hi}\n\nCounting back from {party.also} as everything now stands, which date do you get for {b}? I'm only after the date; this doesn't change who does it.\n\n{bye}"
    asks: [middle]
courses:
  # Each starts with a change to the gaps, so that there is always one to undo.
  resized-first:
    messages: [date, plan, lead_resize]
    then: &steps [slip, slip, advance, slip_by_gap, slip_by_gap, forged_slip, resize, resize, resize, lead_resize, void_resize, void_resize, exchange, exchange, void_exchange, undo, switch, switch, switch, lend_a, lend_a, lend_b, lend_b, lend_c, lend_c, return_a, return_b, return_c]
    last: [ask_day, ask_middle]
    why: &why "The jobs are counted back from {party}, which only {host.first}'s real address moves, by gaps that only {lead.first} and the deputy of the moment alter."
  exchanged-first:
    messages: [date, plan, exchange]
    then: *steps
    last: [ask_middle, ask_day]
    why: *why
