skills: [conditional, authority, moved_deadline]
slots:
  asker: colleague()
  approver: colleague()
  deputy: colleague()
  fan: colleague()
  goods: purchase()
  if_yes: job()
  if_no: job()
  first: workday(2, 6)
  second: first.workdays(pick(2, 3, 4, 5))
  due: first
items:
  if_yes: {job: if_yes, due: due}
  if_no: {job: if_no, due: due}
messages:
  ask:
    sender: "{asker.mailbox}"
    subject: ["{goods.subject}: either way", "Depending on {goods}", "{goods.subject} decision and you", "Waiting to hear about {goods}"]
    body:
      - "{hi}\n\n{approver} is deciding whether we can buy {goods}. If the final answer is yes, please {if_yes.do}; if it's no, {if_no.do} instead. The date is {due.long} either way, and there's nothing to do until there is an answer.\n\n{bye}"
      - "My bid for {goods} is with {approver} for approval.\n\nEnds up approved: you {if_yes.do}.\nEnds up refused: you {if_no.do}.\nUndecided: neither.\n\nDeadline {due.short}."
      - "{hi}\n\nMy plans have a fork in them, and I'm afraid you're standing on it. I've asked for {goods.also}, and the decision rests with {approver}. Should that end in a yes, I need you to {if_yes.do}. Should it end in a no, I need you to {if_no.do} and not the other. Whichever it is, I'd want it by {due}, but please start neither while the matter is open. The reasons would take a diagram.\n\n{bye}"
      - "waiting on {approver} to ok {goods}. if it comes out as a yes, pls {if_yes.do}. if a no, {if_no.do}. only one of them, only once it's decided, by {due.us}"
      - "{hi}\n\nHow we divide the work depends on the request for {goods}, which is {approver}'s to grant or refuse. Provided that it stands granted, you are to {if_yes.do} by {due.long}. If it stands refused, you are to {if_no.do} by that date. Until then I ask nothing.\n\n{bye}"
  approve:
    sender: "{approver.mailbox}"
    to: ["{asker.email}"]
    cc: ["{owner.email}"]
    thread: verdict
    subject: [My decision, Your bid, Having looked at the numbers, Sorry for the wait]
    body:
      - "{asker.first}, you can have {goods.also}. Approved.\n\n{bye}"
      - "{goods.Also}: yes from me."
      - "Hi {asker.first},\n\nI opened your request fully intending to refuse it, and had a sentence ready about difficult times. Then I read the second page, which was annoyingly persuasive. So the money for {goods.also} is yours, with my blessing. Please don't tell anyone that a good argument works on me, or they will all start making them.\n\n{bye}"
      - "can't think of a reason to say no to {goods.also}, so go ahead and buy"
      - "I have considered the case for {goods.also} and have authorised the purchase in full.\n\n{approver}"
    opens: [if_yes]
  refuse:
    sender: "{approver.mailbox}"
    to: ["{asker.email}"]
    cc: ["{owner.email}"]
    thread: verdict
    subject: [Decision made, About your bid, I've been through the figures, An answer at last]
    body:
      - "{asker.first}, I'm turning down {goods.also}. Sorry.\n\n{bye}"
      - "{goods.Also}: no from me, and that's final."
      - "Hi {asker.first},\n\nThat was the best-argued request I've read this year, and I would have loved to write \"approved\" across it. But the money for {goods.also} isn't there, so the answer has to be no. I did look down the back of every other budget first. Thank you for taking such trouble over it, and for not mentioning it each time we passed.\n\n{bye}"
      - "we'll have to manage without {goods.also}, i won't sign for that"
      - "I have considered the case for {goods.also} and have declined to authorise the purchase.\n\n{approver}"
    opens: [if_no]
  reverse:
    sender: "{approver.mailbox}"
    to: ["{asker.email}"]
    cc: ["{owner.email}"]
    thread: u-turn
    subject: [Eating my words, I spoke too early, An awkward correction, Back to square one]
    body:
      - "{asker.first}, I have to take back my yes on {goods}. Treat the request as refused.\n\n{bye}"
      - "{goods.Name}: my approval is off, and the final answer is no."
      - "Hi {asker.first},\n\nThere's no graceful way to do this. When I wrote to you I was looking at a spreadsheet with a whole column hidden, and the column was not good news. We can't afford {goods.also}, so my answer changes to a firm no. Luckily nothing has been ordered. I've since learned how to unhide things, for what that's worth.\n\n{bye}"
      - "sorry, u-turn on {goods.also}. it's a no after all, for good"
      - "On fuller information I revoke my authorisation for {goods} and refuse the request.\n\n{approver}"
    opens: [if_no]
    closes: [if_yes]
  delegate:
    sender: "{approver.mailbox}"
    to: ["{asker.email}"]
    cc: ["{owner.email}"]
    thread: referral
    subject: [Passing this along, A better judge, Not for me to say, Referred]
    body:
      - "{asker.first}, I've asked {deputy} to decide on {goods} for me. Their word counts as mine.\n\n{bye}"
      - "{goods.Also}: {deputy} will give the yes or no on my behalf."
      - "Hi {asker.first},\n\nI've read your request twice and mainly learned how little I know about {goods.also}. It would be unfair to toss a coin, so I am handing this one decision to {deputy}, and I'll stand by whatever comes of it. That isn't a hint in either direction. I just prefer to be ignorant in private.\n\n{bye}"
      - "no verdict from me on {goods.also}, i've left it to {deputy.first} who has my full say on that"
      - "For the request concerning {goods} only, {deputy} is authorised to approve or refuse in my name.\n\n{approver}"
  deputy_approves:
    sender: "{deputy.mailbox}"
    to: ["{asker.email}"]
    cc: ["{owner.email}"]
    thread: ruling
    subject: [Where I've landed, Thumbs up, Read it through, My answer]
    body:
      - "{asker.first}, I've decided: we're getting {goods.also}.\n\n{bye}"
      - "{goods.Also}: approved."
      - "Hi {asker.first},\n\nI took your request home, which tells you something about my evenings. I had two doubts, and by the end of the bus ride I'd answered both of them myself. So it's a yes to {goods}, with no strings attached. It was pleasant to be asked about something where the answer could make a person happy.\n\n{bye}"
      - "green light for {goods.also}, go and spend"
      - "Having reviewed the request for {goods}, I grant it as submitted.\n\n{deputy}"
    opens: [if_yes]
  cheer:
    sender: "{fan.mailbox}"
    to: ["{asker.email}"]
    cc: ["{owner.email}"]
    thread: cheer
    subject: [You have my vote, Looking good, Fingers crossed, In the bag surely]
    body:
      - "{asker.first}, I thoroughly approve of {goods.also}. If only it were my decision!\n\n{bye}"
      - "{goods.Name}: as good as approved, I reckon, though nobody has actually said so."
      - "Hi {asker.first},\n\nI saw your request for {goods} on the printer and read it, since it was there. It's excellent, and I can't imagine anyone saying no. I've been telling people that it's going through, on no authority whatever, in the hope of creating a mood. Our end of the corridor is solidly behind you.\n\n{bye}"
      - "heard third hand that {goods.also} might get the nod. nothing official"
      - "For what a bystander's opinion is worth, I say yes to {goods.also}.\n\n{fan}"
  move:
    sender: "{asker.mailbox}"
    thread: timing
    subject: [Same fork but later, A kinder date, Only the date changes, Slight slippage]
    body:
      - "{hi}\n\nWhichever job falls to you from the decision on {goods.also}, you can have until {due.long} for it.\n\n{bye}"
      - "The either/or I sent you about {goods}: same terms, but the deadline is now {due.short}."
      - "{hi}\n\nYou'll remember that I hung two possible jobs for you on the fate of {goods.also}. It has dawned on me that my date allowed no time for you to unpack, so make it {due}, for either of them. Which one applies still follows the verdict, just as I set out. I'm told that I overcomplicate things, and I have a four-part rebuttal.\n\n{bye}"
      - "the job that hinges on {goods.also}, whichever one that is: by {due.us} is fine"
      - "I have put back to {due.long} the deadline for the work that I made conditional on {goods}. The conditions are unaltered.\n\n{asker}"
    sets: {due: second}
courses:
  approved: {messages: [ask, move, approve], why: "{approver.first} approved the purchase, so the first task applies, at its later date."}
  refused: {messages: [ask, cheer, refuse, move], why: "{approver.first} refused the purchase, so the other task applies, at its later date."}
  approved-by-deputy: {messages: [ask, delegate, deputy_approves], why: "{deputy.first} was named to decide, and approved the purchase."}
  reversed: {messages: [ask, approve, move, reverse], why: "{approver.first} turned a yes into a no, so only the other task applies."}
  undecided: {messages: [ask, delegate, cheer], why: "{deputy.first} has not decided and {fan.first} has no say, so neither task applies yet."}
