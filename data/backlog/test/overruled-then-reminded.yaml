# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
skills: [authority, reminder, moved_deadline]
slots:
  work: job()
  asker: colleague()
  first: workday(1, 4)
  second: first.workdays(pick(1, 2, 3))
  decreed: second.workdays(pick(2, 3, 4, 5))
  due: first
items:
  work: {job: work, due: due}
messages:
  ask:
    sender: "{asker.mailbox}"
    subject: ["{work.subject}", "{work.subject}, please", "A job for your return: {work}", "Need your help with {work}", Adding to your pile]
    body:
      - "{hi}\n\nPlease {work.do} by {due.long}. I can't close my side off without it.\n\n{bye}"
      - "can you {work.do} for me - by {due.short}. thx"
      - "{hi}\n\nI hope that you're reading this with a tan and not on the beach. It's been quiet here, apart from a pigeon in the stairwell that took three of us most of a morning. The one thing I've saved for you is to {work.do}, which I need by {due.long}. I did look for another volunteer, but people have become very good at seeing me coming. The pigeon is fine.\n\n{bye}"
      - "I should be grateful if you would {work.do} no later than {due}.\n\n{bye}"
      - "{hi}\n\nYour name came up for {work.also}. So, over to you: {work.do}, deadline {due.us}.\n\n{bye}"
    opens: [work]
  veto:
    sender: "{boss.mailbox}"
    thread: manager
    subject: &manager_subjects [Your workload, Priorities, A decision, Stepping in, Looking over your list, From this morning's review]
    body:
      - "{hi}\n\nI don't want you spending any time on {work.also}. That holds however often {asker.first} chases, until you hear otherwise from me.\n\n{bye}"
      - "{work.Also}: no. I'm overruling {asker.first}, reminders included. Only I can put it back."
      - "{hi}\n\nI've been going through what people have lined up for you, and some of them seem to think that you were away growing extra arms. I've not managed to catch {asker.first} yet, so you may well be nudged or offered a new date, but I have taken {work.also} off your plate and it stays off unless I say so myself. I hope the break was a proper one and that you left the laptop at home.\n\n{bye}"
      - "I have considered {asker.first}'s request concerning {work.also} and am turning it down on your behalf. Further requests from {asker.first} on the point do not alter that.\n\n{bye}"
      - "{hi}\n\nLeave {work.also} alone, even if {asker.first} asks again. I can't justify the hours, and it's my call.\n\n{bye}"
    closes: [work]
  shelve:
    sender: "{boss.mailbox}"
    thread: manager
    subject: *manager_subjects
    body:
      - "{hi}\n\nI don't want you spending any time on {work.also}, as I doubt it's still wanted. If {asker.first} chases after this message, I'm wrong: do it, for the date given then.\n\n{bye}"
      - "{work.Also}: off your list. Only a fresh nudge from {asker.first}, later than this note, puts it back, on whatever date that nudge gives."
      - "{hi}\n\nI've been going through what people have lined up for you, and I suspect that some of it is asked for out of habit. As an experiment I'm striking out {work.also}, regardless of what {asker.first} has sent up to now. Should {asker.first} come back to you about it from here on, treat it as live again with the deadline in that reminder. If there's silence, we will have learned something, and you will have an afternoon back.\n\n{bye}"
      - "I am setting aside {asker.first}'s request concerning {work.also}. It revives only if {asker.first} repeats it after the time of this email, in which case {asker.first}'s latest date applies.\n\n{bye}"
      - "{hi}\n\nLeave {work.also} alone unless {asker.first} asks again. Anything already in your inbox as I write doesn't count; a new reminder does, date and all.\n\n{bye}"
    closes: [work]
  decree:
    sender: "{boss.mailbox}"
    thread: manager
    subject: *manager_subjects
    body:
      - "{hi}\n\n{asker.first} is rushing you on {work.also}. Your deadline is {due.long}, and only I can change it, whatever reminders you get.\n\n{bye}"
      - "{work.Also}: yes, but for {due.short}. My date beats any that {asker.first} gives you, before or after this."
      - "{hi}\n\nI've been going through what people have lined up for you, and your first days back look like a game of sardines. Nothing is cancelled by this note, but I am fixing the deadline for {work.also} at {due.long}. I haven't caught {asker.first} yet, so you may be pressed for something sooner; mine is the date that stands. I would rather have things done well than done in the lift.\n\n{bye}"
      - "I have reviewed {asker.first}'s request concerning {work.also}. It is to be completed by {due}, and {asker.first} may not vary that.\n\n{bye}"
      - "{hi}\n\nTake until {due.us} over {work.also}, even if {asker.first} comes back with another day. That's my decision.\n\n{bye}"
    sets: {due: decreed}
  reminder:
    sender: "{asker.mailbox}"
    body: &reminder
      - "{hi}\n\nA reminder that I still need this from you. I can stretch to {second.long}.\n\n{bye}"
      - "nudging - still wanted, and the date's now {second.short}"
      - "{hi}\n\nI'm told that the secret of getting anything done here is to be politely relentless, so here I am again. I do still need you to {work.do}, and having looked at my own diary I'm making the deadline {second.long}. I'm badly behind with my own inbox, so I say this with sympathy. There is a decent biscuit in it for you, possibly two.\n\n{bye}"
      - "Further to my earlier message, I repeat my request that you {work.do}. The date for it is now {second}.\n\n{bye}"
      - "{hi}\n\nPlease don't let {work} sink to the bottom of the pile. New cut-off from me: {second.us}.\n\n{bye}"
    sets: {due: second}
    opens: [work]
  idle_reminder:
    sender: "{asker.mailbox}"
    body: *reminder
  relent:
    sender: "{boss.mailbox}"
    thread: rethink
    subject: [On reflection, I was hasty, Second thoughts, Reversing myself, Having slept on it]
    body:
      - "{hi}\n\nI was wrong to stop {work.also}. Go ahead, and keep to the date in {asker.first}'s very first message about it, not any later one.\n\n{bye}"
      - "{work.Also}: back on. Deadline is the one {asker.first} originally set, not the one in the reminder."
      - "{hi}\n\nOne of the pleasures of managing people is getting to be wrong in writing. I've now had the background explained to me, slowly, and I do want you to deal with {work.also} after all. I gather that {asker.first} has since offered you extra time, but I'm holding you to the day that was asked for at the outset. Sorry for the hokey-cokey, and I'll try to stay out of your way.\n\n{bye}"
      - "I withdraw my objection concerning {work.also}. Please carry out {asker.first}'s request by its original deadline; the extension in the reminder does not apply.\n\n{bye}"
      - "{hi}\n\n{asker.first} has talked me round on {work.also}, so it's yours again. We agreed on the earlier of the two dates that {asker.first} sent you.\n\n{bye}"
    sets: {due: first}
    opens: [work]
courses:
  vetoed: {messages: [ask, veto, idle_reminder], why: "The manager stopped the task, and said that reminders from {asker.first} would not revive it."}
  revived: {messages: [ask, shelve, reminder], why: "The manager let a fresh reminder revive the task, and {asker.first} sent one with a new date."}
  reminded-too-early: {messages: [ask, reminder, shelve], why: "Only a reminder after the manager's message would revive the task, and none came."}
  managers-date: {messages: [ask, decree, idle_reminder], why: "The manager's date stands over the one in {asker.first}'s reminder."}
  relented: {messages: [ask, veto, idle_reminder, relent], why: "The manager stopped the task, then restored it with its first deadline."}
