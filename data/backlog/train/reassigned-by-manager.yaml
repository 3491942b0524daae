skills: [handover, authority, moved_deadline, answered_elsewhere]
slots:
  asker: colleague()
  holder: colleague()
  heir: colleague()
  curious: colleague()
  work: job()
  first: workday(1, 5)
  second: first.workdays(pick(2, 3, 4, 6, 7))
  due: first
  doer: holder
items:
  work: {job: work, due: due}
facts:
  doer:
    question: who has {work} now
    value: "{doer}"
    decoys: ["{holder}"]
    say: That is with {doer} now.
messages:
  original:
    sender: "{asker.mailbox}"
    to: ["{holder.email}"]
    cc: ["{owner.email}"]
    subject: ["{work.subject}", "{work.subject} - for {holder.first}", "{holder.first}: {work}", "Allocating {work}", "{work.subject} (copy for information)"]
    body:
      - "{holder.first},\n\nPlease {work.do} by {due.long}. {owner.first} is copied only for information.\n\n{bye}"
      - "{holder.first} can you {work.do}, deadline {due.short}. cc {owner.first} just fyi"
      - "Hi {holder.first},\n\nGood to catch you by the door earlier, and I'm glad the cat has turned up. To put in writing what we said: you will {work.do}, and I need that by {due}. I've copied {owner.first}, who likes to know what is going on but has no part in this one. Give the cat my regards.\n\n{bye}"
      - "Dear {holder.first},\n\nThis confirms that you are responsible for {work.also}. Kindly {work.do} by {due.long}.\n\n{asker}"
      - "Thanks for agreeing to {work.do}, {holder.first}. My cut-off is {due.us}.\n\n{bye}"
  reassign:
    sender: "{boss.mailbox}"
    thread: load
    subject: [Evening out the load, A small reshuffle, Coming your way, Moving one thing across, Rebalancing]
    body:
      - "{hi}\n\nI'm moving {work.also} from {holder.first} to you. Work to the date that {asker.first} has set.\n\n{bye}"
      - "{work.also} - yours now, not {holder.first}'s. deadline is whatever {asker.first} last said"
      - "{hi}\n\nI sat down with the big sheet of who is doing what, which now needs two hands to lift. Most of it can stay as it is, but I want you to take over {work.also} from {holder.first}, keeping to {asker.first}'s deadline. It is no reflection on anyone. I hope you have had a proper rest and haven't been peeking at your mail.\n\n{bye}"
      - "Dear {owner.first},\n\nI have reassigned {work.also} to you, in place of {holder}. {asker.first}'s due date is unaffected.\n\n{boss}"
      - "{asker.first} has been waiting on {holder.first} for {work.also}. I'd rather you did that one, so please take it on. I'm not touching the timing.\n\n{bye}"
    sets: {doer: owner}
    opens: [work]
  move:
    sender: "{asker.mailbox}"
    to: ["{doer.email}"]
    cc: ["{owner.email}"]
    thread: date
    subject: [New finishing line, A later date, My end has slipped, Revised timing, Longer than I said]
    body:
      - "{doer.first},\n\nI won't need {work.also} until {due.long} after all, so that's the deadline now.\n\n{bye}"
      - "{doer.first} - make it {due.short} for {work.also}"
      - "Hi {doer.first},\n\nI have been juggling things all morning and have dropped only two of them. One that landed well is {work.also}, where I can move my deadline back to {due}. Please don't mistake this for a generous nature. It is simply that the person after me is even further behind than I am.\n\n{bye}"
      - "Dear {doer.first},\n\nThe due date for {work.also} is revised to {due.long}.\n\n{asker}"
      - "The session where I'd have used {work.also} was cancelled, but there's another, so your date becomes {due.us}, {doer.first}.\n\n{bye}"
    sets: {due: second}
  hearsay:
    sender: "{holder.mailbox}"
    thread: gossip
    subject: [You may be spared, A little bird, Musical chairs, Between ourselves, Don't quote me]
    body:
      - "{hi}\n\nSorry you've inherited {work}. I have a feeling {boss.first} will pass that on to {heir.first}, though nothing's been said.\n\n{bye}"
      - "if you ask me {work} should go to {heir.first}, not you. not my decision obviously"
      - "{hi}\n\nI felt a bit guilty seeing my old job land on your desk while you were away and unable to duck. For what it's worth, somebody told somebody that {heir.first} might end up with {work} instead. I haven't heard it from {boss.first} or {heir.first}, and the same source once had us all relocating to a lighthouse.\n\n{bye}"
      - "Dear {owner.first},\n\nI have suggested to {boss.first} that {heir} would be a better home for {work}. I have had no response.\n\n{holder}"
      - "I'm telling people that {heir.first} is the natural choice for {work}. Haven't asked {heir.first} or {boss.first}, but one can hope.\n\n{bye}"
  onward:
    sender: "{boss.mailbox}"
    thread: onward
    subject: [Thinking again, A better fit, One more adjustment, Not fair on you, Further to my reshuffle]
    body:
      - "{hi}\n\nOn reflection you'll have enough to come back to. I've given {work} to {heir} instead.\n\n{bye}"
      - "{work} - taking that off you again, {heir.first} has it"
      - "{hi}\n\nI was rather pleased with my reshuffle until I tried explaining it to someone and heard how it sounded. {heir.first} has done this kind of thing before and has room, so {work} will go there and you are out of it. I promise that I do occasionally make a decision that lasts a whole week.\n\n{bye}"
      - "Dear {owner.first},\n\nResponsibility for {work} passes from you to {heir} with immediate effect.\n\n{boss}"
      - "That job of {holder.first}'s that I gave you, {work}: I've now asked {heir.first} to do it in your place, and got a yes.\n\n{bye}"
    sets: {doer: heir}
    closes: [work]
  back:
    sender: "{boss.mailbox}"
    thread: back
    subject: [Boomerang, That didn't work out, Last change on this, With apologies, Round it comes]
    body:
      - "{hi}\n\n{heir.first} can't fit in {work.also} after all, so I'm returning that to you. {asker.first}'s latest date applies.\n\n{bye}"
      - "{work.also} - back with you, sorry. due when {asker.first} last said"
      - "{hi}\n\nYou may want to sit down for this, if only from dizziness. I need {heir.first} on something else, which means that you are once more the one to {work.do}, by the date {asker.first} most recently gave. If it helps, the job has now seen more of the building than some of the staff have.\n\n{bye}"
      - "Dear {owner.first},\n\nI am reversing the transfer of {work.also} to {heir}. The task is yours, with its deadline as it currently stands.\n\n{boss}"
      - "{heir.first} hadn't started on {work.also} and I've decided it's better with you. Please pick it up again; I'm leaving the timing to {asker.first}.\n\n{bye}"
    sets: {doer: owner}
    opens: [work]
  who:
    sender: "{curious.mailbox}"
    thread: who
    subject: [Lost track, Whose desk, Looking for a name, Point me in the right direction, Who to talk to]
    body:
      - "{hi}\n\nWho is looking after {work.also} now?\n\n{bye}"
      - "who's ended up with {work.also}? just need the name"
      - "{hi}\n\nI have been sent from one desk to another all morning like a parcel with a smudged label, and the last person thought you would know. Who has {work.also} these days? I only want to pass on some background that might save them an hour. On the bright side, I have now done my ten thousand steps.\n\n{bye}"
      - "Dear {owner.first},\n\nI am bringing my list of who does what up to date. Whose name should stand against {work.also}?\n\n{curious}"
      - "I gather there's been some swapping about. Which of us is doing {work.also}?\n\n{bye}"
    asks: [doer]
  owned_up:
    sender: "{heir.mailbox}"
    to: ["{curious.email}"]
    cc: ["{owner.email}"]
    thread: me
    subject: [That would be me, Search over, You were looking for someone, Hand up, Mystery solved]
    body:
      - "{curious.first},\n\nI hear you asked {owner.first} who has {work}. I do.\n\n{bye}"
      - "{curious.first} - {work}, that's me now"
      - "Hi {curious.first},\n\nWord has reached me that you have been touring the building in search of a name, and writing to people on leave. You can stop, because {boss.first} has put me on {work} and I'm the one you want. I am usually to be found near the kettle, looking as though I am thinking.\n\n{bye}"
      - "Dear {curious.first},\n\nIn answer to your enquiry to {owner.first}, I am now responsible for {work}.\n\n{heir}"
      - "Saving {owner.first} a reply: the name you need for {work} is mine, {curious.first}.\n\n{bye}"
    settles: [who]
courses:
  stays: {messages: [original, reassign, hearsay], why: "{boss.first} gave the task to the owner; {holder.first} has no say in where it goes next."}
  moved-first: {messages: [original, move, reassign], why: "{asker.first} had moved the deadline before {boss.first} gave the task to the owner."}
  on-again: {messages: [original, reassign, who, onward], why: "{boss.first} passed the task on to {heir.first} after the question was asked."}
  on-and-answered: {messages: [original, reassign, who, onward, owned_up], why: "{boss.first} passed the task on to {heir.first}, who has answered the question."}
  on-and-back: {messages: [original, reassign, onward, move, back], why: "{boss.first} gave the task back, and {asker.first} had moved its deadline meanwhile."}
