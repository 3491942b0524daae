skills: [policy_change, conditional, authority, answered_elsewhere]
slots:
  host: colleague()
  buyer: colleague()
  curious: colleague()
  gossip: colleague()
  party: event()
  goods: purchase()
  low: number(300, 550, 10)
  small: number(605, 795, 10)
  middle: number(850, 1100, 10)
  large: number(1205, 1495, 10)
  high: number(1550, 1900, 10)
  huge: number(2105, 2495, 10)
  cap: middle
  amount: large
  first: workday(1, 5)
  second: first.workdays(pick(2, 3, 4))
  due: first
items:
  approve: {task: "Approve {goods} for {party}", does: approve, about: ["{goods.about}|{party.about}"], due: due}
facts:
  cap:
    question: the most that the owner may approve for {party}
    value: "{cap}"
    decoys: ["{low}", "{middle}", "{high}"]
    say: I can approve up to GBP {cap:,} a purchase.
messages:
  rule:
    sender: "{host.mailbox}"
    cc: ["{boss.email}"]
    subject: ["{party.subject}: who approves what", "Spending on {party}", "{party.subject} purse strings", "Ground rules for {party}"]
    body:
      - "{hi}\n\nI'm running {party} and its budget. Any purchase for it of up to GBP {cap:,} is yours to approve; anything dearer is {boss.first}'s alone. There's nothing to do until someone asks.\n\n{bye}"
      - "My rule as organiser of {party}, per purchase:\n\nUp to £{cap:,}: {owner.first} approves.\nOver that: {boss.first} approves, and {owner.first} isn't involved.\n\nNo requests so far."
      - "{hi}\n\nSince {party.also} and the money for it have been put in my charge, I thought I'd settle one thing before the shopping starts. You approve any single purchase that costs £{cap:,} or less, and above that it bypasses you and goes to {boss.first}. People will write to you both, so nothing needs passing on. This is only for information; last time we had no rule and ended up with two of everything.\n\n{bye}"
      - "just so you know, i'm in charge of {party} and i've set your sign-off limit for it at {cap:,} pounds a purchase. bigger ones are {boss.first}'s, not yours"
      - "{hi}\n\nAs budget holder and organiser for {party}, I have set a cap of GBP {cap:,} on each purchase that you approve. Requests above the cap are dealt with solely by {boss}. None has yet been made.\n\n{bye}"
  raise:
    sender: "{host.mailbox}"
    cc: ["{boss.email}"]
    thread: cap
    subject: [Redrawing the line, Trusting you with more, Fewer things upstairs, A tweak to my rule]
    body:
      - "{hi}\n\nFor {party.also}, you can now approve purchases of up to GBP {cap:,}.\n\n{bye}"
      - "{party.Also}: the line between you and {boss.first} moves up to £{cap:,}."
      - "{hi}\n\nI have been pricing things up for {party.also}, and it appears that my idea of what things cost dates from childhood. On the old figure nearly everything would have gone to {boss.first}, so from now on your ceiling is £{cap:,} a purchase. The arrangement is otherwise as I described it. I'm off to lie down in a darkened room with a catalogue.\n\n{bye}"
      - "bumped your limit for {party.also} to {cap:,} pounds, as of now"
      - "With immediate effect I am raising the cap on your approvals for {party.also} to GBP {cap:,}.\n\n{host}"
    sets: {cap: high}
  lower:
    sender: "{host.mailbox}"
    cc: ["{boss.email}"]
    thread: cap
    subject: [Moving the line, Tightening up, Nothing personal, An amendment to my rule]
    body:
      - "{hi}\n\nFor {party.also}, your approvals now stop at GBP {cap:,} a purchase.\n\n{bye}"
      - "{party.Also}: the line between you and {boss.first} comes down to £{cap:,}."
      - "{hi}\n\nSome money that I was counting on for {party.also} has been cancelled, though we're going ahead regardless. It does mean more eyes on the spending, so from now on anything over £{cap:,} is {boss.first}'s to approve and not yours. It's no reflection on you, as you haven't yet had the chance to approve so much as a paper clip.\n\n{bye}"
      - "had to cut your limit for {party.also} to {cap:,} pounds, as of now"
      - "With immediate effect I am reducing the cap on your approvals for {party.also} to GBP {cap:,}.\n\n{host}"
    sets: {cap: low}
  rumour:
    sender: "{gossip.mailbox}"
    thread: whisper
    subject: [More power to you, Heard a number, If I ran things, Overheard]
    body:
      - "{hi}\n\nI'd expect your limit for {party.also} to go up to GBP {high:,}. {host.first} hasn't said so, it just seems sensible.\n\n{bye}"
      - "Canteen talk has your cap for {party} at £{high:,}. Source unknown."
      - "{hi}\n\nA few of us were putting the world right over sandwiches and got on to {party.also}. We agreed unanimously that you should be able to approve up to £{high:,}, and I'm treating that as settled. The one flaw is that {host.first}, who makes the rule, was eating elsewhere and has not been told.\n\n{bye}"
      - "if i were you i'd just sign anything under {high:,} for {party.also}. not my budget, of course"
      - "{hi}\n\nI have proposed to {host.first} that your cap for {party} be raised to GBP {high:,}. There has been no response.\n\n{bye}"
  # The three requests share their wordings, so that only the cap tells whose each one is.
  large_within_cap:
    sender: "{buyer.mailbox}"
    to: &both ["{owner.email}", "{boss.email}"]
    thread: request
    subject: &request_subjects ["{goods.subject}: approval", "Sign-off wanted for {goods}", For one of you two, Permission to spend, A purchase to approve]
    body: &request_bodies
      - "Hello both,\n\nI want to buy {goods} for {party}, at GBP {amount:,}. Whichever of you it falls to under {host.first}'s rule, please approve it by {due.long}.\n\n{bye}"
      - "{goods.Name}, for {party.also}: £{amount:,}. Needs approving by {due.short}, by the one of you whose band that is."
      - "Dear both,\n\nI've been told that there is a rule about who approves spending on {party}, but not what it says, so you're each getting this and the wrong one can ignore it. The purchase is {goods}, the price is £{amount:,}, and the right one of you needs to approve it by {due}. I haggled, and came away with the same price and a free calendar.\n\n{bye}"
      - "need {goods} approved for {party}, {amount:,} pounds, by {due.us}. only by whoever covers that amount, other one can ignore"
      - "Purchase request\nFor: {party}\nItem: {goods}\nCost: GBP {amount:,}\nApprover: as set by {host.first}'s cap\nApprove by: {due.long}"
      - "{owner.first}, {boss.first},\n\nWe can't do {party.also} without {goods}, and the best price is £{amount:,}. Could whichever of you has that size of spend approve it by {due.long}?\n\n{bye}"
    opens: [approve]
  large_over_cap:
    sender: "{buyer.mailbox}"
    to: *both
    thread: request
    subject: *request_subjects
    body: *request_bodies
  small_over_cap:
    sender: "{buyer.mailbox}"
    to: *both
    thread: request
    subject: *request_subjects
    body: *request_bodies
    sets: {amount: small}
  dearer:
    sender: "{buyer.mailbox}"
    to: *both
    thread: price
    subject: [Forgot the extras, New figure, Read the small print, It never goes down]
    body:
      - "Both,\n\nThe price of {goods.also} has gone up to GBP {amount:,}. My request is for that sum now, and goes to whoever covers it.\n\n{bye}"
      - "Make that £{amount:,} for {goods.also}. Same date, same rule about who approves."
      - "Dear both,\n\nI now know why the shop was so friendly. The figure I sent you left out tax, carriage and something described only as handling, and the true cost of {goods.also} is £{amount:,}. It's still one purchase, to be approved by whichever of you that amount belongs to. I have asked what gets handled, and by whom, and await the answer with interest.\n\n{bye}"
      - "oops, {goods.also} will be {amount:,} pounds, not what i said. approver goes by the new figure"
      - "Please read my request for {goods.also} as being for GBP {amount:,}, with the approver determined accordingly.\n\n{buyer}"
    sets: {amount: huge}
    closes: [approve]
  held:
    sender: "{buyer.mailbox}"
    to: *both
    thread: held
    subject: [Price held, The shop can wait, Less urgent than I thought, Longer to decide]
    body:
      - "Both,\n\nThe shop will hold its price for {goods.also}, so the approval can wait until {due.long}.\n\n{bye}"
      - "{goods.Also}: same cost, but approve by {due.short} now."
      - "Dear both,\n\nThe offer that was ending so very soon turns out to be one of those that is always ending. That means whichever of you is approving {goods.also} has until {due}, and the amount is just as I gave it. I feel a little foolish for having been hurried by a countdown on a website, but it did have flames on it.\n\n{bye}"
      - "approval for {goods.also} not needed till {due.us} after all"
      - "I have moved the date by which I need approval for {goods.also} to {due.long}.\n\n{buyer}"
    sets: {due: second}
  limit:
    sender: "{curious.mailbox}"
    thread: limit
    subject: [Before I go shopping, Where's the line?, Your ceiling, Checking a threshold]
    body:
      - "{hi}\n\nWhat's the most you can approve for a single purchase for {party}?\n\n{bye}"
      - "How high does your sign-off go on {party.also}, in pounds?"
      - "{hi}\n\nI'm writing a short crib for the people helping with {party.also}, in the hope that they'll stop asking me things. It has a gap in it where a number should be. Up to what amount does a purchase come to you for approval? I've been given different figures by different people, all of them with complete confidence.\n\n{bye}"
      - "what's your spending cap for {party} at the moment?"
      - "{hi}\n\nAt what figure has {host.first} set your approval limit for {party.also}?\n\n{bye}"
    asks: [cap]
  told:
    sender: "{host.mailbox}"
    to: ["{curious.email}"]
    cc: ["{owner.email}"]
    thread: told
    subject: [From the horse's mouth, The number you wanted, Answering in their place, That threshold]
    body:
      - "{curious.first}, you asked what {owner.first} can approve for {party}. It's up to GBP {cap:,}.\n\n{bye}"
      - "{party.Also}: {owner.first}'s cap is £{cap:,}. Hope that fills the gap."
      - "Hi {curious.first},\n\nI'm told that you sent a question to {owner.first} when I was sitting four desks away, and I'm trying not to be hurt. The limit for {party} is £{cap:,} a purchase. I made the rule, so you may quote me, and I'm copying {owner.first} to save a second answer.\n\n{bye}"
      - "{curious.first} - {cap:,} pounds is how far {owner.first} can go on {party.also}"
      - "In reply to your enquiry to {owner.first}: the approval limit for {party} stands at GBP {cap:,}.\n\n{host}"
    settles: [limit]
courses:
  raised: {messages: [rule, limit, raise, large_within_cap, held], why: "The raised cap makes the approval the owner's, and {buyer.first} moved its date."}
  raised-and-told: {messages: [rule, raise, limit, large_within_cap, told], why: "The raised cap makes the approval the owner's; {host.first} has answered {curious.first}."}
  lowered: {messages: [rule, limit, lower, small_over_cap], why: "The lowered cap makes the approval {boss.first}'s."}
  not-raised: {messages: [rule, rumour, large_over_cap, limit], why: "{gossip.first} cannot raise the cap, so the approval is {boss.first}'s."}
  outgrew-the-cap: {messages: [rule, raise, large_within_cap, dearer], why: "The price rose above even the raised cap, so the approval is {boss.first}'s."}
