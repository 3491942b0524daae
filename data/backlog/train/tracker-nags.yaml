skills: [reminder, done_or_withdrawn, handover, moved_deadline]
slots:
  asker: colleague()
  helper: colleague()
  work: job()
  first: workday(1, 5)
  second: first.workdays(pick(2, 3, 4, 5, 7))
  due: first
items:
  work: {job: work, due: due}
messages:
  nag:
    sender: &tracker "Task Tracker <tracker@{company.domain}>"
    subject: ["[Tracker] {work.subject}", "Reminder: {work}", "Open task: {work}", "{work.subject} - assigned to you", "Action needed: {work}"]
    body:
      - "Task: {work.Do}\nAssigned to: {owner}\nRequested by: {asker}\nDue: {due.long}\n\nThis is an automated message."
      - "{asker} is waiting for you to {work.do}. Due {due.short}."
      - "Hello {owner.first}!\n\nIt's your friendly Task Tracker, keeping an eye on things so that you don't have to. Great teams finish what they start, and you have a chance to do just that: {asker} has asked you to {work.do} by {due}. Small steps add up to big results! You are getting this message because a task has your name on it. This mailbox is not read.\n\nTask Tracker"
      - "AUTOMATED NOTICE\n\nOur records show that you are to {work.do}, at the request of {asker}, no later than {due.long}."
      - "OPEN | {work.Do} | owner: {owner.first} | raised by: {asker} | deadline: {due.us}"
    opens: [work]
  nag_again:
    sender: *tracker
    thread: nag
    subject: ["Second reminder: {work}", "[Tracker] Still unticked: {work}", "{work.subject} - no update recorded", "Don't forget {work}", "{work.subject}: status open"]
    body:
      - "Task: {work.Do}\nStatus: not ticked\nDue: {due.long}\n\nThe tracker does not see work done outside it."
      - "Still showing as open: {work}, due {due.short}. Sent on a timer, whether or not the work has been done."
      - "Hello again {owner.first}!\n\nTask Tracker here, and we hate to be a bore. Our list still has you down to {work.do} by {due}. Of course, we only know what we were told when the task was created, so if somebody has already taken care of it you can ignore us. We won't be hurt, as we are a computer.\n\nTask Tracker"
      - "AUTOMATED NOTICE\n\nNo completion has been logged for {work}, due {due.long}. If the work has been carried out, disregard this notice."
      - "REPEAT | {work.Do} | deadline: {due.us} | scheduled copy of an earlier reminder, status not checked"
  aside:
    sender: "{helper.mailbox}"
    thread: chat
    subject: [News from the home front, Nothing important, How's the break, Bits and pieces, You haven't missed much]
    body:
      - "{hi}\n\nAll quiet here. I dealt with {work.also} while waiting for a call, and somebody has brought in plums.\n\n{bye}"
      - "missed lunch thanks to {work.also} (done now, you're welcome). hope the sun's out where you are"
      - "{hi}\n\nYou asked to be spared the gossip, so naturally here it is. The pigeon is back on the ledge and has brought a friend. Everyone went out to look at a double rainbow. I missed it, having spent that afternoon on {work.also}, which I finished for you, so I feel that you owe me a rainbow. The ice cream van has stopped coming.\n\n{bye}"
      - "Dear {owner.first},\n\nI trust that your leave is going well. Having now {work.done} in your stead, I have a new respect for your patience.\n\n{helper}"
      - "Found your pen, by the way. It was under my papers for {work.also}, a job I've just seen through to the end. Nice pen.\n\n{bye}"
    closes: [work]
  nearly:
    sender: "{helper.mailbox}"
    thread: chat
    subject: [Life without you, Just saying hello, Idle chatter, Postcard from my desk, Odds and ends]
    body:
      - "{hi}\n\nAll quiet here. I nearly dealt with {work.also} for you, but the phone rang and that was that. Somebody has brought in pears.\n\n{bye}"
      - "had a look at {work.also} over lunch and decided I'm not the one for it. hope the sun's out where you are"
      - "{hi}\n\nThe big news is that the squirrel has worked out the bins. We are all rather proud of it. I had every intention of surprising you by finishing {work.also}, and got as far as making a cup of tea to do it with, but I never began and now I shan't. The tea was excellent, though.\n\n{bye}"
      - "Dear {owner.first},\n\nI trust that your leave is going well. I told someone that I had {work.done}, but I was thinking of last time. I have not touched this one.\n\n{helper}"
      - "Found your scarf, by the way. It was next to the papers for {work.also}, which I've left exactly as they were. Nice scarf.\n\n{bye}"
  extend:
    sender: "{asker.mailbox}"
    thread: later
    subject: [Never mind the robot, The real date, Overruling the machine, I typed it in too early, What I actually need]
    body:
      - "{hi}\n\nThe tracker has the wrong date for {work.also}, and I can't edit it. I need that by {due.long}.\n\n{bye}"
      - "whatever the robot says, {due.short} is my deadline for {work.also}"
      - "{hi}\n\nI gather that the machine has been pestering you on my behalf, and on your holiday too, for which I apologise. My own plans have shifted since I fed it, and I'm moving {work.also} to {due}. I would tell it so, but it has forgotten my password, or I have.\n\n{bye}"
      - "Dear {owner.first},\n\nI am deferring the deadline for {work.also} to {due.long}. This supersedes the automated notice.\n\n{asker}"
      - "You have until {due.us} for {work.also}. I was being over-cautious when I logged it.\n\n{bye}"
    sets: {due: second}
  hand_back:
    sender: "{helper.mailbox}"
    thread: oops
    subject: [Spoke too soon, Pride before a fall, About my good deed, Egg on face, It didn't take]
    body:
      - "{hi}\n\nWhat I did on {work} didn't go through, and I can't put it right. That's back with you, I'm afraid.\n\n{bye}"
      - "turns out I made a hash of {work}. needs doing from scratch, handing it back to you"
      - "{hi}\n\nYou will remember me being rather pleased with myself. Well, it emerges that I was working from last year's details throughout, so my effort on {work} counts for nothing and I am returning the job to you. I have been sitting very quietly since I found out, and have offered to make everybody's tea.\n\n{bye}"
      - "Dear {owner.first},\n\nI regret that my attempt at {work} has proved invalid. The task reverts to you, for the date that {asker.first} last set.\n\n{helper}"
      - "Take back any thanks: none of my work on {work} was saved. You'll have to {work.do} yourself after all.\n\n{bye}"
    opens: [work]
  rejected:
    sender: "{asker.mailbox}"
    thread: failed
    subject: [It bounced, Failed the check, The computer says no, Not accepted, Red cross on my screen]
    body:
      - "{hi}\n\nThe system threw out what {helper.first} did on {work}. Please redo that yourself, by {due.long}.\n\n{bye}"
      - "{helper.first}'s go at {work} failed. over to you again, new date {due.short}"
      - "{hi}\n\nI came in this morning to a screen full of red, which is never the colour one hopes for. It was kind of {helper.first} to step in, but the attempt didn't register, so I need you to {work.do} after all, and you can have until {due}. The error message was forty lines long and ended by wishing me a nice day.\n\n{bye}"
      - "Dear {owner.first},\n\nThe work carried out by {helper} on {work} was not accepted. I must ask you to do it afresh, with a revised deadline of {due.long}.\n\n{asker}"
      - "Sadly we're back to square one on {work}, as {helper.first} used the wrong details. It's yours again, and I've made it {due.us}.\n\n{bye}"
    sets: {due: second}
    opens: [work]
  redone:
    sender: "{helper.mailbox}"
    thread: redeemed
    subject: [Honour restored, A matter of pride, Second attempt, Sleeping better now, In other news]
    body:
      - "{hi}\n\nI couldn't let it beat me. I went back to {work.also}, and this time {asker.first} says it's all in order.\n\n{bye}"
      - "second go at {work.also} worked, all finished. off for chips"
      - "{hi}\n\nI have taken up swimming before work, which I mention so that I can't back out. It must be doing something for the brain, because halfway down a length I saw where I'd gone wrong with {work.also}, and I have since redone the lot and had it accepted. I also swallowed a fair amount of the pool.\n\n{bye}"
      - "Dear {owner.first},\n\nAs the error was mine, I have now {work.done} again, correctly this time.\n\n{helper}"
      - "Late one last night, what with redoing {work.also} (properly, and it went through) and then missing my bus.\n\n{bye}"
    closes: [work]
courses:
  done: {messages: [nag, aside, nag_again], why: "{helper.first} mentioned having done it, which the tracker cannot see."}
  not-done: {messages: [nag, nearly, nag_again], why: "{helper.first} did not do it, so the reminder is right."}
  failed: {messages: [nag, aside, nag_again, rejected], why: "{helper.first}'s attempt failed, and {asker.first} set a new date."}
  handed-back: {messages: [nag, extend, aside, hand_back], why: "{helper.first} handed it back, and {asker.first} had already moved the deadline."}
  failed-then-done: {messages: [nag, aside, rejected, redone], why: "{helper.first}'s first attempt failed, and the second worked."}
