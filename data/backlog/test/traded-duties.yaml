# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
# Four colleagues trade four duties by naming each other. Each duty carries the say over one task's deadline.
skills: [authority, moved_deadline, handover, corrected_fact]
slots:
  lead: colleague()
  curious: colleague()
  party: event()
  a, b, c, d: (job(), job(), job(), job())
  duty_a, duty_b, duty_c, duty_d: shuffled("publicity", "safety", "transport", "refreshments")
  has_a, has_b, has_c, has_d: (colleague(), colleague(), colleague(), colleague())
  had_a, had_c: (has_a, has_c)
  start: workday(25, 30)
  due_a, due_b, due_c, due_d: shuffled(start, start.workdays(2), start.workdays(6), start.workdays(9))
  took_a, took_b, took_c, took_d: (has_a, has_b, has_c, has_d)
  # The holders before the latest trade, and who reported it.
  before, trader: ((has_a, has_b, has_c, has_d), has_a)
  # Indexed by a sign, 1 or -1.
  ways: (None, "later", "earlier")
  # Drawn afresh by each step.
  who, dealt, order: (before, before, (0, 1, 2, 3))
  me, you, third: (has_a, has_b, has_c)
  work, k, n, sign, way: (a, 0, 2, 1, "later")
items:
  a: {job: a, due: due_a}
  b: {job: b, due: due_b}
  c: {job: c, due: due_c}
  d: {job: d, due: due_d}
facts:
  holder_a:
    question: who has the {duty_a} duty for {party} now
    value: "{has_a}"
    decoys: ["{had_a}"]
    say: "{has_a} has that duty now."
  holder_c:
    question: who has the {duty_c} duty for {party} now
    value: "{has_c}"
    decoys: ["{had_c}"]
    say: "{has_c} has that duty now."
messages:
  tasks:
    sender: "{lead.mailbox}"
    subject: ["{party.subject}: four things for you", "Your list, and {party}", "{party.subject} duties and your deadlines", "While I'm busy with {party}", Four jobs and four duties]
    body:
      - "{hi}\n\nI'm running {party}, which leaves me no time for four other things. Please:\n\n- {a.do} by {due_a.long} ({duty_a})\n- {b.do} by {due_b.long} ({duty_b})\n- {c.do} by {due_c.long} ({duty_c})\n- {d.do} by {due_d.long} ({duty_d})\n\nThe word in brackets is one of the four duties for the event. Whoever holds that duty speaks for me on that deadline. The duties themselves aren't your job.\n\n{bye}"
      - "Four requests from me. {a.Do} by {due_a}, {b.do} by {due_b}, {c.do} by {due_c} and {d.do} by {due_d}.\n\nAs I'm organising {party}, I am giving each of its four duty holders the say over one of those deadlines: {duty_a} the first, {duty_b} the second, {duty_c} the third and {duty_d} the fourth.\n\n{bye}"
      - "{hi}\n\nI said yes to running {party} before I'd looked at my own desk, and you are the victim. My four helpers wanted some power in return for their duties, so each duty comes with control of one of your dates.\n\n{duty_a} controls: {a.do}, due {due_a.short}\n{duty_b} controls: {b.do}, due {due_b.short}\n{duty_c} controls: {c.do}, due {due_c.short}\n{duty_d} controls: {d.do}, due {due_d.short}\n\nAll four tasks are yours, please. None of the duties is.\n\n{bye}"
      - "need you to do these pls. i'm in charge of {party} so the say on each date goes with one of the duties for that\n\n{a.do}, {due_a.us} - {duty_a} duty\n{b.do}, {due_b.us} - {duty_b} duty\n{c.do}, {due_c.us} - {duty_c} duty\n{d.do}, {due_d.us} - {duty_d} duty"
      - "Dear {owner.first},\n\nKindly {a.do} by {due_a}; the holder of the {duty_a} duty for {party}, which I am running, may vary that date on my behalf. Likewise, please {b.do} by {due_b} (variable by the holder of {duty_b}), {c.do} by {due_c} (by the holder of {duty_c}) and {d.do} by {due_d} (by the holder of {duty_d}).\n\n{lead}"
    opens: [a, b, c, d]
  rules:
    sender: "{lead.mailbox}"
    thread: rules
    subject: ["{party.subject}: who has what", "Duties for {party}", The four helpers, How this will work, "{party.subject} line-up"]
    body:
      - "{hi}\n\nTo start with, the duties for {party} are: {has_b} {duty_b}, {has_d} {duty_d}, {has_a} {duty_a}, {has_c} {duty_c}.\n\nThey may trade, and a trade counts once anyone in it tells you. The say over a deadline goes with the duty, so a move counts only if its sender holds that duty when writing. Each move is a one-off, worked from the dates as they then stand, and no trade alters a date.\n\nIf one of them takes a task over, it stays with that person, trades or not, until handed back. Its deadline can still be moved meanwhile by the duty holder, which doesn't make it yours again.\n\n{bye}"
      - "Starting line-up for {party.also}:\n\n{duty_c}: {has_c}\n{duty_a}: {has_a}\n{duty_d}: {has_d}\n{duty_b}: {has_b}\n\n1. Duties can be traded. One party's word to you is enough.\n2. Only the person holding a duty at the time can move its deadline. Ignore the other three.\n3. Moves are made once, on the dates as they stand. No date follows another afterwards, and trades leave dates alone.\n4. A task taken off you stays with the taker until it is handed back, whatever happens to the duties.\n5. The duty holder's moves count while a task is away, but don't return it.\n\n{bye}"
      - "{hi}\n\nFor {party} I've put {has_d} on {duty_d}, {has_c} on {duty_c}, {has_b} on {duty_b} and {has_a} on {duty_a}. Knowing them, it won't last. They are free to trade, and it's official as soon as one of those involved writes to you. They also forget what they've traded away, so a deadline move from someone who doesn't hold the matching duty at that moment is worth nothing. A proper move works on the dates of that moment, ties nothing together and survives later trades. It counts even when somebody has taken the task off you, though the task stays with that somebody, through any moves and trades, until they hand it back.\n\n{bye}"
      - "duties for {party} as of now: {duty_b} = {has_b}, {duty_a} = {has_a}, {duty_d} = {has_d}, {duty_c} = {has_c}\n\nthey can trade, and it's done when anyone in the trade tells you. trades don't change dates. only the holder at the time can move that duty's deadline, nobody else. moves are one-offs from the dates as they stand, nothing stays linked. moves count even if someone has taken the task over. a taken task stays with whoever took it till they hand it back, no move or trade changes that"
      - "Dear {owner.first},\n\nThe initial holders for {party.also} are {has_a} ({duty_a}), {has_d} ({duty_d}), {has_b} ({duty_b}) and {has_c} ({duty_c}).\n\nAn exchange of duties takes effect when any party to it notifies you, and affects no date. A change of deadline is valid only from the holder of the corresponding duty at the time of writing. It is applied once, to the dates then in force, and creates no lasting link. A task that is taken over remains with the taker until returned, regardless of exchanges. Valid changes apply to it in the meantime without returning it to you.\n\n{lead}"

  # Trades. `dealt` holds the new holders of my duty, yours, the third person's and the last one.
  swap:
    sender: "{me.mailbox}"
    thread: new
    subject: &trade_subjects [A small trade, Musical chairs, Between ourselves, Change of hats, Line-up news, So you know, A deal of sorts, Settled over lunch, Who's doing what, Bit of horse-trading, For your scorecard, Corridor diplomacy, The helpers again, Suits us better, After some haggling, Team sheet, Outcome of a chat, On the subject of duties, Latest from the volunteers, Hats and heads, A word about roles, Division of labour]
    draws:
      who: &who (has_a, has_b, has_c, has_d)
      order: shuffled(0, 1, 2, 3)
      me: who[order[0]]
      you: who[order[1]]
      dealt: (you, me, who[order[2]], who[order[3]])
    sets: &trade
      has_a: dealt[order.index(0)]
      has_b: dealt[order.index(1)]
      has_c: dealt[order.index(2)]
      has_d: dealt[order.index(3)]
      before: who
      trader: me
    body:
      - "{you.first} and I have swapped duties for {party}."
      - "{hi}\n\nFor {party.also}, I now have the duty that {you.first} had, and {you.first} has the one I had.\n\n{bye}"
      - "traded with {you.first} for {party}, straight swap of duties\n\nSent from my phone"
      - "{hi}\n\nI got stuck in the lift lobby with {you.first}, and we discovered that each of us thought the other had the easy end of {party.also}. There was only one way to find out, so we have exchanged duties, starting now. I expect that we'll both regret it.\n\n{bye}"
      - "Please note that {you} and I have each assumed the other's duty for {party}, with immediate effect.\n\n{me}"
      - "{hi}\n\nWe tossed a coin and I lost, so {you.first} gets my duty for {party.also} and I get theirs.\n\n{bye}"
      - "I nearly kept my duty for {party}, but {you.first} was persuasive. We've switched.\n\n{bye}"
      - "{hi}\n\nNothing is cancelled and no dates move. It's just that {you.first} and I have changed places on the duty list for {party.also}.\n\n{bye}"
      - "{party.subject} duties: mine to {you.first}, {you.first}'s to me. Agreed and done."
      - "{hi}\n\n{you.first} has been eyeing my duty for {party.also} for a while, and today turned up with biscuits. I am not made of stone. It's {you.first}'s now, and I have what {you.first} gave up for it.\n\n{bye}"
  ring:
    sender: "{me.mailbox}"
    thread: new
    subject: *trade_subjects
    draws:
      who: *who
      order: shuffled(0, 1, 2, 3)
      me: who[order[0]]
      you: who[order[1]]
      third: who[order[2]]
      dealt: (third, me, you, who[order[3]])
    sets: *trade
    body:
      - "Three-way trade for {party}: I take the duty {you.first} had, {you.first} takes the one {third.first} had, and {third.first} takes the one I had."
      - "{hi}\n\nThree of us have passed our duties for {party.also} round in one go. Mine went to {third.first}, {third.first}'s to {you.first} and {you.first}'s to me.\n\n{bye}"
      - "{party} duties, all at once: i get {you.first}'s old one, {third.first} gets my old one, {you.first} gets {third.first}'s old one"
      - "{hi}\n\nI wanted {you.first}'s duty for {party.also}, but {you.first} would only give it up for {third.first}'s, and {third.first} would only give that up for mine. It took us an embarrassingly long time to see that everyone could have their wish. All three of us now do.\n\n{bye}"
      - "By a single agreement concerning the duties for {party}, {third} succeeds me, {you} succeeds {third}, and I succeed {you}.\n\n{me}"
      - "{hi}\n\nOn the duty list for {party.also}, my name now stands where {you.first}'s was, {you.first}'s where {third.first}'s was, and {third.first}'s where mine was.\n\n{bye}"
      - "We've gone round in a triangle for {party}. {you.first} handed a duty to me, I handed my previous one to {third.first}, and {third.first} handed their previous one to {you.first}.\n\n{bye}"
      - "{hi}\n\nA plain swap wouldn't work, so for {party.also} it's a three-cornered one: {third.first} has what was my duty, I have what was {you.first}'s, and {you.first} has what was {third.first}'s.\n\n{bye}"
  no_swap:
    sender: "{me.mailbox}"
    thread: new
    subject: *trade_subjects
    draws: {who: *who, order: "shuffled(0, 1, 2, 3)", me: "who[order[0]]", you: "who[order[1]]"}
    body:
      - "{you.first} and I came close to swapping duties for {party}, and then didn't."
      - "{hi}\n\nI offered {you.first} my duty for {party.also} in exchange for theirs, and was politely turned down.\n\n{bye}"
      - "wanted to trade with {you.first} for {party}. no deal\n\nSent from my phone"
      - "{hi}\n\n{you.first} and I had it all worked out for {party.also}: I would take {you.first}'s duty and {you.first} would take mine. Then, before shaking on it, we each read up on what the other's involves, and decided to stay put. The coffee was good, at least.\n\n{bye}"
      - "An exchange of duties for {party} was proposed to me today by {you}. I have declined it.\n\n{me}"
      - "{hi}\n\nWe tossed a coin on whether {you.first} and I would switch duties for {party.also}. Heads to switch. It was tails.\n\n{bye}"
      - "If it were only up to me, {you.first} and I would have changed places for {party} this morning. It takes two, sadly.\n\n{bye}"
      - "{hi}\n\n{you.first} turned up with biscuits, hoping to trade duties with me for {party.also}. I have kept both the biscuits and the duty.\n\n{bye}"
  undo:
    sender: "{me.mailbox}"
    thread: new
    once: true
    subject: *trade_subjects
    draws: {me: trader}
    sets: {has_a: "before[0]", has_b: "before[1]", has_c: "before[2]", has_d: "before[3]"}
    body:
      - "The last trade of duties that I actually made for {party} is reversed from now on. Everyone in it has what they had just before it."
      - "{hi}\n\nMy most recent completed trade for {party.also} hasn't worked out, so as of this message those of us in it have traded back.\n\n{bye}"
      - "we've undone the latest duty trade that went through for {party}. just that one, starting now"
      - "{hi}\n\nIt seemed such a good idea. But of all the trades that have really happened for {party.also}, the newest one, which I told you about, has pleased nobody, and we have just gone back to the duties we held immediately before it. Anything decided in between stands.\n\n{bye}"
      - "The parties to the most recently completed exchange of duties for {party}, myself included, now resume the duties that they gave up in it.\n\n{me}"
      - "{hi}\n\nOne step back for {party.also}: from here on, the duty list is as it was before the last trade that took place. All of us in that trade agree.\n\n{bye}"
      - "Buyer's remorse. Whoever got a duty for {party} in the last trade I went through with has now given it back, me included.\n\n{bye}"
      - "{hi}\n\nWe gave the latest change of duties for {party.also} a fair trial, and have now put that one change into reverse. No dates are affected.\n\n{bye}"

  # A holder moves "my" deadline without saying which it is.
  mine_a:
    sender: "{me.mailbox}"
    thread: new
    subject: &date_subjects [Timing, Diary adjustment, A date on the move, Calendar shuffle, Slight rethink, Having looked at the plan, One for the diary, Revised timing, Pencil and rubber, A nudge to the schedule, Dates again, Small correction of course, Planning note, After some thought, Re-jig, Moving a marker, From my corner, An adjustment, Counting days, Schedule tweak, Wall planner, My two pennies on timing, A decision on dates, Shifting things a little, Goalposts, Before it slips my mind]
    draws: {me: has_a, n: &days "pick(2, 3, 4, 5, 6)", sign: &sign "pick(1, 1, 1, -1)", way: &way "ways[sign]"}
    sets: &move_a {due_a: due_a.workdays(sign * n)}
    body: &mine
      - "The deadline that goes with my duty for {party} moves {n} working days {way}."
      - "{hi}\n\nI'm using the say that my present duty for {party.also} gives me. That deadline is now {n} working days {way} than it was.\n\n{bye}"
      - "whichever date i control through my {party.subject} duty: {n} working days {way} pls"
      - "{hi}\n\nI spent an hour with the planner and three colours of pen, which is as near as I get to a hobby. The upshot is that the task attached to the duty I hold today for {party.also} falls due {n} working days {way} than it did. The green pen has since run out.\n\n{bye}"
      - "As holder of one of the duties for {party}, I set the corresponding deadline {n} working days {way} than it currently stands.\n\n{me}"
      - "{hi}\n\nOf {lead.first}'s four deadlines, I get to move one, thanks to my duty for {party.also}. I've made it {n} working days {way}.\n\n{bye}"
      - "No trade from me this time, only a date. The one in my gift under the arrangement for {party} goes {way} by {n} working days.\n\n{bye}"
      - "{hi}\n\n{n} working days {way}, that's my ruling on the due date that comes with what I'm now doing for {party.also}.\n\n{bye}"
      - "{party.subject}: my current duty's deadline is {way} by {n} working days. The other three I leave to their keepers."
      - "{hi}\n\nThere's no point in a duty for {party.also} if one never exercises the perk, so I have shifted its deadline {n} working days {way}.\n\n{bye}"
  mine_b:
    {sender: "{me.mailbox}", thread: new, subject: *date_subjects, body: *mine,
     draws: {me: has_b, n: *days, sign: *sign, way: *way}, sets: &move_b {due_b: due_b.workdays(sign * n)}}
  mine_c:
    {sender: "{me.mailbox}", thread: new, subject: *date_subjects, body: *mine,
     draws: {me: has_c, n: *days, sign: *sign, way: *way}, sets: &move_c {due_c: due_c.workdays(sign * n)}}
  mine_d:
    {sender: "{me.mailbox}", thread: new, subject: *date_subjects, body: *mine,
     draws: {me: has_d, n: *days, sign: *sign, way: *way}, sets: &move_d {due_d: due_d.workdays(sign * n)}}

  # A move that names the task counts only from the holder. `overstep` has the same words from one of the other three.
  named_a:
    sender: "{me.mailbox}"
    thread: new
    subject: *date_subjects
    draws: {me: has_a, work: a, n: *days, sign: *sign, way: *way}
    sets: *move_a
    body: &named
      - "The deadline for {work.also} moves {n} working days {way}."
      - "{hi}\n\nI've made the due date for {work} {n} working days {way} than it stood.\n\n{bye}"
      - "{work.also}: {n} working days {way} than whatever it says now\n\nSent from my phone"
      - "{hi}\n\nBetween preparations for {party} and a printer that hates me, I have only just got to {lead.first}'s list. The date for {work.also} looks wrong to me, so I'm putting it {n} working days {way}. The printer and I are still not speaking.\n\n{bye}"
      - "Please note that I am resetting the deadline for {work.also} to fall {n} working days {way} than at present.\n\n{me}"
      - "{hi}\n\nA change from me, on {work}: same task, due {way} by {n} working days.\n\n{bye}"
      - "It fits better round {party} if the date for {work.also} is {n} working days {way}, so that's what I'm making it.\n\n{bye}"
      - "{hi}\n\nI slept on it, and my decision is {n} working days {way} for {work.also}.\n\n{bye}"
      - "Cut-off for {work} shifted {way}, by {n} working days. That's all from me."
  named_b:
    {sender: "{me.mailbox}", thread: new, subject: *date_subjects, body: *named,
     draws: {me: has_b, work: b, n: *days, sign: *sign, way: *way}, sets: *move_b}
  named_c:
    {sender: "{me.mailbox}", thread: new, subject: *date_subjects, body: *named,
     draws: {me: has_c, work: c, n: *days, sign: *sign, way: *way}, sets: *move_c}
  named_d:
    {sender: "{me.mailbox}", thread: new, subject: *date_subjects, body: *named,
     draws: {me: has_d, work: d, n: *days, sign: *sign, way: *way}, sets: *move_d}
  overstep:
    sender: "{me.mailbox}"
    thread: new
    subject: *date_subjects
    body: *named
    draws: {who: *who, order: "shuffled(0, 1, 2, 3)", me: "who[order[0]]", work: "(a, b, c, d)[order[1]]", n: *days, sign: *sign, way: *way}

  # A holder counts "my" deadline from the one that another person controls.
  follow_a:
    sender: "{me.mailbox}"
    thread: new
    subject: *date_subjects
    draws: {me: has_a, k: "pick(1, 2, 3)", you: &you "(has_a, has_b, has_c, has_d)[k]", n: &gap "pick(2, 3, 4)"}
    sets: {due_a: &follow "(due_a, due_b, due_c, due_d)[k].workdays(n)"}
    body: &following
      - "For {party}: the deadline I control becomes {n} working days after the one {you.first} controls, as that stands now."
      - "{hi}\n\nTake the current deadline for {you.first}'s duty for {party.also}, and add {n} working days. That is the new deadline for mine.\n\n{bye}"
      - "{party.subject} - resetting my duty's date to {n} working days after where {you.first}'s is right now"
      - "{hi}\n\nI looked over {you.first}'s shoulder at the date that comes with the duty {you.first} now holds for {party.also}, and was struck with envy. So the date that comes with my own is changed to {n} working days after that one. {you.first}'s is untouched, and so is {you.first}'s shoulder.\n\n{bye}"
      - "The deadline attached to my duty for {party} is hereby fixed at {n} working days after the present deadline attached to that of {you}.\n\n{me}"
      - "{hi}\n\nI want the task I have the say on for {party.also} to fall due after the one that {you.first} has the say on. I've set it {n} working days after that one's date as of this message.\n\n{bye}"
      - "{you.first} and I are keeping our duties for {party}. But my deadline changes: it's {you.first}'s as it now stands, plus {n} working days.\n\n{bye}"
      - "{hi}\n\nScrap the date that my duty for {party.also} had. Its new one is {n} working days on from the date now in {you.first}'s care.\n\n{bye}"
  follow_b:
    {sender: "{me.mailbox}", thread: new, subject: *date_subjects, body: *following,
     draws: {me: has_b, k: "pick(0, 2, 3)", you: *you, n: *gap}, sets: {due_b: *follow}}
  follow_c:
    {sender: "{me.mailbox}", thread: new, subject: *date_subjects, body: *following,
     draws: {me: has_c, k: "pick(0, 1, 3)", you: *you, n: *gap}, sets: {due_c: *follow}}
  follow_d:
    {sender: "{me.mailbox}", thread: new, subject: *date_subjects, body: *following,
     draws: {me: has_d, k: "pick(0, 1, 2)", you: *you, n: *gap}, sets: {due_d: *follow}}

  # A holder takes "my" task over, and may hand it back by name, whatever duty they have by then.
  take_a:
    sender: "{me.mailbox}"
    thread: new
    subject: &load_subjects [Workload, About one of those four, Plates and what's on them, A change of hands, Capacity, Had a think, Who does the work, Sharing things out, State of my desk, News from my end, Rebalancing, One of the four, In-tray matters, Fair shares, Hands and hours, Taking stock]
    draws: {me: has_a}
    sets: {took_a: me}
    while_open: [a]
    closes: [a]
    body: &take
      - "I'm taking over the task whose deadline goes with my duty for {party}. It's off your list."
      - "{hi}\n\nSince my present duty for {party.also} lets me set the date for one of your tasks, I may as well do that task myself. I've taken it on.\n\n{bye}"
      - "the job of yours that's tied to my {party.subject} duty - mine now, i'll do it"
      - "{hi}\n\nIt felt shabby to sit here controlling a deadline while you did the work, and a meeting was cancelled, so I have no excuse. The task paired with the duty I now hold for {party.also} has moved from your desk to mine. No need for a statue.\n\n{bye}"
      - "I have assumed responsibility, in your place, for the task that corresponds to my current duty for {party}.\n\n{me}"
      - "{hi}\n\nOf the four things {lead.first} asked of you, leave to me the one I have the say on through my duty for {party.also}. I'm doing it instead of you.\n\n{bye}"
      - "My duty for {party} is lighter than I feared, so I've relieved you of the task that comes under it.\n\n{bye}"
      - "{hi}\n\nOne fewer for you. Whichever task matches what I'm down for today for {party.also}, I have picked it up myself.\n\n{bye}"
  take_b:
    {sender: "{me.mailbox}", thread: new, subject: *load_subjects, body: *take,
     draws: {me: has_b}, sets: {took_b: me}, while_open: [b], closes: [b]}
  take_c:
    {sender: "{me.mailbox}", thread: new, subject: *load_subjects, body: *take,
     draws: {me: has_c}, sets: {took_c: me}, while_open: [c], closes: [c]}
  take_d:
    {sender: "{me.mailbox}", thread: new, subject: *load_subjects, body: *take,
     draws: {me: has_d}, sets: {took_d: me}, while_open: [d], closes: [d]}
  back_a:
    sender: "{took_a.mailbox}"
    thread: new
    subject: *load_subjects
    draws: {work: a}
    while_closed: [a]
    opens: [a]
    body: &back
      - "I'm handing {work.also} back to you, not started. Sorry."
      - "{hi}\n\nI overestimated myself when I took on {work}. That one is yours again, with its deadline as it now stands.\n\n{bye}"
      - "can't do {work.also} after all, back to you"
      - "{hi}\n\nI had a vision of myself as someone who could help with {party} and also {work.do}. That person does not exist. The second of those returns to you, untouched, and I shall try to deserve the first.\n\n{bye}"
      - "I regret that I must return {work.also} to you. This does not alter its due date.\n\n{me}"
      - "{hi}\n\nWhat I lifted from your list, {work.also}, has to go back on it. I never found the time.\n\n{bye}"
      - "It falls to you once more to {work.do}. I've had to give it up.\n\n{bye}"
      - "{hi}\n\nMy spare hours have evaporated, and with them my offer on {work.also}. Over to you again.\n\n{bye}"
  back_b: {sender: "{took_b.mailbox}", thread: new, subject: *load_subjects, body: *back, draws: {work: b}, while_closed: [b], opens: [b]}
  back_c: {sender: "{took_c.mailbox}", thread: new, subject: *load_subjects, body: *back, draws: {work: c}, while_closed: [c], opens: [c]}
  back_d: {sender: "{took_d.mailbox}", thread: new, subject: *load_subjects, body: *back, draws: {work: d}, while_closed: [d], opens: [d]}

  lead_asks:
    sender: "{lead.mailbox}"
    thread: lost
    subject: [I've lost track, A name needed, Printing the list, You'll know this, Last one to hear]
    body:
      - "{hi}\n\nMy helpers tell you everything and me nothing. Who has the {duty_c} duty for {party} now?\n\n{bye}"
      - "Who has ended up with {duty_c} for {party.also}?"
      - "{hi}\n\nI am supposed to be in charge of {party.also}, and I've just been shown up in the corridor. Which of the four is on {duty_c} as things stand? I promised myself I would keep a chart, and I did buy the card for it.\n\n{bye}"
      - "lost the plot on {party} duties. who's got {duty_c} now?"
      - "Dear {owner.first},\n\nWho is the present holder of the {duty_c} duty for {party}?\n\n{lead}"
    asks: [holder_c]
  curious_asks:
    sender: "{curious.mailbox}"
    thread: whom
    subject: [Whom do I talk to, Point me the right way, Looking for the right person, Sent your way, Just need a name]
    body:
      - "{hi}\n\nWho is doing {duty_a} for {party.also} now? I'm told that the duty trades all get reported to you.\n\n{bye}"
      - "Who currently holds the {duty_a} duty for {party}?"
      - "{hi}\n\nI have a small idea about {party.also}, and have been sent from desk to desk with it like a parcel. Who has the {duty_a} duty at the moment? I'll go and bother them directly.\n\n{bye}"
      - "quick one, who's on {duty_a} for {party} these days?"
      - "Dear {owner.first},\n\nI need to write to whoever now has the {duty_a} duty for {party.also}. Who is that?\n\n{curious}"
    asks: [holder_a]
courses:
  traded:
    # A first trade is fixed, so that `undo` has one to reverse.
    messages: [tasks, rules, swap]
    then: [swap, swap, swap, swap, swap, swap, swap, swap, ring, ring, ring, no_swap, no_swap, undo, undo,
           mine_a, mine_b, mine_c, mine_d, mine_a, mine_b, mine_c, mine_d, mine_a, mine_b, mine_c, mine_d,
           named_a, named_b, named_c, named_d, overstep, overstep, overstep, overstep,
           follow_a, follow_b, follow_c, follow_d,
           take_a, take_b, take_c, take_d, take_a, take_b, take_c, take_d, take_a, take_b, take_c, take_d,
           back_a, back_b, back_c, back_d]
    last: [curious_asks, lead_asks]
    why: Each deadline could be moved only by whoever held its duty for {party} at the time, and the duties kept changing hands.
