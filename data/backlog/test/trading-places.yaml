# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
skills: [moved_deadline, dependency, authority, done_or_withdrawn]
slots:
  ana: colleague()
  ben: colleague()
  other: colleague()
  one: job()
  two: job()
  one_first: workday(4, 7)
  two_first: one_first.workdays(pick(-3, -2, 4, 6))
  one_later: one_first.workdays(pick(3, 5, 7))
  tied_first: one_first.workdays(2)
  one_due: one_first
  two_due: two_first
items:
  one: {job: one, due: one_due}
  two: {job: two, due: two_due}
facts:
  two_due:
    question: the deadline for {two}
    value: "{two_due}"
    decoys: ["{two_first}", "{tied_first}"]
    say: The deadline is {two_due.long}.
messages:
  ask_one:
    sender: "{ana.mailbox}"
    subject: ["{one.subject}", "{one.subject}, when you're in", "Can't move without {one.name}", "{one.subject}: date", First in the queue]
    body:
      - "{hi}\n\nI need you to {one.do} by {one_due.long}.\n\n{bye}"
      - "{one_due.long} is the day I'm counting on for {one}. Please {one.do} by then.\n\n{bye}"
      - "{hi}\n\nI trust you're reading this with a tan and a clear conscience. I've held off as long as I decently could, but the time has come to ask you to {one.do}. Could you have that finished by {one_due}? There may be a slice of something in it for you, depending on how the baking goes.\n\n{bye}"
      - "one for you: {one.do}, by {one_due.short}. thx"
      - "{hi}\n\nA request about {one.also}: kindly {one.do} no later than {one_due.us}.\n\n{bye}"
    opens: [one]
  ask_two:
    sender: "{ben.mailbox}"
    thread: second
    subject: ["{two.subject}", "{two.subject} - your turn", "Booking your time for {two.name}", "To do: {two.name}", Joining the queue]
    body:
      - "{hi}\n\nCould you {two.do}? My deadline is {two_due.long}.\n\n{bye}"
      - "It falls to you to {two.do} this time, and I can wait until {two_due} but no longer.\n\n{bye}"
      - "{hi}\n\nI dread to think what number this is in your inbox. I'll be brief, or as brief as I ever am. I've been round everyone else who might {two.do} and they all pointed at your chair, so please get it done by {two_due.long}. The chair, incidentally, has been borrowed, and I'm making enquiries.\n\n{bye}"
      - "{two.Do} by {two_due.short} please.\n\nSent from my phone"
      - "{hi}\n\nI'm after your help with {two.also}. The job is to {two.do}, and it's due {two_due.us}.\n\n{bye}"
    opens: [two]
  swap:
    sender: "{boss.mailbox}"
    thread: order
    subject: &order_subjects [Running order, Your first days back, Other way round, Priorities, Looked over your list]
    body: &order_bodies
      - "{hi}\n\nI'm swapping the deadlines on {one.also} and {two.also}: each takes the date that the other has now.\n\n{bye}"
      - "I've put {two.also} and {one.also} the other way about. Same two due dates as they stand today, exchanged.\n\n{bye}"
      - "{hi}\n\nI was looking at the team board while waiting for a call that never came, and two of your cards seemed to me to be in the wrong order. So I'm giving {one.also} the deadline that's currently on {two.also}, and vice versa. The call, it turns out, was for the following day.\n\n{bye}"
      - "{one.also} and {two.also} trade their current due dates as of now, makes more sense that way"
      - "{hi}\n\nYou have one due date for {two.also} and another for {one.also}. I'm keeping both dates as they now stand, and switching the jobs over.\n\n{bye}"
    sets: {one_due: two_due, two_due: one_due}
  swap_without_say:
    sender: "{other.mailbox}"
    thread: order
    subject: *order_subjects
    body: *order_bodies
  tie:
    sender: "{ben.mailbox}"
    thread: link
    subject: [Joining the dots, One after the other, A better way to time it, Sequence, Had an idea]
    body:
      - "{hi}\n\nI'm replacing my date for {two.also}. That job is due two working days after your deadline for {one}, wherever that ends up.\n\n{bye}"
      - "I hear {ana.first} has you on {one}. From now on my deadline for {two.also} trails that deadline by two working days, and moves if it moves.\n\n{bye}"
      - "{hi}\n\nIt came to me in the shower, as my better ideas do, that I've been picking dates out of the air. So instead of the one I gave you, the cut-off for {two.also} will always be two working days later than whatever cut-off you have for {one}. That way I need never think about it again, which is how I like things.\n\n{bye}"
      - "pegging {two.also} to {one}: mine's due 2 working days after that one's due date, even if that changes"
      - "{hi}\n\nTake the due date for {one}, as it may be from time to time, and add two working days. That is my new deadline for {two.also}.\n\n{bye}"
    sets: {two_due: one_due.workdays(2)}
  move:
    sender: "{ana.mailbox}"
    thread: slip
    subject: &slip_subjects [Held up at my end, No point hurrying, Slippage, A few more days, Not ready for you]
    body: &slip_bodies
      - "{hi}\n\nI am putting off my date for {one.also} until {one_later.long}.\n\n{bye}"
      - "The person I was going to show it to has cancelled on me, so for {one.also} you now have until {one_later}.\n\n{bye}"
      - "{hi}\n\nI've been chivvying everybody else so energetically that I failed to notice I'm the one who is behind. It would be a bit rich to make you rush and then sit on the result, so the deadline for {one.also} is {one_later.long} now. Kindly remember this the next time I'm being insufferable.\n\n{bye}"
      - "extension on {one.also}: {one_later.short}"
      - "{hi}\n\nI've rejigged my plan, and {one_later.us} is when I'll want {one.also} out of the way.\n\n{bye}"
    sets: {one_due: one_later}
  move_both:
    sender: "{ana.mailbox}"
    thread: slip
    subject: *slip_subjects
    body: *slip_bodies
    sets: {one_due: one_later, two_due: one_later.workdays(2)}
  one_done:
    sender: "{ana.mailbox}"
    thread: itself
    subject: [Impatient of me, Couldn't wait, Slow afternoon, Latest from me, Before you start]
    body:
      - "{hi}\n\nI ended up seeing to {one.also} myself, so that's finished.\n\n{bye}"
      - "It turned out that I was allowed to do your bit on {one.also}, and I have. Nothing remains.\n\n{bye}"
      - "{hi}\n\nMy train sat outside the station for an hour and a half, with nothing to look at but a hedge. I had the laptop with me, and by the time we moved I'd done everything I had asked of you on {one.also}. I can't recommend the method, but it does get results. The hedge was privet, I think.\n\n{bye}"
      - "got someone else to sort {one.also}, it's done"
      - "{hi}\n\nFor once I'm writing to shorten your list. As regards {one.also}, the work was completed here this morning.\n\n{bye}"
    closes: [one]
  two_dropped:
    sender: "{ben.mailbox}"
    thread: rethink
    subject: [Changed my mind, Not worth it, Leaving the queue, Went back and checked, Small mercy]
    body:
      - "{hi}\n\nI take back my request about {two.also}.\n\n{bye}"
      - "We're going about things differently, and there's no longer anything for you to do on {two.also}.\n\n{bye}"
      - "{hi}\n\nI finally asked the question I should have asked at the start, namely who wanted this. After being passed round four people I was referred to myself. So please leave {two.also} alone, permanently, with my apologies for the noise. It has been a humbling sort of day.\n\n{bye}"
      - "scratch {two.also}, don't need you on it any more"
      - "{hi}\n\nWhatever time you had set aside for {two.also} is yours to spend elsewhere. The need has gone away.\n\n{bye}"
    closes: [two]
  question:
    sender: "{other.mailbox}"
    thread: when
    subject: [Downstream of you, For the tracker, A date I'm missing, Planning my own bit, Quick one]
    body:
      - "{hi}\n\nWhat's your deadline for {two}?\n\n{bye}"
      - "Some work of mine follows on from {two.also}. On what date is your part due?\n\n{bye}"
      - "{hi}\n\nI've been lumbered with the tracker, which turns a cell red whenever it's empty, and I find I can't relax while it's red. By what date are you meant to {two.do}? An actual day, please, since the cell won't accept anything in words. I have tried.\n\n{bye}"
      - "what's the due date on {two.also} now?"
      - "{hi}\n\nWhich date are you being held to for {two}? I've heard more than one.\n\n{bye}"
    asks: [two_due]
courses:
  swapped:
    messages: [ask_one, ask_two, swap, two_dropped]
    why: "{boss.first} swapped the two deadlines, and {ben.first} then withdrew one task."
  moved-then-swapped:
    messages: [ask_one, ask_two, move, swap, one_done]
    why: "{ana.first} moved one deadline before {boss.first} swapped them, so the task that is left has the moved date."
  tied:
    messages: [ask_one, ask_two, tie, question, move_both]
    why: "{ben.first} tied one deadline to the other, which {ana.first} then moved."
  no-say:
    messages: [ask_one, ask_two, swap_without_say, one_done]
    why: "{other.first} has no say in either deadline, and {ana.first}'s task is done."
  both-gone:
    messages: [ask_one, ask_two, tie, two_dropped, one_done]
    why: "{ben.first} withdrew one task, and {ana.first}'s is done."
