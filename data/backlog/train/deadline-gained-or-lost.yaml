skills: [moved_deadline, authority, dependency]
slots:
  asker: colleague()
  deputy: colleague()
  organiser: colleague()
  work: job()
  occasion: event()
  first: workday(1, 8)
  held: workday(6, 14)
  lead: pick(2, 3, 4)
  due: None
items:
  work: {job: work, due: due}
messages:
  ask:
    sender: "{asker.mailbox}"
    subject: &subjects ["{work.subject}", "Yours, I think: {work}", "{work.subject} - a favour", "Adding {work} to your list", "About {work}"]
    body:
      - "{hi}\n\nCould you {work.do}, please.\n\n{bye}"
      - "one for you: {work.do}. ta"
      - "{hi}\n\nI hope you're somewhere with a view and not reading this. We were sharing out the odd jobs over tea, and since you have a better eye for these things than the rest of us, I'd like you to {work.do}. I drew something far duller, if that's any comfort. The place is much as you left it, only with fewer biscuits.\n\n{bye}"
      - "Dear {owner.first},\n\nI should be grateful if you would {work.do}.\n\n{asker}"
      - "I'm handing you {work.also}: please {work.do} for me.\n\n{bye}"
    opens: [work]
  ask_dated:
    sender: "{asker.mailbox}"
    subject: *subjects
    body:
      - "{hi}\n\nCould you {work.do} by {due.long}, please.\n\n{bye}"
      - "one for you: {work.do}, by {due.short}. ta"
      - "{hi}\n\nI hope the weather is behaving wherever you are. I went round everybody looking for a safe pair of hands and kept being pointed at your empty chair, so please {work.do}, with {due} as the deadline. I'd have a go myself, but we both remember how that went last time, and so does everybody else.\n\n{bye}"
      - "Dear {owner.first},\n\nI should be grateful if you would {work.do} on or before {due.long}.\n\n{asker}"
      - "I'm handing you {work.also}: please {work.do} by {due.us}.\n\n{bye}"
    sets: {due: first}
    opens: [work]
  tie:
    sender: "{asker.mailbox}"
    thread: purpose
    subject: [What it's for, Some context I left out, The missing half of my note, Why I asked, Joining the dots]
    body:
      - "{hi}\n\nI should have said that I want {work.also} purely for {occasion}, which {organiser.first} runs. Your deadline is {lead} working days before it.\n\n{bye}"
      - "forgot to say: {work.also} = only for {occasion}, due {lead} working days ahead of it. {organiser.first} is running that and picks the day"
      - "{hi}\n\nIt struck me in the supermarket that I gave you a job with no explanation at all. The one and only reason for {work.also} is {occasion}, so I need your part finished {lead} working days beforehand. {organiser} is in charge of the day itself and of when it falls. I then forgot the milk, so you can see how my mind is working.\n\n{bye}"
      - "Dear {owner.first},\n\nI am now attaching a deadline to {work.also}: {lead} working days before {occasion}, which is its sole purpose. {organiser} is the organiser.\n\n{asker}"
      - "{organiser.first} is running {occasion}, and I need {work.also} for that and nothing else. Count back {lead} working days from it and you have your due date.\n\n{bye}"
  fixed:
    sender: "{organiser.mailbox}"
    to: ["all@{company.domain}"]
    thread: day
    subject: [We have a date, Settled at last, For general information, The diaries have aligned, Calendar news]
    body:
      - "All,\n\nI've fixed {occasion.also} for {held.long}. This is just so you know.\n\n{bye}"
      - "{occasion.also}: {held.short}. finally!"
      - "Hello everyone,\n\nAfter three polls, two cancelled calls and a conversation in the car park that I would rather forget, I have found a day that nobody actively hates. {occasion.Also} will be on {held}. Those involved have heard from me separately, and everyone else may simply admire the achievement.\n\n{bye}"
      - "Colleagues are advised that {occasion.also} will take place on {held.long}.\n\n{organiser}"
      - "Several people have stopped me to ask when I'm holding {occasion.also}. It's {held.us}, and that's firm.\n\n{bye}"
    sets: {due: held.workdays(-lead)}
  called_off:
    sender: "{organiser.mailbox}"
    to: ["all@{company.domain}"]
    thread: "off"
    subject: [With regret, It wasn't to be, A decision, Unwelcome news, After some thought]
    body:
      - "All,\n\n{occasion.Also} will not be going ahead, on that day or any other. Sorry.\n\n{bye}"
      - "pulling the plug on {occasion.also}. no replacement planned"
      - "Hello everyone,\n\nThank you for all the encouragement, and for the suggestions, some of which were even printable. I have looked at the numbers from every side and decided that we won't hold {occasion.also} at all. It is a pity, but better to say so plainly than let it limp along. I shall be consoling myself with cake.\n\n{bye}"
      - "Colleagues are advised that I have abandoned {occasion.also}. It will not be rearranged.\n\n{organiser}"
      - "Too many of the people who matter dropped out, so I've scrapped {occasion.also} for good.\n\n{bye}"
    closes: [work]
  name_deputy:
    sender: "{asker.mailbox}"
    thread: who
    subject: [Who decides, A second name, Fewer cooks, So you know who's who, Sharing the load]
    body:
      - "{hi}\n\nOn {work.also}, {deputy} speaks for me from now on, dates and all.\n\n{bye}"
      - "whatever {deputy.first} tells you about {work.also}, treat as coming from me"
      - "{hi}\n\nI bumped into {organiser.first} and {deputy.first} on the stairs, and both had opinions, as ever. The upshot is that {deputy.first} is closer to {work.also} than I am, and has my authority to change anything about that request. The work itself stays with you. We then blocked the stairs for ten minutes discussing holidays.\n\n{bye}"
      - "Dear {owner.first},\n\nI have authorised {deputy} to take decisions on my behalf about what I asked of you on {work.also}, including its timing.\n\n{asker}"
      - "{organiser.first} offered, but I've picked {deputy.first} to call the shots for me on {work.also}. You're still the one doing it.\n\n{bye}"
  lift:
    sender: "{deputy.mailbox}"
    thread: clock
    subject: &relief [Stopping the clock, In your own time, Pressure off, No hurry, Rubbing out a date]
    body:
      - "{hi}\n\nI'm taking the deadline off {work}. It's still to be done, but there's no date on it.\n\n{bye}"
      - "{asker.first}'s request re {work} - still wanted, but I say no deadline now"
      - "{hi}\n\nI spent the morning with a ruler and a red pen, going through dates that people seem to have plucked from the air. The one {asker.first} gave you for {work} is among my casualties: the job stays with you, but I am making it open-ended. It was the most fun I've had in weeks, which says something about my weeks.\n\n{bye}"
      - "Dear {owner.first},\n\nI have decided that no due date need apply to {asker.first}'s request about {work}. The request itself stands.\n\n{deputy}"
      - "Consider the date cancelled on the job {asker.first} gave you, {work}. Only the date, mind, and I'm not setting another.\n\n{bye}"
    sets: {due: None}
  lift_without_a_say:
    sender: "{organiser.mailbox}"
    thread: clock
    subject: *relief
    body:
      - "{hi}\n\nI'd take the deadline off {work}, myself. Still to be done, but with no date on it.\n\n{bye}"
      - "{asker.first}'s request re {work} - still wanted, but I say no deadline needed"
      - "{hi}\n\nI have never believed in dates for the sake of dates, and I said as much to anyone who would listen at lunch. As far as I'm concerned, what {asker.first} asked of you on {work} can be open-ended. Nobody argued, though that may have been because their mouths were full.\n\n{bye}"
      - "Dear {owner.first},\n\nIn my judgement no due date need apply to {asker.first}'s request about {work}, and I am treating it as having none.\n\n{organiser}"
      - "I've crossed out the date for {work} on my copy of {asker.first}'s list. Whenever suits you is fine by me.\n\n{bye}"
  pin:
    sender: "{deputy.mailbox}"
    thread: clock
    subject: [Putting a date on it, Starting the clock, No longer open-ended, A line in the diary, Firming up]
    body:
      - "{hi}\n\nThere was no date on {work}, so I'm setting one: {due.long}.\n\n{bye}"
      - "{work} - let's have that by {due.short} pls"
      - "{hi}\n\nIn my experience a job without a date is like a jar at the back of the fridge, in that everyone means to get to it. So I am giving {work} a deadline of {due}. Nothing else about it is different. On the subject of fridges, the less said the better.\n\n{bye}"
      - "Dear {owner.first},\n\nPlease note that {asker.first}'s request about {work} now falls due on {due.long}.\n\n{deputy}"
      - "People have started asking after {work}, so {due.us} is your cut-off.\n\n{bye}"
    sets: {due: first}
  drop:
    sender: "{deputy.mailbox}"
    thread: end
    subject: [Second thoughts, Pruning, A shorter list, Not worth the candle, Having looked properly]
    body:
      - "{hi}\n\nHaving looked into {work.also} properly, I don't think we need anything from you there. I'm calling it off.\n\n{bye}"
      - "never mind {work.also}, we're managing without"
      - "{hi}\n\nI know I have only just been chivvying you, so you are entitled to roll your eyes. It turns out that the reason for {work.also} went away some time ago and nobody thought to mention it, so that job is off your list. I found this out by accident, while looking for something else, which is how I find out most things.\n\n{bye}"
      - "Dear {owner.first},\n\nOn {asker.first}'s behalf, I withdraw the request concerning {work.also}.\n\n{deputy}"
      - "So much for my deadline: I ended up dealing with {work.also} myself, and it's all finished.\n\n{bye}"
    closes: [work]
courses:
  gained: {messages: [ask, tie, fixed], why: "{asker.first} tied the task to {occasion}, which {organiser.first} then gave a date."}
  gained-then-moot: {messages: [ask, tie, fixed, called_off], why: "The task was only for {occasion}, which is off."}
  gained-then-dropped: {messages: [ask, name_deputy, pin, drop], why: "{deputy.first}, who speaks for {asker.first}, set a date and then ended the task."}
  lost: {messages: [ask_dated, name_deputy, lift], why: "{deputy.first}, who speaks for {asker.first}, took the deadline off."}
  kept: {messages: [ask_dated, name_deputy, lift_without_a_say], why: "{asker.first} named {deputy.first}; {organiser.first} has no say in the deadline."}
