skills: [reminder, moved_deadline, authority, done_or_withdrawn]
slots:
  asker: colleague()
  chaser: colleague()
  work: job()
  first: workday(5, 8)
  later: first.workdays(pick(2, 3, 4, 6))
  sooner: first.workdays(pick(-2, -3, -4))
  due: first
items:
  work: {job: work, due: due}
messages:
  ask:
    sender: "{asker.mailbox}"
    subject: ["{work.subject}", "{work.subject}: one for your list", "Needs you: {work.name}", "{work.subject}, with a date"]
    body:
      - "{hi}\n\nPlease {work.do} by {due.long}. I'll probably nag, so apologies in advance.\n\n{bye}"
      - "Putting this in writing before I forget it: I need you to {work.do}, no later than {due}."
      - "{hi}\n\nI hope the break is doing you good and that you aren't reading this on a beach. We went through the loose ends this morning and most of them found a home. The one that landed with you is {work.also}: could you {work.do} by {due.long}? It shouldn't be a big piece of work, and it kept sliding only because everyone thought somebody else had it.\n\n{bye}"
      - "Action for {owner.first}: {work.do}.\nWanted by: {due.short}\nRaised by: {asker}"
      - "morning! small favour for when you surface, {work.do} pls. {due.us} is my limit"
    opens: [work]
  extend:
    sender: "{asker.mailbox}"
    thread: slack
    subject: [Some slack in the plan, No need to sprint, Dates reshuffled, Easing off a bit]
    body:
      - "{hi}\n\nI've found some room for {work.also}. Work to {due.long} instead of what I first said.\n\n{bye}"
      - "{work.Also}: {due.short} will do nicely after all."
      - "{hi}\n\nA review that I was building up to has been cancelled, and I've spent a happy half hour rubbing things out on the wall planner. One result is that I can wait until {due.long} for your part, {work.also}, which I do still want. Any lists that were drawn up before today won't show that, because I never have the patience to correct them.\n\n{bye}"
      - "It seemed mean to hold you to my original date for {work.also} so soon after leave. You have until {due}.\n\n{bye}"
      - "moved you back to {due.us} on {work.also}. you're welcome"
    sets: {due: later}
  stale:
    sender: "{chaser.mailbox}"
    thread: list
    subject: [Going down the list, Gentle prod, From my notes, Open actions]
    body:
      - "{hi}\n\nMy notes from the day {asker.first} first raised it have you down to {work.do} by {first.long}. I'm only the messenger.\n\n{bye}"
      - "Reminder of {asker.first}'s request: {work.name}, {first.short}. That's from a printout I made at the time."
      - "{hi}\n\nI've been tidying my desk, which mostly means moving paper from one side of it to the other. Under the stapler was a sticky note saying that {asker.first} wants you to {work.do} by {first}. I haven't spoken to {asker.first} since I wrote it and I have no stake in it myself, but I'd feel bad if it got lost on my account.\n\n{bye}"
      - "Don't let {work.name} get buried. {first.us} was the date {asker.first} originally gave, and I've heard nothing since.\n\n{bye}"
      - "{hi}\n\nCopying out of an old action log, in case it helps you catch up: \"{owner.first} to {work.do} for {asker.first}, {first.long}\".\n\n{bye}"
    opens: [work]
  tracker:
    sender: "Task reminders <reminders@{company.domain}>"
    thread: robot
    subject: [Scheduled reminder, You have a reminder, Automatic notice, A reminder was set for you]
    body:
      - "Reminder: {work.do}. Date entered: {first.long}.\n\nThis was scheduled when {asker} first made the request, and does not reflect later changes."
      - "{work.subject} | for {asker} | {first.short}\n\nAutomatic message. Details are as first entered."
      - "Hello {owner.first},\n\nYou are receiving this because a timer was attached to an email from {asker}. The original email asked you to {work.do} by {first}. Timers run once and cannot be edited after they are set, so anything agreed since then is not shown here. This mailbox is not read by anyone.\n\nTask reminders"
      - "Ding! {work.Name}, {first.us}. (Copied automatically from {asker.first}'s original request.)"
      - "An entry created from {asker}'s first message is coming up.\n\nEntry: {work.Do}\nDate at creation: {first.iso}"
  nudge:
    sender: "{asker.mailbox}"
    thread: nudge
    subject: [Me again, Bumping this up your inbox, Still on my mind, In case it got buried]
    body:
      - "{hi}\n\nJust so it isn't lost in the pile: I'm still counting on you for {work.also}, by the date I gave you.\n\n{bye}"
      - "Nothing new, only a nudge about {work.also}. Same deadline."
      - "{hi}\n\nI know what an inbox looks like after leave, and I suspect my earlier note is now somewhere beneath forty newsletters. Plenty has been cancelled or shuffled since I sent it, but not {work.also}, which I need from you exactly when I said. That's all. I shall now go and pester somebody else about something different.\n\n{bye}"
      - "second time of asking for {work.also}, sorry. not an extra job and the date hasn't moved"
      - "This is a courtesy reminder that {work.also} will be needed from you as previously arranged.\n\n{asker}"
    opens: [work]
  earlier:
    sender: "{asker.mailbox}"
    thread: squeeze
    subject: ["A reminder, with a sting", Sorry to chase, Keeping this near the top, Prodding you]
    body:
      - "{hi}\n\nA reminder about {work.also}, and I'm afraid I now need that from you by {due.long}, which is sooner than I said.\n\n{bye}"
      - "Still waiting on {work.also}. I've had to pull the date in to {due.short}."
      - "{hi}\n\nYou'll think this is only me nagging again, and it mostly is. You still have {work.also} to see to for me. The difference is that the people after me in the chain have jumped the queue, so whatever date you have written down, cross it out and put {due}. I did argue, and I lost, and I owe you a coffee.\n\n{bye}"
      - "nudge re {work.also}. also, bad news, it has to be {due.us} now, not the date i gave before"
      - "{hi}\n\nI haven't forgotten {work.also} and I hope you won't. Since I last wrote I have brought my cut-off forward to {due.long}.\n\n{bye}"
    sets: {due: sooner}
    opens: [work]
  pushy:
    sender: "{chaser.mailbox}"
    thread: eager
    subject: [The sooner the better, Wishful thinking, Jogging your memory, A prod from the sidelines]
    body:
      - "{hi}\n\nRemember that {asker.first} is expecting {work.name} from you. If it were up to me the date would be {sooner.long}, though it isn't.\n\n{bye}"
      - "{work.Name}: I've pencilled in {sooner.short} on my own chart. I haven't run that past {asker.first}, whose request it is."
      - "{hi}\n\nI overheard {asker.first} mention that you're to {work.do}, so consider yourself reminded. I like things early, as you know, and I've been going round telling people to think of {sooner} as the deadline. Nobody asked me to, and {asker.first} doesn't know I'm doing it. I just find that the world runs better that way.\n\n{bye}"
      - "reminder, {work.name} for {asker.first}. my guess is they'd love it by {sooner.us} but that's only a guess"
      - "Someone on the stairs thought {asker.first} might want {work.name} by {sooner.long}. They weren't sure, and I've seen nothing in writing.\n\n{bye}"
    opens: [work]
  done:
    sender: "{asker.mailbox}"
    thread: enough
    subject: [No more nagging, Peace at last, I got impatient, Off my list and yours]
    body:
      - "{hi}\n\nChasing you was taking longer than the job, so I've seen to {work.also} myself.\n\n{bye}"
      - "{work.Also}: all dealt with at this end, nothing left for you."
      - "{hi}\n\nThe network went down for two hours today, and it's remarkable what gets done when nobody can send you anything. I cleared a drawer, watered a plant that may be past saving, and polished off {work.also}, so your name comes off that one. If a reminder about it still turns up, put it down to bad housekeeping.\n\n{bye}"
      - "after all my fuss it turns out i don't need {work.also} from you at all. sorry!"
      - "I am withdrawing my request concerning {work.also}, as the reason for it has gone away.\n\n{asker}"
    closes: [work]
courses:
  stale-date: {messages: [ask, extend, stale], why: "{asker.first} gave more time; {chaser.first}'s reminder quotes the old date."}
  pulled-in: {messages: [ask, extend, earlier, tracker], why: "{asker.first}'s reminder brought the date forward; the automatic one is out of date."}
  reminded-too-late: {messages: [ask, nudge, done, tracker], why: "{asker.first} closed the task before the automatic reminder went out."}
  chased-then-closed: {messages: [ask, stale, earlier, done], why: "After two reminders, {asker.first} closed the task."}
  unchanged: {messages: [ask, nudge, pushy], why: "Both reminders are about one task, and {chaser.first} has no say in its date."}
