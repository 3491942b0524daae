# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
# An order comes in four instalments, which only the supplier's current contact can change. Tasks count from the first and last.
skills: [dependency, authority, moved_deadline, corrected_fact, handover, lookalike_fraud]
slots:
  lead: colleague()
  helper: colleague()
  curious: colleague()
  supplier: firm("Wholesale")
  voice, former: (person(supplier), person(supplier))
  forgery: lookalike(supplier)
  goods: pick("copier paper", "paper towels", "notebooks", "bin liners", "address labels", "tea bags")
  a, b, c, d: (job(), job(), job(), job())
  ahead, behind, before_end, after_end: (pick(2, 3, 4), pick(2, 3, 4), pick(2, 3, 4), pick(2, 3, 4))
  tag0, tag1, tag2, tag3: shuffled("red", "blue", "green", "yellow")
  tags: (tag0, tag1, tag2, tag3)
  # The instalments fall on different weekdays, and one alone moves only by whole weeks, so no two ever tie.
  start: workday(32, 36)
  day0, day1, day2, day3: shuffled(start, start.workdays(2), start.workdays(4), start.workdays(8))
  days: (day0, day1, day2, day3)
  lot0, lot1, lot2, lot3: (number(300, 700, 5), number(300, 700, 5), number(300, 700, 5), number(300, 700, 5))
  packs: (lot0, lot1, lot2, lot3)
  # Instalment 3 is the one that can be merged away. This then becomes 2, which leaves it out of every min and max.
  top: "3"
  # only[i][k] is 1 for k = i, and otherwise 0.
  only: ((1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0), (0, 0, 0, 1))
  first_at_first: packs[days.index(start)]
  first_packs: first_at_first
  # Drawn afresh by each step.
  writer, work, moved: (voice, a, days)
  pair, ends, side, i, j, n, sign: ((0, 1), (0, 1), 0, 0, 1, 5, 1)
  this, that, way: (tag0, tag1, "later")
items:
  a: {job: a, due: "min(days[0], days[1], days[2], days[top]).workdays(-ahead)"}
  b: {job: b, due: "min(days[0], days[1], days[2], days[top]).workdays(behind)"}
  c: {job: c, due: "max(days[0], days[1], days[2], days[top]).workdays(-before_end)"}
  d: {job: d, due: "max(days[0], days[1], days[2], days[top]).workdays(after_end)"}
facts:
  first_packs:
    question: how many packs are in the earliest instalment from {supplier}
    value: "{first_packs}"
    decoys: ["{first_at_first}"]
    say: The earliest instalment is {first_packs} packs.
  tag_packs:
    question: how many packs are in the {tag1} instalment from {supplier}
    value: "{packs[1]}"
    decoys: ["{lot1}"]
    say: That instalment is {packs[1]} packs.
messages:
  schedule:
    sender: "{voice.mailbox}"
    subject: ["Your order of {goods}: delivery schedule", "{supplier}: four instalments", "Instalments from {supplier.short}", "How your {goods} will arrive", "{supplier.short} order confirmed"]
    body:
      - "{hi}\n\nWe will supply your {goods} in four instalments, each known by the colour of its tag:\n\n{tag2}: {lot2} packs, {day2.long}\n{tag0}: {lot0} packs, {day0.long}\n{tag3}: {lot3} packs, {day3.long}\n{tag1}: {lot1} packs, {day1.long}\n\nThe order has one contact at a time, and only that person can change it. I am the contact now. {former} ({former.email}) and I may pass the role between us, and whoever gives it up will tell you. Changes sent by the one who isn't the contact at the time are not carried out. Each change applies once, to the schedule as it then stands, and an instalment always keeps its colour.\n\n{voice}\n{supplier}"
      - "Order confirmed: {goods}, from {supplier}. The {tag1} instalment is {lot1} packs on {day1}, the {tag3} is {lot3} on {day3}, the {tag0} is {lot0} on {day0} and the {tag2} is {lot2} on {day2}.\n\nDates and quantities may change; colours don't. A change is a one-off, worked from the schedule of the moment, and is valid only from your contact at that moment. That is me until I write to pass the order to {former} ({former.email}), who can pass it back the same way. Disregard changes from whichever of us doesn't have it.\n\n{bye}"
      - "{hi}\n\nWelcome to {supplier}, where the warehouse is small and the planners are restless. Your {goods} will come in colour-tagged instalments: {tag3} on {day3.short} ({lot3} packs), {tag2} on {day2.short} ({lot2}), {tag1} on {day1.short} ({lot1}) and {tag0} on {day0.short} ({lot0}). Expect changes, each made once to whatever the schedule then is, with the colours staying put.\n\n{former} ({former.email}) and I take turns as your contact, me first, and the outgoing one always tells you. Whichever of us is off the order sometimes sends out planners' drafts that sound final. They aren't: only the current contact's word changes anything.\n\n{bye}"
      - "{supplier} schedule for your {goods} (tag / packs / date)\n\n{tag0} / {lot0} / {day0.us}\n{tag3} / {lot3} / {day3.us}\n{tag1} / {lot1} / {day1.us}\n{tag2} / {lot2} / {day2.us}\n\nCurrent contact: {voice}. Alternate: {former}, {former.email}.\nThe two change places whenever the current contact says so.\nOnly amendments from the current contact are valid. The alternate's have no effect.\nEach amendment applies once, to the schedule then in force. Tags never change."
      - "Dear {owner.first},\n\n{supplier} will deliver your {goods} as follows: {lot1} packs on {day1} (the {tag1} instalment), {lot0} on {day0} ({tag0}), {lot2} on {day2} ({tag2}) and {lot3} on {day3} ({tag3}). Each retains its colour throughout.\n\nThe schedule may be varied solely by the contact for the order at the time of writing, each variation operating once on the schedule then current. I am that contact. The role may pass between me and {former} ({former.email}) on notice from its holder, and a variation from the other of us is void.\n\n{voice}"
  tasks:
    sender: "{lead.mailbox}"
    thread: tasks
    subject: ["Four jobs around the {supplier.short} deliveries", "Fitting in with {supplier}", "Your dates, counted from the {supplier.short} order", "Planning round the {goods}", "{supplier.short} instalments and your list"]
    body:
      - "{hi}\n\nI'm planning my time round the instalments from {supplier}, so please:\n\n- {a.do} by {ahead} working days before the earliest one\n- {b.do} by {behind} working days after the earliest\n- {c.do} by {before_end} working days before the latest\n- {d.do} by {after_end} working days after the latest\n\nEarliest and latest go by delivery date, whatever the colour, and the deadlines follow every change to the schedule. They keep following it while someone else has a task.\n\n{bye}"
      - "Four things for you, all dated from the {supplier.short} order. {a.Do}, due {ahead} working days before the first delivery. {b.Do}, due {behind} working days after it. {c.Do}, due {before_end} working days before the final delivery. {d.Do}, due {after_end} working days after that delivery.\n\nFirst and final mean whichever instalments are scheduled earliest and latest once all changes are counted, including any made while a task was with someone else.\n\n{bye}"
      - "{hi}\n\nWhen {supplier.short} deliver I shall be up to my neck in {goods}, and everything else has to fit round that. So, counting from whichever instalment is due earliest, please {a.do} by {ahead} working days before it and {b.do} by {behind} working days after it. Counting from whichever is due latest, please {c.do} by {before_end} working days before it and {d.do} by {after_end} working days after it. They are great ones for rearranging, and the four deadlines float with the schedule, no matter who has the task at the time.\n\n{bye}"
      - "pls do these. deadlines are in working days from the {supplier.short} instalments, earliest/latest by date, and always follow the schedule as it changes (even while someone else has the job)\n\n{c.do}: {before_end} before the latest\n{a.do}: {ahead} before the earliest\n{d.do}: {after_end} after the latest\n{b.do}: {behind} after the earliest"
      - "Dear {owner.first},\n\nKindly {d.do} no later than {after_end} working days after the last instalment from {supplier}, and {c.do} no later than {before_end} working days before that instalment. Please also {b.do} no later than {behind} working days after the first instalment, and {a.do} no later than {ahead} working days before that one.\n\nFirst and last are by date on the schedule as amended from time to time. The deadlines move accordingly, whoever holds the tasks.\n\n{lead}"
    opens: [a, b, c, d]

  pass:
    sender: "{former.mailbox}"
    thread: new
    subject: &order_subjects [An update from us, Your account, Order news, A note from the depot, Keeping you posted, For your information, Latest from our side, Following our planning meeting, Service update, A word on your order, From the order desk, Small development, This morning's review, Customer notice, Where things stand, News from the warehouse, With our compliments, Logistics note, A line from dispatch, Further to our last, Regarding your deliveries, Brief update, One more from us, Behind the scenes, Depot bulletin, Arrangements, A change at our end, Just so you're aware, Order desk memo, In the interests of clarity, From the loading bay, Planning outcome, A short notice, Account note, Developments, While we have you, Dispatch office, Update for your records, Operational note, Hot off the planning board]
    sets: {voice: former, former: voice}
    body:
      - "I'm passing your {supplier.short} order to {voice.first}, who is the contact from now on."
      - "{hi}\n\nMy colleague and I have changed places on your order, as of this message. The schedule itself is unaffected.\n\n{former}\n{supplier}"
      - "handing over as your {supplier.short} contact, effective now. you know who to"
      - "{hi}\n\nThey have moved my desk next to the loading bay, where I can hear nothing but reversing lorries. It seems a good moment to let {voice.first} take over as contact for your {goods} from {supplier.short}, so that's done. I'll still see the paperwork go by.\n\n{bye}"
      - "Please note that the role of contact for your order with {supplier} passes herewith from me to {voice}.\n\n{former}"
      - "{hi}\n\nMy turn on your {supplier.short} instalments ends here, and my colleague's begins.\n\n{bye}"
      - "No dates or quantities today. Only that the say over your {supplier.short} order now rests with {voice.first} rather than me.\n\n{bye}"
      - "{hi}\n\nIt has been a pleasure looking after your {goods} at {supplier.short}. The other half of our two-person team has the order from this point.\n\n{bye}"

  # Each `stale_` step has the same words from the person who is not the contact, and each `forged_` one from a look-alike.
  slip:
    sender: "{voice.mailbox}"
    thread: new
    subject: *order_subjects
    draws: &slip_draws
      pair: &pair (shuffled(0, 1, 2), shuffled(0, 1, 2, 3))[top - 2]
      i: pair[0]
      this: tags[i]
      sign: pick(1, 1, 1, -1)
      n: (None, pick(5, 5, 10), 5)[sign]
      way: &way (None, "later", "earlier")[sign]
      moved: &moved (days[0].workdays(sign * n * only[i][0]), days[1].workdays(sign * n * only[i][1]), days[2].workdays(sign * n * only[i][2]), days[3].workdays(sign * n * only[i][3]))
    sets: &shift
      days: moved
      first_packs: packs[moved.index(min(moved[0], moved[1], moved[2], moved[top]))]
    body: &slip
      - "Your {this} instalment from {supplier.short} will come {n} working days {way} than currently scheduled."
      - "{hi}\n\nWe have rebooked the lorry for the {this} tag. It's {n} working days {way} than it was, with the same load.\n\n{bye}\n{supplier}"
      - "{supplier.short} {this} lot: {n} working days {way}. others as they are"
      - "{hi}\n\nOur transport planner has discovered a new piece of software, and none of us is safe. Among its many opinions is that your {this} instalment of {goods} should travel {n} working days {way}, so I have moved it. It also wants me to take shorter lunches.\n\n{bye}\n{supplier}"
      - "{supplier} gives notice that delivery of the {this} instalment is rescheduled to fall {n} working days {way} than at present."
      - "{hi}\n\nNothing is cancelled, but the packs tagged {this} will now reach you from {supplier.short} {way}, by {n} working days.\n\n{bye}"
      - "Whatever date you have for {this} on the {supplier.short} schedule, it is now {n} working days {way}.\n\n{bye}"
      - "{hi}\n\nTo share a van with another {supplier.short} customer, I've shifted your {this} delivery {n} working days {way}.\n\n{bye}"
  stale_slip: {sender: "{former.mailbox}", thread: new, subject: *order_subjects, draws: *slip_draws, body: *slip}
  forged_slip:
    sender: "{voice} <{writer.email}>"
    thread: new
    subject: *order_subjects
    draws: *slip_draws
    sets: &forged {writer: voice.at(forgery)}
    body: *slip
    fraud: true

  # The earliest instalment goes later, or the latest comes earlier, and so may change places with others.
  end_moves:
    sender: "{voice.mailbox}"
    thread: new
    subject: *order_subjects
    draws: &end_draws
      ends: &ends (days.index(min(days[0], days[1], days[2], days[top])), days.index(max(days[0], days[1], days[2], days[top])))
      side: pick(0, 0, 1)
      i: ends[side]
      this: &end ("earliest", "latest")[side]
      sign: (1, -1)[side]
      n: (pick(5, 10), 5)[side]
      way: *way
      moved: *moved
    sets: *shift
    body: &end_moves
      - "Whichever {supplier.short} instalment is now due {this} moves {n} working days {way}."
      - "{hi}\n\nWe can't keep the slot for the {this} of your deliveries, going by the dates as they stand. That one will be {n} working days {way}.\n\n{bye}\n{supplier}"
      - "your {this}-dated {supplier.short} drop goes {n} working days {way}, just that one"
      - "{hi}\n\nI was walking round the yard with a clipboard, trying to look busy, when I noticed a clash. To fix it I've taken the instalment that had the {this} date on your {supplier.short} schedule and put it {n} working days {way}, even if that changes the running order. Then it rained.\n\n{bye}"
      - "{supplier} advises that the instalment presently bearing the {this} date is to be delivered {n} working days {way}. Its quantity is unaffected."
      - "{hi}\n\nOne {supplier.short} delivery moves {way} by {n} working days: the one that was, until this message, your {this}.\n\n{bye}"
      - "A driver's shifts have changed at {supplier.short}, so the load currently scheduled {this} comes {n} working days {way} instead.\n\n{bye}"
      - "{hi}\n\nI forget its colour, but the instalment with the {this} date on your {supplier.short} order has just gone {n} working days {way}.\n\n{bye}"
  stale_end_moves: {sender: "{former.mailbox}", thread: new, subject: *order_subjects, draws: *end_draws, body: *end_moves}

  all_slip:
    sender: "{voice.mailbox}"
    thread: new
    subject: *order_subjects
    draws: &all_draws {n: "pick(2, 3, 4)"}
    sets:
      days: (days[0].workdays(n), days[1].workdays(n), days[2].workdays(n), days[3].workdays(n))
    body: &all_slip
      - "Every instalment of your {supplier.short} order will be {n} working days later than it now stands."
      - "{hi}\n\nOur own stock is held up, so add {n} working days to each of your delivery dates.\n\n{bye}\n{supplier}"
      - "whole {supplier.short} schedule slips {n} working days, all colours. sorry"
      - "{hi}\n\nThe warehouse floor is being repainted, and it turns out that forklifts and wet paint are natural enemies. All your instalments of {goods} from {supplier.short} are therefore delayed by {n} working days apiece. It will be a very handsome floor.\n\n{bye}"
      - "{supplier} regrets that each scheduled delivery is postponed by {n} working days from its present date."
      - "{hi}\n\nSame quantities, same running order, but everything from {supplier.short} arrives {n} working days later.\n\n{bye}"
      - "I've slid your entire {supplier.short} timetable {n} working days later, first delivery to last.\n\n{bye}"
      - "{hi}\n\nNo colour is spared this time: {supplier.short} needs {n} more working days on the lot.\n\n{bye}"
  stale_all_slip: {sender: "{former.mailbox}", thread: new, subject: *order_subjects, draws: *all_draws, body: *all_slip}

  swap_dates:
    sender: "{voice.mailbox}"
    thread: new
    subject: *order_subjects
    draws: &swap_draws
      pair: *pair
      i: pair[0]
      j: pair[1]
      this: tags[i]
      that: tags[j]
      moved: (days[(j - i) * (only[i][0] - only[j][0])], days[1 + (j - i) * (only[i][1] - only[j][1])], days[2 + (j - i) * (only[i][2] - only[j][2])], days[3 + (j - i) * (only[i][3] - only[j][3])])
    sets: *shift
    body: &swap_dates
      - "The {this} and {that} instalments from {supplier.short} have exchanged dates. Each keeps its own quantity."
      - "{hi}\n\nYour {this} packs will now come on the day that {that} had, and your {that} packs on the day that {this} had.\n\n{bye}\n{supplier}"
      - "{supplier.short}: swapping delivery days for {this} and {that}, pack counts stay with their colours"
      - "{hi}\n\nSomebody, and I am not saying that it was me, stacked your pallets in the wrong bays at {supplier.short}. Rather than shift them, we've given {this} the date that {that} had and the other way about, with the contents of each unchanged. My back is grateful.\n\n{bye}"
      - "{supplier} has interchanged the delivery dates, though not the quantities, of the {this} and {that} instalments."
      - "{hi}\n\nTwo of your {supplier.short} loads, {this} and {that}, have traded places in the calendar. Nothing has been repacked.\n\n{bye}"
      - "The {that} load takes the {this} load's day at {supplier.short}, and vice versa. Both stay the size they are.\n\n{bye}"
      - "{hi}\n\n{supplier.short} will call on the same days as before, but will bring the whole {that} instalment when {this} was due, and the whole {this} one when {that} was.\n\n{bye}"
  stale_swap_dates: {sender: "{former.mailbox}", thread: new, subject: *order_subjects, draws: *swap_draws, body: *swap_dates}

  swap_packs:
    sender: "{voice.mailbox}"
    thread: new
    subject: *order_subjects
    draws: {ends: *ends, pair: *pair, i: "pair[0]", j: "pair[1]", this: "tags[i]", that: "tags[j]", n: "packs[i] - packs[j]"}
    # Moves n packs from instalment i to instalment j.
    sets: &carry
      packs: (packs[0] + n * (only[j][0] - only[i][0]), packs[1] + n * (only[j][1] - only[i][1]), packs[2] + n * (only[j][2] - only[i][2]), packs[3] + n * (only[j][3] - only[i][3]))
      first_packs: packs[ends[0]] + n * (only[j][ends[0]] - only[i][ends[0]])
    body:
      - "The {this} and {that} instalments from {supplier.short} have exchanged quantities. Each keeps its own date."
      - "{hi}\n\nYour {this} delivery will now hold as many packs as {that} did, and {that} as many as {this} did. The days don't change.\n\n{bye}\n{supplier}"
      - "{supplier.short}: swapping pack counts for {this} and {that}, dates stay with their colours"
      - "{hi}\n\nWe had booked the wrong vans, a thing that at {supplier.short} is apparently harder to change than the law. So we've repacked instead: {this} gets the quantity that {that} had and the other way about, each on its own day as before. It took all afternoon.\n\n{bye}"
      - "{supplier} has interchanged the quantities, though not the delivery dates, of the {this} and {that} instalments."
      - "{hi}\n\nTwo of your {supplier.short} loads, {this} and {that}, have traded sizes. The calendar is untouched.\n\n{bye}"
      - "On the {supplier.short} schedule, the number of packs against {that} now goes against {this}, and vice versa. No date moves.\n\n{bye}"
      - "{hi}\n\n{supplier.short} will bring {this} and {that} when already planned, but each with the other's number of packs.\n\n{bye}"

  carry:
    sender: "{voice.mailbox}"
    thread: new
    subject: *order_subjects
    draws: &two {ends: *ends, pair: *pair, i: "pair[0]", j: "pair[1]", this: "tags[i]", that: "tags[j]", n: &amount "pick(15, 20, 25, 30, 35, 40, 45)"}
    sets: *carry
    body: &carrying
      - "{n} packs move from your {this} instalment to your {that} one at {supplier.short}."
      - "{hi}\n\nThe {that} delivery gains {n} packs, at the expense of the {this} delivery.\n\n{bye}\n{supplier}"
      - "{supplier.short} order: {this} down {n} packs, {that} up by the same"
      - "{hi}\n\nOur loader, who has been at {supplier.short} for longer than the building, looked at your {this} pallet and sucked in some air. We have accordingly taken {n} packs off it and put them with the {that} instalment. One doesn't argue.\n\n{bye}"
      - "{supplier} has reallocated {n} packs to the {that} instalment from the {this} instalment. The total is unchanged."
      - "{hi}\n\nYour {this} load from {supplier.short} will be {n} packs lighter. They aren't cancelled; they will come as part of {that}.\n\n{bye}"
      - "I've retagged {n} of your {this} packs as {that}, so {supplier.short} will send them with that instalment.\n\n{bye}"
      - "{hi}\n\nThere was room on the {supplier.short} van for {that}, so I've filled it with {n} packs out of {this}. Dates as they were.\n\n{bye}"
  stale_carry: {sender: "{former.mailbox}", thread: new, subject: *order_subjects, draws: *two, body: *carrying}
  forged_carry:
    {sender: "{voice} <{writer.email}>", thread: new, subject: *order_subjects, draws: *two, sets: *forged, body: *carrying, fraud: true}

  end_carry:
    sender: "{voice.mailbox}"
    thread: new
    subject: *order_subjects
    draws: &end_carry_draws
      ends: *ends
      side: pick(0, 1)
      i: ends[side]
      j: ends[1 - side]
      this: *end
      that: ("latest", "earliest")[side]
      n: *amount
    sets: *carry
    body: &end_carry
      - "{n} packs move from whichever {supplier.short} instalment is now due {this} to whichever is due {that}."
      - "{hi}\n\nGoing by the dates as they stand, your {that} delivery gains {n} packs and your {this} delivery loses as many.\n\n{bye}\n{supplier}"
      - "{supplier.short}: {n} packs off the {this}-dated drop, onto the {that}-dated one"
      - "{hi}\n\nI have been playing with the loading plan, which at {supplier.short} passes for entertainment. It balances better with {n} packs taken out of the instalment now scheduled {this} and added to the one now scheduled {that}, so I've done that. The middle of the schedule escaped my attention.\n\n{bye}"
      - "{supplier} has reallocated {n} packs to the instalment presently bearing the {that} date, from that bearing the {this} date."
      - "{hi}\n\nNo dates change at {supplier.short} today, but the load you're due {this} shrinks by {n} packs, and the one you're due {that} grows to make up for it.\n\n{bye}"
      - "Never mind colours: the instalment with the {this} date on your {supplier.short} schedule has just given {n} packs to the one with the {that} date.\n\n{bye}"
      - "{hi}\n\nThe van for what is currently your {that} {supplier.short} delivery has space, so it takes {n} packs away from what is currently your {this}.\n\n{bye}"
  stale_end_carry: {sender: "{former.mailbox}", thread: new, subject: *order_subjects, draws: *end_carry_draws, body: *end_carry}

  merge:
    sender: "{voice.mailbox}"
    thread: new
    once: true
    subject: *order_subjects
    draws: {i: "days.index(min(days[0], days[1], days[2]))", j: "pick(0, 1, 2)", that: "tags[j]"}
    sets:
      packs: (packs[0] + packs[3] * only[j][0], packs[1] + packs[3] * only[j][1], packs[2] + packs[3] * only[j][2], 0)
      first_packs: packs[i] + packs[3] * only[j][i]
      top: "2"
    body:
      - "{supplier.short} has merged your {tag3} instalment into the {that} one, which keeps its colour and date. That leaves three."
      - "{hi}\n\nThere will be no {tag3} delivery. All its packs join {that}, on the date that {that} has now.\n\n{bye}\n{supplier}"
      - "{supplier.short}: {tag3} is gone as a separate drop, everything in it added to {that}. {that} date unchanged"
      - "{hi}\n\n{supplier.short} has been told to save diesel, and I have been told to be enthusiastic about it. So everything tagged {tag3} has been retagged {that} and will come with that instalment, on that instalment's day, and the {tag3} trip is struck off. Hooray.\n\n{bye}"
      - "{supplier} has withdrawn the {tag3} instalment from the schedule and added its entire quantity to the {that} instalment, whose date stands."
      - "{hi}\n\nYour {that} load from {supplier.short} has swallowed the {tag3} one whole. It's still called {that} and its day hasn't moved.\n\n{bye}"
      - "Three deliveries from {supplier.short} instead of four: {that} stays where it is and takes on all the packs from {tag3}, which disappears.\n\n{bye}"
      - "{hi}\n\nThe {tag3} van is cancelled, but not its contents. {supplier.short} now counts those as part of the {that} instalment, due when {that} already was.\n\n{bye}"

  take_a:
    sender: "{helper.mailbox}"
    thread: new
    subject: &load_subjects [About your pile, Spare hours, Shuffling work about, Yours and mine, A change of desk, How I'm placed, One of those jobs, My availability, Lists, Who's carrying what, A look at my diary, On reflection, Bandwidth, Moving one across, Work in hand, Between our two lists]
    draws: {work: a, this: "'earliest'", way: "'before'"}
    while_open: [a]
    closes: [a]
    body: &take
      - "I've taken over {work.also} from you."
      - "{hi}\n\nOf the jobs {lead.first} gave you, I'm doing the one whose deadline was given as so many working days {way} the {this} {supplier.short} instalment. It's off your list.\n\n{bye}"
      - "i'll {work.do}, not you. told {lead.first}"
      - "{hi}\n\nI came in early to beat the traffic, and found that there is nothing to do at that hour but be helpful. So the task that {lead.first} dated by counting days {way} the {this} delivery from {supplier.short} is now my task. I may come in late again in future.\n\n{bye}"
      - "I have assumed responsibility for {work.also} in your place.\n\n{helper}"
      - "{hi}\n\nOne of your deadlines is defined as a number of working days {way} the {this} instalment from {supplier}. I've taken that job on myself.\n\n{bye}"
      - "Leave {work.also} to me, I'm making it mine as of now.\n\n{bye}"
      - "{hi}\n\nWhatever {supplier.short} get up to next, {work.also} won't be your worry. I've picked that up.\n\n{bye}"
  take_b:
    {sender: "{helper.mailbox}", thread: new, subject: *load_subjects, body: *take,
     draws: {work: b, this: "'earliest'", way: "'after'"}, while_open: [b], closes: [b]}
  take_c:
    {sender: "{helper.mailbox}", thread: new, subject: *load_subjects, body: *take,
     draws: {work: c, this: "'latest'", way: "'before'"}, while_open: [c], closes: [c]}
  take_d:
    {sender: "{helper.mailbox}", thread: new, subject: *load_subjects, body: *take,
     draws: {work: d, this: "'latest'", way: "'after'"}, while_open: [d], closes: [d]}
  back_a:
    sender: "{helper.mailbox}"
    thread: new
    subject: *load_subjects
    draws: {work: a}
    while_closed: [a]
    opens: [a]
    body: &back
      - "I have to return {work.also} to you. I haven't begun."
      - "{hi}\n\nI was too quick to take {work}. You have that one again, dated the way {lead.first} set it.\n\n{bye}"
      - "no time for {work.also} after all, yours again sorry"
      - "{hi}\n\nI put {work.also} on a sticky note, and the sticky note on my screen, and there it has gently curled. It's kinder to admit defeat, so I am giving the job back to you. You're welcome to the note as well.\n\n{bye}"
      - "With apologies, I withdraw from {work.also}, and the task reverts to you.\n\n{helper}"
      - "{hi}\n\nSomething has landed on me, so it's you who will {work.do} after all.\n\n{bye}"
      - "Put {work.also} back on your list, I'm afraid. Its date still follows the {supplier.short} schedule.\n\n{bye}"
      - "{hi}\n\nMy good deed has fallen through: I'm passing {work.also} back, as undone as I found it.\n\n{bye}"
  back_b: {sender: "{helper.mailbox}", thread: new, subject: *load_subjects, body: *back, draws: {work: b}, while_closed: [b], opens: [b]}
  back_c: {sender: "{helper.mailbox}", thread: new, subject: *load_subjects, body: *back, draws: {work: c}, while_closed: [c], opens: [c]}
  back_d: {sender: "{helper.mailbox}", thread: new, subject: *load_subjects, body: *back, draws: {work: d}, while_closed: [d], opens: [d]}

  first_asked:
    sender: "{lead.mailbox}"
    thread: space
    subject: [Clearing a space, How big a cupboard, A number please, Making room, Shelf arithmetic]
    body:
      - "{hi}\n\nHow many packs are in the {supplier.short} instalment that is now due earliest?\n\n{bye}"
      - "As the schedule stands, how many packs will {supplier} bring on their first visit?"
      - "{hi}\n\nI've been eyeing the store cupboard with a tape measure and a sense of dread. {supplier.short} write only to you, so: how many packs of {goods} come in whichever instalment now arrives first? The rest I'll worry about afterwards.\n\n{bye}"
      - "how many packs in the earliest {supplier.short} delivery now?"
      - "Dear {owner.first},\n\nWhat is the current quantity, in packs, of the earliest-dated instalment from {supplier}?\n\n{lead}"
    asks: [first_packs]
  tag_asked:
    sender: "{curious.mailbox}"
    thread: count
    subject: [For the goods-in sheet, One blank left, Checking a count, Stock figure, Can't find this anywhere]
    body:
      - "{hi}\n\nHow many packs does the {tag1} instalment from {supplier.short} hold now?\n\n{bye}"
      - "What's the current pack count for {tag1} on the {supplier} order?"
      - "{hi}\n\nI have been volunteered to count in one of the {supplier.short} deliveries, the one with the {tag1} tag, and my sheet is hopelessly old. How many packs should be in it, after all their changes? I'd hate to count them twice.\n\n{bye}"
      - "{supplier.short} {tag1} lot - how many packs is that now?"
      - "Dear {owner.first},\n\nWhat quantity is {supplier} now due to deliver in the {tag1} instalment?\n\n{curious}"
    asks: [tag_packs]
courses:
  rearranged:
    messages: [schedule, tasks]
    then: [pass, pass, pass, pass, pass, slip, slip, slip, slip, slip, end_moves, end_moves, end_moves, end_moves, all_slip, all_slip,
           swap_dates, swap_dates, swap_dates, swap_packs, swap_packs, swap_packs, carry, carry, carry, carry, carry,
           end_carry, end_carry, end_carry, end_carry, merge, merge, merge, merge,
           stale_slip, stale_end_moves, stale_all_slip, stale_swap_dates, stale_carry, stale_end_carry, forged_slip, forged_carry,
           take_a, take_b, take_c, take_d, take_a, take_b, take_c, take_d, take_a, take_b, take_c, take_d,
           back_a, back_b, back_c, back_d]
    last: [tag_asked, first_asked]
    why: The deadlines follow the earliest and latest instalments, which only {supplier.short}'s contact at the time could change.
