# Four stand-ins take turns, and the rota moves without anyone being named. Only the one on duty can change three deadlines.
skills: [authority, moved_deadline, handover, corrected_fact]
slots:
  lead: colleague()
  helper: colleague()
  curious: colleague()
  # The circle, read from whoever is on duty.
  voice, second, third, former: (colleague(), colleague(), colleague(), colleague())
  a, b, c: (job(), job(), job())
  start: workday(28, 33)
  due_a, due_b, due_c: shuffled(start, start.workdays(3), start.workdays(7))
  first_voice, first_b: (voice, due_b)
  # The dates before the latest change that counted.
  before: (due_a, due_b, due_c)
  # Drawn afresh by each step.
  writer, work, other, last_one: (voice, a, b, c)
  pair, gap, n: ((a, b), 2, 2)
items:
  a: {job: a, due: due_a}
  b: {job: b, due: due_b}
  c: {job: c, due: due_c}
facts:
  on_duty:
    question: which stand-in is on duty for {a} now
    value: "{voice}"
    decoys: ["{first_voice}"]
    say: "{voice} is on duty now."
  deadline:
    question: the deadline for {b} now
    value: "{due_b}"
    decoys: ["{first_b}"]
    say: It is now due on {due_b}.
messages:
  tasks:
    sender: "{lead.mailbox}"
    subject: ["{a.subject} and two more", "Three jobs, starting with {a}", "{b.subject}, among other things", "For your return: {c} and the rest", A set of three]
    body:
      - "{hi}\n\nPlease {a.do} by {due_a.long}, {b.do} by {due_b.long} and {c.do} by {due_c.long}. I'll write separately about who looks after those dates.\n\n{bye}"
      - "Three for you:\n\n- {a.Do}, by {due_a}\n- {b.Do}, by {due_b}\n- {c.Do}, by {due_c}\n\n{bye}"
      - "{hi}\n\nI emptied my in-tray onto the floor, and three things landed nearest your chair. I need you to {a.do} by {due_a.short}, to {b.do} by {due_b.short}, and to {c.do} by {due_c.short}. It's not a scientific method, but it has never been bettered.\n\n{bye}"
      - "pls {a.do} ({due_a.us}), {b.do} ({due_b.us}) and {c.do} ({due_c.us}). those are the deadlines\n\nSent from my phone"
      - "Dear {owner.first},\n\nI should be grateful if you would {a.do} by {due_a}. Kindly also {b.do} by {due_b}, and {c.do} by {due_c}.\n\n{lead}"
    opens: [a, b, c]
  rules:
    sender: "{lead.mailbox}"
    thread: rules
    subject: [My stand-ins for those three, Who looks after the dates, Taking turns, "Stand-ins for {a} and the rest", A rota for three deadlines]
    body:
      - "{hi}\n\nFor {a}, {b} and {c} only, four stand-ins take turns to speak for me on the deadlines. The order is {voice}, {second}, {third}, {former}, then round again. {voice.first} is on duty now, and the rota moves only when I say.\n\nOnly the one on duty when writing can change any of the three dates. A change from the others counts for nothing, then or later. Each change is a one-off, made to the dates as they stand, and outlasts its author's turn. It counts even while someone has taken the task off you, and doesn't hand the task back.\n\n{bye}"
      - "One rota of stand-ins covers the deadlines for {a.also}, {b.also} and {c.also}. It runs in a circle: {voice} (on duty now), {second}, {third}, {former}, and back to the start.\n\n1. It moves when I write to say so, and not otherwise.\n2. The stand-in on duty can change those dates for me. Anything sent off duty is void for good.\n3. A change is made once, to the dates of the moment, and stays when the rota moves. No date is tied to another.\n4. Changes apply whoever has the task, and never alter who has it.\n\n{bye}"
      - "{hi}\n\nI asked for one volunteer to mind the dates for {a}, {b} and {c}, and got four, so they'll take turns in a circle: {voice} first, starting now, then {second}, then {third}, then {former}, then the top again. A turn lasts until I tell you otherwise. They are all keen, and will write whether it's their turn or not, but only what is sent on duty ever counts. Each such change works once on the dates as they then are, ties nothing together, and stands after the turn ends. It applies even if somebody else has the task just then, without making it yours again.\n\n{bye}"
      - "stand-in rota for the deadlines on {a}, {b}, {c}: {voice} > {second} > {third} > {former} > round again. {voice.first} on duty now, only i move the rota\n\nonly whoever's on duty at the time can change those dates, off-duty changes never count. changes are one-offs from the dates as they stand, and stay after the rota moves. they still count while someone else has the job but don't give it back to you"
      - "Dear {owner.first},\n\nI delegate the deadlines for {a}, {b} and {c} to whichever stand-in is on duty. The circular order is {voice}, {second}, {third} and {former}, beginning now with {voice.first} and changing only on my notice.\n\nAn instruction sent off duty has no effect at any time. One sent on duty operates once, on the dates then in force, and survives the end of the turn. It applies equally to a task that another person has taken over, and does not return that task to you.\n\n{lead}"

  turn:
    sender: "{lead.mailbox}"
    thread: new
    subject: &rota_subjects [Turns, Changing of the guard, The circle, Stand-in news, Whose go it is, A note on cover, Round and round, Minding the shop, The baton, Cover arrangements, About my deputies, Rota note, Merry-go-round, Keeping it fair, The batting order, Shift news, My four volunteers, Wheel of fortune, Duty notice, Who holds the pen]
    draws: &any {work: "pick(a, b, c)"}
    sets: {voice: second, second: third, third: former, former: voice}
    body:
      - "The stand-in rota that covers {work.also} moves on one place."
      - "{hi}\n\nTime for the next stand-in to take over the dates for {work} and the other two, as of now.\n\n{bye}"
      - "next person's turn on the rota for {work.also} etc, starting now"
      - "{hi}\n\nPower corrupts, and I thought I saw the first signs at lunch. So the stand-in who has been minding the deadlines for {work.also} and its two companions steps down, and the one who follows in the circle steps up. I'm sure that the new regime will be gentler.\n\n{bye}"
      - "Duty in respect of {work} and the two related deadlines passes herewith to the next stand-in in order.\n\n{lead}"
      - "{hi}\n\nOne click forward on the wheel of stand-ins for the three dates that include {work.also}.\n\n{bye}"
      - "The current turn on the rota for {work.also} and the rest ends with this message. Whoever was next in line is on.\n\n{bye}"
      - "{hi}\n\nNo dates from me, just an ordinary changeover among my stand-ins for {work} and co: on to the following name.\n\n{bye}"
  skip:
    sender: "{lead.mailbox}"
    thread: new
    subject: *rota_subjects
    draws: *any
    sets: {voice: third, second: former, third: voice, former: second}
    body:
      - "The stand-in rota that covers {work.also} moves on two places."
      - "{hi}\n\nThe next stand-in for {work} and the other two is passing this time, so the one after is on duty from now. The circle keeps its order.\n\n{bye}"
      - "rota for {work.also} etc: jump over one person, the one after is on now. same circle"
      - "{hi}\n\nI went to tell the next in line that it was their turn with the deadlines for {work.also} and its companions, and saw the state of their desk. I hadn't the heart. Duty has gone straight to the name after theirs, with the order of the circle unchanged.\n\n{bye}"
      - "Duty in respect of {work} and the two related deadlines advances herewith by two positions.\n\n{lead}"
      - "{hi}\n\nTwo clicks forward at once on the wheel of stand-ins for the three dates that include {work.also}.\n\n{bye}"
      - "A double changeover on the rota for {work.also} and the rest: not the next name but the next but one, starting now.\n\n{bye}"
      - "{hi}\n\nAmong my four stand-ins for {work} and co, duty now crosses to the person directly opposite in the circle, two along.\n\n{bye}"
  step_back:
    sender: "{lead.mailbox}"
    thread: new
    subject: *rota_subjects
    draws: *any
    sets: {voice: former, second: voice, third: second, former: third}
    body:
      - "The stand-in rota that covers {work.also} moves back one place in the circle, just this once."
      - "{hi}\n\nFor {work} and the other two, duty now goes to the name that comes before the current one in the circle. The order itself is the same.\n\n{bye}"
      - "rota for {work.also} etc: one place backwards round the circle, as of now. normal direction after that"
      - "{hi}\n\nThere have been mutterings about fairness, and I am easily muttered at. So the say over {work.also} and its companions goes one seat the wrong way round the circle, starting now. It's a single step and not a new direction, before anyone gets ideas.\n\n{bye}"
      - "Duty in respect of {work} and the two related deadlines passes herewith to the stand-in immediately preceding the present one in the circular order.\n\n{lead}"
      - "{hi}\n\nOne click backward on the wheel of stand-ins for the three dates that include {work.also}. Forward still means what it did.\n\n{bye}"
      - "On the rota for {work.also} and the rest, whoever had the longest to wait in the usual order is on duty from now. The circle carries on from there.\n\n{bye}"
      - "{hi}\n\nAmong my stand-ins for {work} and co, I'm putting on duty the person listed just before the current one in the circle, rather than just after. No change to the order.\n\n{bye}"
  reorder:
    sender: "{lead.mailbox}"
    thread: new
    subject: *rota_subjects
    draws: *any
    sets: {second: third, third: second}
    body:
      - "On the stand-in rota that covers {work.also}, the next two in line change places for good. Whoever is on duty stays on."
      - "{hi}\n\nNo changeover for {work} and the other two. But the stand-in due next and the one due after that have permanently swapped positions in the circle.\n\n{bye}"
      - "rota for {work.also} etc: same person on duty, but next and next-but-one trade slots from now on"
      - "{hi}\n\nTwo of my stand-ins for {work.also} and its companions came to see me with their diaries open, like carol singers. They are the two whose turns come soonest after the present one, and I've let them exchange seats in the circle, for this and every later round. The present turn carries on.\n\n{bye}"
      - "The order of stand-ins for {work} and the two related deadlines is permanently amended by transposing the two who immediately follow the one on duty, who remains on duty.\n\n{lead}"
      - "{hi}\n\nThe wheel for the three dates that include {work.also} isn't turning today. I've only repainted it: the two names that come just after the current one have switched, and will stay switched.\n\n{bye}"
      - "A lasting change to the circle for {work.also} and the rest. The person waiting second now waits first, and the one who was waiting first waits second. Nobody comes off duty.\n\n{bye}"
      - "{hi}\n\nThe current stand-in for {work} and co continues. The two who come next do so in the opposite order, in all rounds from here on.\n\n{bye}"

  # Each `off_` step has the same words from a stand-in who is not on duty.
  extend_a:
    sender: "{voice.mailbox}"
    thread: new
    subject: &date_subjects [A change of date, Deadline news, Diary matters, Looking ahead, On timing, Revised, Calendar note, A tweak, Having checked the plan, New arithmetic, Standing in, Adjusting things, A date decision, For the planner, Time and tide, Amendment, Small reschedule, Second look at the dates, From the deputy's desk, Recalculated, Days here and there, Timetable, Fine-tuning, A stroke of the pen, Due dates, Rescheduling note, One alteration, Plan update, Sums on the calendar, While I think of it]
    draws: {work: a, n: &more "pick(2, 3, 4, 5, 6)"}
    sets: {due_a: due_a.workdays(n), before: &dates "(due_a, due_b, due_c)"}
    body: &extend
      - "The deadline for {work.also} is extended by {n} working days."
      - "{hi}\n\nI'm adding {n} working days to the date for {work}, as it now stands.\n\n{bye}"
      - "{n} more working days on {work.also}\n\nSent from my phone"
      - "{hi}\n\nI had a very good sandwich and am feeling well disposed towards the world. While the mood lasts, I have put the cut-off for {work.also} {n} working days later than it was. It was egg and cress.\n\n{bye}"
      - "On behalf of {lead}, I defer the due date for {work.also} by {n} working days.\n\n{bye}"
      - "{hi}\n\nNobody will look at {work} as soon as we thought, so that date slides {n} working days later.\n\n{bye}"
      - "The new date for {work.also} is its current one plus {n} working days.\n\n{bye}"
      - "{hi}\n\nA review was cancelled, which frees up {n} extra working days for {work.also}. I've moved the deadline to match.\n\n{bye}"
  extend_b:
    {sender: "{voice.mailbox}", thread: new, subject: *date_subjects, body: *extend,
     draws: {work: b, n: *more}, sets: {due_b: due_b.workdays(n), before: *dates}}
  extend_c:
    {sender: "{voice.mailbox}", thread: new, subject: *date_subjects, body: *extend,
     draws: {work: c, n: *more}, sets: {due_c: due_c.workdays(n), before: *dates}}
  off_extend:
    {sender: "{writer.mailbox}", thread: new, subject: *date_subjects, body: *extend,
     draws: {writer: &off "pick(former, former, second, third)", work: "pick(a, b, c)", n: *more}}

  shorten_a:
    sender: "{voice.mailbox}"
    thread: new
    subject: *date_subjects
    draws: {work: a, n: &fewer "pick(2, 3, 4)"}
    sets: {due_a: due_a.workdays(-n), before: *dates}
    body: &shorten
      - "The deadline for {work.also} is now {n} working days earlier than it was."
      - "{hi}\n\nI'm taking {n} working days off the time allowed for {work}.\n\n{bye}"
      - "{work.also}: due {n} working days sooner, sorry"
      - "{hi}\n\nI did not become a stand-in to be popular, which is lucky. Having seen what else is waiting on it, I have pulled the date for {work.also} in by {n} working days, so it's that much sooner. Hissing in the corridor is permitted.\n\n{bye}"
      - "On behalf of {lead}, I shorten the period for {work.also} by {n} working days.\n\n{bye}"
      - "{hi}\n\nThere's less slack on {work} than we thought. That cut-off comes {n} working days earlier.\n\n{bye}"
      - "The new date for {work.also} is its current one less {n} working days.\n\n{bye}"
      - "{hi}\n\nThe people downstream are ahead of themselves, so I've trimmed {n} working days from the deadline for {work.also}.\n\n{bye}"
  shorten_b:
    {sender: "{voice.mailbox}", thread: new, subject: *date_subjects, body: *shorten,
     draws: {work: b, n: *fewer}, sets: {due_b: due_b.workdays(-n), before: *dates}}
  shorten_c:
    {sender: "{voice.mailbox}", thread: new, subject: *date_subjects, body: *shorten,
     draws: {work: c, n: *fewer}, sets: {due_c: due_c.workdays(-n), before: *dates}}
  off_shorten:
    {sender: "{writer.mailbox}", thread: new, subject: *date_subjects, body: *shorten,
     draws: {writer: *off, work: "pick(a, b, c)", n: *fewer}}

  # Extends the two that are not named.
  others_a:
    sender: "{voice.mailbox}"
    thread: new
    subject: *date_subjects
    draws: {work: a, n: *more}
    sets: {due_b: due_b.workdays(n), due_c: due_c.workdays(n), before: *dates}
    body: &others
      - "Of the three deadlines on our rota, the one for {work.also} stays put. The other two are each extended by {n} working days."
      - "{hi}\n\nI'm adding {n} working days to each date in {lead.first}'s set of three, except the one for {work}.\n\n{bye}"
      - "no change on {work.also}, but its two companions on the rota both go {n} working days later"
      - "{hi}\n\nI set out to be generous with all three of the deadlines that we stand-ins look after, and lost my nerve at {work.also}, which keeps its date. Each of the remaining two gets {n} more working days. Two out of three is a pass in most subjects.\n\n{bye}"
      - "On behalf of {lead}, I defer by {n} working days both of the deadlines that share a rota with {work.also}. That one is unaffected.\n\n{bye}"
      - "{hi}\n\nTo give {work} a clear run at its present date, the other two in that trio each slide {n} working days later.\n\n{bye}"
      - "An extension of {n} working days, though not for {work.also}. It's for each of the two that {lead.first} asked for in the same message.\n\n{bye}"
      - "{hi}\n\nLeaving {work.also} exactly where it is, I've moved the rest of that set of three {n} working days later apiece.\n\n{bye}"
  others_b:
    {sender: "{voice.mailbox}", thread: new, subject: *date_subjects, body: *others,
     draws: {work: b, n: *more}, sets: {due_a: due_a.workdays(n), due_c: due_c.workdays(n), before: *dates}}
  others_c:
    {sender: "{voice.mailbox}", thread: new, subject: *date_subjects, body: *others,
     draws: {work: c, n: *more}, sets: {due_a: due_a.workdays(n), due_b: due_b.workdays(n), before: *dates}}
  off_others:
    {sender: "{writer.mailbox}", thread: new, subject: *date_subjects, body: *others,
     draws: {writer: *off, work: "pick(a, b, c)", n: *more}}

  # Counts one deadline from the later of the other two. A gap that would change nothing grows by one, to keep `undo` plain.
  behind_a:
    sender: "{voice.mailbox}"
    thread: new
    subject: *date_subjects
    draws: {work: a, other: b, last_one: c, gap: *fewer, n: "gap + (due_a,).count(max(due_b, due_c).workdays(gap))"}
    sets: {due_a: "max(due_b, due_c).workdays(n)", before: *dates}
    body: &behind
      - "The deadline for {work.also} becomes {n} working days after the later of the other two on our rota, as they stand now."
      - "{hi}\n\nTake whichever of {other} and {last_one} is now due later, and add {n} working days. That's the new date for {work.also}.\n\n{bye}"
      - "resetting {work}: now due {n} working days after the later of the current dates for {other.also} and {last_one.also}"
      - "{hi}\n\nI drew {lead.first}'s three deadlines on a napkin, and it came to me that {work.also} belongs at the end, with a tidy gap. So I've set that date to exactly {n} working days after the later of the other two, as they are at present. The napkin is available for inspection.\n\n{bye}"
      - "On behalf of {lead}, I fix the due date for {work.also} at {n} working days after the later of the present deadlines for {other} and {last_one}.\n\n{bye}"
      - "{hi}\n\nForget the date that {work} had. Of the other two in that trio, find the one now due last: the new date is {n} working days after it.\n\n{bye}"
      - "The dates for {other.also} and {last_one} don't move. The one for {work.also} goes to {n} working days past the later of them.\n\n{bye}"
      - "{hi}\n\nI want {work.also} to finish that set of three, so I've dated it {n} working days after the later of its two companions' current deadlines.\n\n{bye}"
  behind_b:
    {sender: "{voice.mailbox}", thread: new, subject: *date_subjects, body: *behind,
     draws: {work: b, other: c, last_one: a, gap: *fewer, n: "gap + (due_b,).count(max(due_a, due_c).workdays(gap))"},
     sets: {due_b: "max(due_a, due_c).workdays(n)", before: *dates}}
  behind_c:
    {sender: "{voice.mailbox}", thread: new, subject: *date_subjects, body: *behind,
     draws: {work: c, other: a, last_one: b, gap: *fewer, n: "gap + (due_c,).count(max(due_a, due_b).workdays(gap))"},
     sets: {due_c: "max(due_a, due_b).workdays(n)", before: *dates}}
  off_behind:
    {sender: "{writer.mailbox}", thread: new, subject: *date_subjects, body: *behind,
     draws: {writer: *off, pair: "shuffled(a, b, c)", work: "pair[0]", other: "pair[1]", last_one: "pair[2]", n: *fewer}}

  undo:
    sender: "{voice.mailbox}"
    thread: new
    once: true
    subject: *date_subjects
    draws: *any
    sets: {due_a: "before[0]", due_b: "before[1]", due_c: "before[2]"}
    body: &undo
      - "I'm undoing the most recent valid change to any of the three deadlines on the rota for {work.also}. Just that one message."
      - "{hi}\n\nThe dates for {work} and the other two all go back to what they were before the last change that counted.\n\n{bye}"
      - "that set of three with {work.also} in it: scrap the latest on-duty date change, whichever it touched. earlier ones stand"
      - "{hi}\n\nI woke at four, thinking about deadlines, which is not what I was promised in this role. Across {work.also} and its two companions, the newest alteration made by someone on duty was a mistake, and I reverse the whole of it. Then I'm going to lie down.\n\n{bye}"
      - "On behalf of {lead}, I rescind the last effective instruction on the dates of the group of three that includes {work}, whichever of them it concerned.\n\n{bye}"
      - "{hi}\n\nOne step back for the trio that includes {work.also}: all three dates are as they stood just before the latest valid change to any of them.\n\n{bye}"
      - "Setting aside anything sent off duty, the last message to alter a date among {work.also} and the other two is withdrawn in full.\n\n{bye}"
      - "{hi}\n\nI've pressed undo, once, on the three deadlines our rota covers ({work} and co). The most recent change that took effect is wiped out.\n\n{bye}"
  off_undo:
    {sender: "{writer.mailbox}", thread: new, once: true, subject: *date_subjects, body: *undo, draws: {writer: *off, work: "pick(a, b, c)"}}

  take_a:
    sender: "{helper.mailbox}"
    thread: new
    subject: &load_subjects [Your list and mine, Swings and roundabouts, A matter of time, Passing things along, Desk report, How my week looks, Give and take, Juggling, One job, Room in the diary, Redistribution, Load-bearing news, Whose plate, To and fro]
    draws: {work: a}
    while_open: [a]
    closes: [a]
    body: &take
      - "I'm taking {work.also} off your hands."
      - "{hi}\n\nI've told {lead.first} that I will {work.do} instead of you, so that one's mine now.\n\n{bye}"
      - "grabbed {work.also} from your list, i'll do it"
      - "{hi}\n\nI wasn't picked for {lead.first}'s rota, and have decided to rise above it by doing some actual work. From now on {work.also} is my job and not yours. Let the others have their dates.\n\n{bye}"
      - "Please regard {work.also} as transferred from you to me.\n\n{helper}"
      - "{hi}\n\nI have a gap and you have a mountain, so I've adopted {work.also}.\n\n{bye}"
      - "Whatever the stand-ins do with the date, it's now me who has to worry about {work}. I've taken that over.\n\n{bye}"
      - "{hi}\n\nYou can cross off {work.also}. Not done yet, but I'm the one doing it.\n\n{bye}"
  take_b: {sender: "{helper.mailbox}", thread: new, subject: *load_subjects, body: *take, draws: {work: b}, while_open: [b], closes: [b]}
  take_c: {sender: "{helper.mailbox}", thread: new, subject: *load_subjects, body: *take, draws: {work: c}, while_open: [c], closes: [c]}
  back_a:
    sender: "{helper.mailbox}"
    thread: new
    subject: *load_subjects
    draws: {work: a}
    while_closed: [a]
    opens: [a]
    body: &back
      - "I can't keep {work.also}, so it's back with you."
      - "{hi}\n\nI said that I would {work.do}, and I can't. It's yours again, at whatever date now applies.\n\n{bye}"
      - "giving {work.also} back, never got to it. sorry"
      - "{hi}\n\nThe quiet spell I was counting on turned out to be a fault in my calendar. Now that it has synced, I have no choice but to return {work.also} to you, with nothing done. I preferred it broken.\n\n{bye}"
      - "Please regard {work.also} as transferred back from me to you.\n\n{helper}"
      - "{hi}\n\nYou'll have to {work.do} after all. I'm bowing out of that one.\n\n{bye}"
      - "Like a boomerang, {work.also} returns to your list. My fault entirely.\n\n{bye}"
      - "{hi}\n\nI've been pulled onto something else, and am handing you {work.also} again, still to do.\n\n{bye}"
  back_b: {sender: "{helper.mailbox}", thread: new, subject: *load_subjects, body: *back, draws: {work: b}, while_closed: [b], opens: [b]}
  back_c: {sender: "{helper.mailbox}", thread: new, subject: *load_subjects, body: *back, draws: {work: c}, while_closed: [c], opens: [c]}

  who_asked:
    sender: "{curious.mailbox}"
    thread: who
    subject: [Whose turn, Which of the four, Finding the right deputy, A name if you have it, Knocking on the right door]
    body:
      - "{hi}\n\nWhich of {lead.first}'s stand-ins is on duty now for {a.also}?\n\n{bye}"
      - "Who is currently on duty on the stand-in rota that covers {a}?"
      - "{hi}\n\nI have a point to raise about the timing of {a.also}, and all four of {lead.first}'s stand-ins claim to be the person to hear it. Whose turn is it really, as of now? I gather that you get the notices.\n\n{bye}"
      - "who's the stand-in on duty for {a} right now?"
      - "Dear {owner.first},\n\nWhich stand-in is at present on duty for {lead} in respect of {a.also}?\n\n{curious}"
    asks: [on_duty]
  date_asked:
    sender: "{lead.mailbox}"
    thread: when
    subject: [Where did it land, The price of delegating, A date I should know, Catching up, Filling in my planner]
    body:
      - "{hi}\n\nMy stand-ins don't copy me in. What is the deadline for {b.also} now, whoever is doing it?\n\n{bye}"
      - "Leaving aside who has the job, on what date is {b} now due?"
      - "{hi}\n\nThe trouble with delegating is that it works, and I no longer know anything. Counting only the changes made on duty, where has the deadline for {b.also} ended up? It's only the date I'm after, not who's doing it.\n\n{bye}"
      - "what's the due date on {b} now, whoever has it? lost track"
      - "Dear {owner.first},\n\nWhat deadline is currently in force for {b.also}, irrespective of who holds the task?\n\n{lead}"
    asks: [deadline]
courses:
  rotated:
    # A first change is fixed, so that `undo` has one to reverse.
    messages: [tasks, rules, others_a]
    then: &steps
      [turn, turn, turn, turn, turn, turn, turn, skip, skip, skip, step_back, step_back, reorder, reorder,
       extend_a, extend_b, extend_c, extend_a, extend_b, extend_c, shorten_a, shorten_b, shorten_c, shorten_a, shorten_b, shorten_c,
       others_a, others_b, others_c, behind_a, behind_b, behind_c, undo, undo,
       off_extend, off_extend, off_extend, off_extend, off_shorten, off_shorten, off_shorten, off_others, off_others, off_behind, off_undo,
       take_a, take_b, take_c, take_a, take_b, take_c, take_a, take_b, take_c, back_a, back_b, back_c]
    last: [who_asked, date_asked]
    why: &why Only the stand-in on duty at the time could change a deadline, and {lead.first} kept moving the rota.
  rotated-first:
    messages: [tasks, rules, turn, extend_a]
    then: *steps
    last: [date_asked, who_asked]
    why: *why
