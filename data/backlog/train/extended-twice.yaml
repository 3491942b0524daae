skills: [moved_deadline, authority, answered_elsewhere, done_or_withdrawn]
slots:
  asker: colleague()
  other: colleague()
  curious: colleague()
  work: job()
  first: workday(1, 5)
  gift, top_up: (pick(2, 3, 4, 6), pick(2, 3, 4, 7))
  once: first.workdays(gift)
  twice: once.workdays(top_up)
  miscounted: first.workdays(top_up)
  due: first
items:
  work: {job: work, due: due}
facts:
  due:
    question: the deadline for {work}
    value: "{due}"
    decoys: ["{first}", "{once}", "{twice}", "{miscounted}"]
    say: My deadline for that is {due.long}.
messages:
  ask:
    sender: "{asker.mailbox}"
    subject: ["{work.subject}", "{work.subject} and its deadline", "Coming your way: {work.name}", "Sorry about the timing: {work.name}"]
    body:
      - "{hi}\n\nI need you to {work.do} by {due.long}. I realise that's tight.\n\n{bye}"
      - "Could you {work.do}? Deadline {due.short}."
      - "{hi}\n\nThe timetable I've been given was drawn up by someone who has never heard of annual leave. According to it you are to {work.do} by {due}, and so that's what I am asking. I've made my feelings known to the author. In other news, the good stapler has turned up, and nobody is saying where it was.\n\n{bye}"
      - "landing {work.also} on you, sorry. pls {work.do} by {due.us}"
      - "{hi}\n\nMy schedule has one entry against your name, which is to {work.do}. It falls due on {due.long}.\n\n{bye}"
    opens: [work]
  more:
    sender: "{asker.mailbox}"
    thread: grace
    subject: [Won you some time, A little grace, Stretching it, Small mercy]
    body:
      - "{hi}\n\nYou can have another {gift} working days for {work.also}, on top of the date I gave you.\n\n{bye}"
      - "{work.Also}: add {gift} working days to the deadline."
      - "{hi}\n\nI went upstairs prepared for a fight and was given a biscuit, which threw me. I asked for a fortnight and didn't get it, but your deadline for {work.also} is now {gift} working days later than it was. I haven't a calendar in front of me, so I'll leave the counting to you. I gather the trick is to look tired and say nothing.\n\n{bye}"
      - "got you another {gift} working days on {work.also}, counting from the old deadline"
      - "I am extending the deadline for {work.also} by {gift} working days.\n\n{asker}"
    sets: {due: once}
  more_again:
    sender: "{asker.mailbox}"
    thread: further
    subject: [And a bit more, Slipping again, The gift that keeps giving, Further slack]
    body:
      - "{hi}\n\nTake another {top_up} working days for {work.name}, over and above the extension you already have.\n\n{bye}"
      - "Second extension on {work.also}: {top_up} more working days, added to the first."
      - "{hi}\n\nAt this rate you'll think that I don't want it at all. I do, but the meeting where I meant to show off has been cancelled and there's no point in your hurrying. So the deadline for {work.also}, as already extended, slides by a further {top_up} working days. I shall use the time to think of other ways to be a nuisance.\n\n{bye}"
      - "{work.also} again: another {top_up} working days on top of the last lot"
      - "{hi}\n\nWherever my last extension left the date for {work.name}, it is now {top_up} working days later than that.\n\n{bye}"
    sets: {due: twice}
  names:
    sender: "{asker.mailbox}"
    thread: proxy
    subject: [Who to listen to, Sharing the reins, A second voice, Keeper of the calendar]
    body:
      - "{hi}\n\nOn the timing of {work.also}, {other} speaks for me from now on.\n\n{bye}"
      - "If {other} changes your date for {work.name}, take it as coming from me."
      - "{hi}\n\nI keep finding that I'm only relaying what {other} tells me, and adding errors on the way. To cut out the middle, I've given {other.first} the right to move your deadline for {work.also} without asking me. That goes for this one piece of work and no other. The date stays where I left it unless you hear differently.\n\n{bye}"
      - "fyi {other.first} can set dates on {work.also} for me, has my say-so"
      - "I have authorised {other} to vary the deadline for {work.name} on my behalf.\n\n{asker}"
  other_extends:
    sender: "{other.mailbox}"
    thread: proxy-date
    subject: [More room, Topping it up, Looked at the calendar, Extra days]
    body:
      - "{hi}\n\nHave another {top_up} working days for {work.also}, on top of the extension {asker.first} gave you.\n\n{bye}"
      - "{work.Name}: I'm adding {top_up} working days to the extended deadline."
      - "{hi}\n\nI laid all the dates out on the floor, which is the only way I can see them, and it's plain that nobody could use your part so soon. I'm therefore moving {work.also} on by a further {top_up} working days from where {asker.first}'s extension put it. I have since been asked to pick up the dates, as people were treading on them.\n\n{bye}"
      - "another {top_up} working days for you on {work.also}, in addition to the ones you've had"
      - "The once-extended deadline for {work.name} is extended again, by {top_up} working days.\n\n{other}"
    sets: {due: twice}
  other_presumes:
    sender: "{other.mailbox}"
    thread: presume
    subject: [Go easy on yourself, Some extra days, Nobody will notice, Friendly advice]
    body:
      - "{hi}\n\nTake another {top_up} working days for {work.also}, I say. It's {asker.first}'s request and I haven't asked, but who's counting.\n\n{bye}"
      - "{work.Name}: I'd add {top_up} more working days to the extension, if I had any say in it."
      - "{hi}\n\nI hear that {asker.first} has already stretched the date for {work.also} once, and in my experience what stretches once will stretch again. So help yourself to another {top_up} working days. I'm not involved, and {asker.first} knows nothing of this note, but I have always been generous with other people's time.\n\n{bye}"
      - "bet you could get away with another {top_up} working days on {work.also}. not that {asker.first} has said so"
      - "{hi}\n\nA further {top_up} working days on {work.name} would suit my team nicely. I suggested it to {asker.first}, and have had no answer.\n\n{bye}"
  drop:
    sender: "{asker.mailbox}"
    thread: never
    subject: [The ultimate extension, Putting it out of its misery, Let's not, Calling it a day]
    body:
      - "{hi}\n\nNo more extensions on {work.also}, because I no longer need that from you at all.\n\n{bye}"
      - "{work.Also}: did that myself in the end. Nothing for you."
      - "{hi}\n\nIt struck me that when a thing can be put off and nobody notices, there's a lesson in it. I asked around, and not one person is waiting for {work.also}. So I'm taking my request back altogether, and you may spend the days I won for you however you please. I feel lighter already, and hope that you do.\n\n{bye}"
      - "forget {work.also}, it's gone away for good"
      - "Rather than defer {work.also} again, I have struck it from the plan.\n\n{asker}"
    closes: [work]
  when:
    sender: "{curious.mailbox}"
    thread: downstream
    subject: [Planning around you, Next in the chain, Date for my chart, Lost count]
    body:
      - "{hi}\n\nWhat date is your deadline for {work.also} now? My bit comes after yours.\n\n{bye}"
      - "By what date do you have to {work.do}, as things stand?"
      - "{hi}\n\nI'm trying to plan my month, and everything in it seems to be standing on something else. I'd heard that the timing of {work.also} had shifted, but my informant dealt only in rough shapes. What is the actual date you're now held to? I'll write it in pencil, having been caught out before.\n\n{bye}"
      - "what's the current due date on {work.also}? an actual date pls"
      - "{hi}\n\nI believe that {asker.first} has revised your deadline for {work.name}. On which date does it now fall?\n\n{bye}"
    asks: [due]
  unask:
    sender: "{curious.mailbox}"
    thread: unask
    subject: [Replanned without you, Needn't have asked, Chart finished, As you were]
    body:
      - "{hi}\n\nI've rearranged my work, and no longer need your date for {work.name}.\n\n{bye}"
      - "Skip my question about {work.also}. It makes no difference to me now."
      - "{hi}\n\nAfter writing to you I stared at my plan for a while and saw that I'd drawn an arrow the wrong way round. Nothing of mine depends on {work.also}, and never did, so there is no need to tell me the date. I'd be grateful if this didn't go any further, as I have been rather grand about that plan.\n\n{bye}"
      - "don't worry about giving me a date for {work.also}, sorted another way"
      - "My enquiry about the deadline for {work.name} is withdrawn, with thanks.\n\n{curious}"
    settles: [when]
courses:
  twice: {messages: [ask, more, when, more_again], why: "{asker.first} gave {gift} more working days, then another {top_up}."}
  second-by-proxy: {messages: [ask, more, names, other_extends, when], why: "{asker.first} gave {gift} more working days, and named {other.first}, who added {top_up}."}
  second-without-a-say: {messages: [ask, more, other_presumes, when], why: "Only {asker.first}'s {gift} working days count; {other.first} has no say."}
  twice-then-dropped: {messages: [ask, more, more_again, drop], why: "{asker.first} extended the task twice, then closed it."}
  dropped-and-unasked: {messages: [ask, more, when, drop, unask], why: "{asker.first} closed the task, and {curious.first} withdrew the question."}
