skills: [dependency, moved_deadline, corrected_fact, authority, handover]
slots:
  party: event()
  organiser: colleague()
  keeper: colleague()
  helper: colleague()
  asker: colleague()
  a: job()
  b: job()
  c: job()
  first_day: workday(38, 45)
  day: first_day
  # In working days: a and b fall before the event, and c after it.
  a_gap, b_gap: shuffled(pick(2, 3, 4), pick(6, 7, 8))
  c_gap: pick(2, 3, 4)
  opening: number(520, 880)
  pot: opening
  rate: pick(6, 7, 8, 9)
  spend: pick(24, 37, 46, 58, 63)
  gift: pick(25, 30, 45, 55, 70)
  # A real step and its void twin fill the same wordings from these.
  x: a
  n: "2"
  amount: "0"
  meddler: helper
items:
  a: {job: a, due: day.workdays(-a_gap)}
  b: {job: b, due: day.workdays(-b_gap)}
  c: {job: c, due: day.workdays(c_gap)}
facts:
  pot:
    question: the balance of the kitty for {party}
    value: "{pot}"
    decoys: ["{opening}"]
    say: The kitty stands at GBP {pot:,}.
  day:
    question: the date of {party}
    value: "{day}"
    decoys: ["{first_day}"]
    say: It is now on {day.long}.
messages:
  plan:
    sender: "{organiser.mailbox}"
    subject: ["{party.subject}: three jobs around it", "Dates that hang on {party}", "{party.subject}, before and after", "Your jobs and {party}", "{party.subject} - the plan"]
    body:
      - |
        {hi}

        I'm running {party}, at present on {day.long}, and I need three jobs fitted around it:

        - {a.do}, {a_gap} working days before it
        - {b.do}, {b_gap} working days before it
        - {c.do}, {c_gap} working days after it

        The deadlines follow the event whenever it moves. Only I can move it or change those gaps, whatever anyone else announces. {helper} may take a job off you and may hand it back; my changes apply to it all the while, and never return it to you by themselves. The kitty is entirely {keeper}'s affair, and I have no say in it.

        {bye}
      - |
        {hi}

        My life now revolves around {party}, which I'm organising for {day.long}, and I'm afraid some of yours must too. Please {a.do} by {a_gap} working days before the day, {b.do} by {b_gap} working days before it, and {c.do} by {c_gap} working days after it.

        Always count from wherever the event has got to. People will tell you very firmly that it has moved, but the date and the three gaps change only when I say so. {helper} has offered to take jobs over now and then. Such a job is off your list until {helper.first} returns it, though its deadline goes on changing just the same. {keeper} alone keeps the kitty, so ignore anyone else's sums, mine included.

        {bye}
      - |
        Event: {party}, {day.long}
        Run by: {organiser}, who alone can change its date or the gaps below
        Kitty: {keeper}, and nobody else

        Your jobs, with deadlines that move with the event:
        {a_gap} working days before: {a.do}
        {b_gap} working days before: {b.do}
        {c_gap} working days after: {c.do}

        {helper} may take over any of them and hand it back. Changes made in the meantime still count, but only a hand-back makes the job yours again.
      - |
        i'm in charge of {party}, currently {day.short}. pls {a.do} (due {a_gap} working days before it), {b.do} (due {b_gap} working days before it) and {c.do} (due {c_gap} working days after it)

        if the event moves, all three move. only my word changes the date or the gaps. only {keeper}'s word changes the kitty

        {helper} might take one off you. it's then not yours unless handed back, but its deadline keeps following my changes
      - |
        {hi}

        Could you {a.do}, {b.do} and {c.do}? I am timing them by {party}, which I run and have set for {day.us}. The first is due {a_gap} working days before the event, the second {b_gap} working days before it, and the third {c_gap} working days after it, and they stay tied to it through every move.

        Nobody but me can alter the date or those gaps, and nobody but {keeper} can make an entry in the kitty. If {helper} takes one of the jobs, it leaves your list until {helper.first} gives it back, and it comes back with every change that I have made meanwhile.

        {bye}
    opens: [a, b, c]
  book:
    sender: "{keeper.mailbox}"
    thread: book
    subject: ["{party.subject}: the kitty", "Refreshment money for {party}", "{party.subject} - opening the book", "How the kitty for {party} works"]
    body:
      - |
        {hi}

        The refreshments kitty for {party} stands at £{pot}. That already includes the latest spend (£{spend}) and the latest donation (£{gift}). Subs are £{rate} a head for now; a rise applies only to those who pay after it.

        I'll mail you each entry, so that there's a second record. Only my entries, rises and corrections count: {organiser.first} and {helper.first} send round their own, which never reach the book. When I correct the latest spend or the latest donation, the new figure replaces the one standing for that entry, even if I've corrected it before. Subs are not donations. There's nothing for you to pay or do.

        {bye}
      - |
        Kitty for {party}, for information

        Balance: GBP {pot}
        Latest spend, already counted: GBP {spend}
        Latest donation, already counted: GBP {gift}
        Subs: GBP {rate} a head. Rises are not backdated, and subs are never classed as donations.

        The balance changes only through entries that I email. Entries, rises and corrections from anyone else are void. A correction overwrites the current figure for my most recent entry of that kind, and may itself be corrected.

        {keeper}
      - |
        {hi}

        I have been given a biscuit tin and a red notebook, and with them the kitty for {party}. There is £{pot} in it, after the most recent spend of £{spend} and the most recent donation of £{gift}. People also pay subs, a separate matter from donations, at £{rate} each until I raise it, and those who've paid never owe the difference.

        You're my witness, which takes no effort. Others like to write as though they had the notebook, but if it isn't from me it didn't happen. My handwriting being what it is, I shall sometimes correct my last spend or last donation, perhaps more than once, and then the new sum simply takes the place of the old.

        {bye}
      - |
        fyi the kitty for {party} is at £{pot}. last spend £{spend}, last donation £{gift}, both already in that figure. subs (not the same as donations) £{rate} a head, any rise is for later payers only

        only entries, rises and corrections mailed by me count, however official the others sound. a correction replaces whatever figure my latest spend or latest donation has by then, it isn't an extra entry
      - |
        {hi}

        As keeper of the kitty for {party}, I'll be copying my entries to you. We begin from GBP {pot}, which takes account of everything so far, including my last spend, GBP {spend}, and my last donation received, GBP {gift}. Subs are recorded apart from donations, at the rate in force when they are paid, now GBP {rate} a person.

        Disregard anything on the kitty from {organiser.first}, {helper.first} or anyone else. A correction from me substitutes a new amount in my latest entry of the kind named, however often that entry has been amended already.

        {bye}

  # Money.
  subs:
    sender: "{keeper.mailbox}"
    thread: new
    subject: &money_subjects [The tin, Red notebook, Pounds and pence, For the second record, Counting up, Petty matters, Jotting this down, Small change, Another line, Money note, Before I lose the slip, Sums, While I remember, Tally, In the book, Clink, Today's figures, Keeping it straight]
    body: &subs
      - "{hi}\n\n{n} more people have paid their subs into the kitty for {party.also}, at the current rate.\n\n{bye}"
      - "kitty for {party}: subs in from {n} people, going rate"
      - "{hi}\n\nI have discovered that if I stand by the kettle looking sad, people remember what they owe. This morning it brought in subs from {n} of them for {party.also}, each at the present rate and all now in the kitty. One tried to pay in foreign coins but thought better of it.\n\n{bye}"
      - "Entered in the kitty for {party.also}: {n} subscriptions at the rate now in force.\n\n{bye}"
      - "{hi}\n\nTwelve promised and {n} actually paid. So that's {n} lots of subs added for {party}, at today's rate.\n\n{bye}"
      - "The kitty for {party.also} is up by {n} people's subs, at whatever a head now costs."
      - "{hi}\n\nAn envelope has turned up with the right money, at the current rate, for {n} new payers. It's gone in the kitty for {party.also}.\n\n{bye}"
      - "{n} x current subs into the pot for {party.also}\n\nSent from my phone"
    draws: {n: "pick(3, 4, 5, 6, 7)"}
    sets: {pot: pot + n * rate}
  void_subs: {sender: "{meddler.mailbox}", thread: new, subject: *money_subjects, body: *subs, draws: {meddler: "pick(organiser, helper)", n: "pick(3, 4, 5, 6, 7)"}}
  rise:
    sender: "{keeper.mailbox}"
    thread: new
    subject: *money_subjects
    body: &rise
      - "{hi}\n\nSubs for {party.also} go up by £{n} a head from now on.\n\n{bye}"
      - "kitty for {party}: add £{n} to the per-head rate for anyone who hasn't paid yet"
      - "{hi}\n\nI went round the shop with a calculator and came out a changed person. The price of shortbread is a scandal. From this message, subs for {party.also} are £{n} a head more than they were, and the early payers may feel as smug as they like.\n\n{bye}"
      - "The subscription to the kitty for {party.also} is increased by GBP {n} a person, for future payments only.\n\n{bye}"
      - "{hi}\n\nNo money in or out this time. I'm only raising the subs for {party} by £{n} each.\n\n{bye}"
      - "Whatever a head cost for {party.also} until now, it's {n} pounds more for the next to pay."
      - "{hi}\n\nThere was talk of doubling the subs for {party.also}. I've settled on putting £{n} on top of the present rate instead.\n\n{bye}"
      - "subs up £{n} each for {party.also}, starting now\n\nSent from my phone"
    draws: {n: "pick(2, 3)"}
    sets: {rate: rate + n}
  void_rise: {sender: "{meddler.mailbox}", thread: new, subject: *money_subjects, body: *rise, draws: {meddler: "pick(organiser, helper)", n: "pick(2, 3)"}}
  donation:
    sender: "{keeper.mailbox}"
    thread: new
    subject: *money_subjects
    body: &donation
      - "{hi}\n\nA donation of £{amount} has gone into the kitty for {party.also}.\n\n{bye}"
      - "kitty for {party}: +£{amount}, donation"
      - "{hi}\n\nSomebody who wishes to be anonymous, and has told everyone so, stopped at my desk with a flourish. The result is a donation of £{amount} to the kitty for {party.also}, now entered. I have been asked not to make a fuss, twice, with some disappointment.\n\n{bye}"
      - "Received as a donation and entered in the kitty for {party.also}: GBP {amount}.\n\n{bye}"
      - "{hi}\n\nWe'd been led to hope for £150, but the donation for {party} turned out to be £{amount}. It's in the book.\n\n{bye}"
      - "The kitty for {party.also} is {amount} pounds better off, thanks to a donation from upstairs."
      - "{hi}\n\nA well-wisher's lunch was cancelled, and the £{amount} saved has been donated to the kitty for {party.also}. Duly added.\n\n{bye}"
      - "just put a £{amount} donation in the pot for {party.also}\n\nSent from my phone"
    draws: {amount: &round_sum "5 * pick(4, 5, 6, 7, 8, 9, 11, 12, 13, 15, 16)"}
    sets: {pot: pot + amount, gift: amount}
  void_donation: {sender: "{meddler.mailbox}", thread: new, subject: *money_subjects, body: *donation, draws: {meddler: "pick(organiser, helper)", amount: *round_sum}}
  spent:
    sender: "{keeper.mailbox}"
    thread: new
    subject: *money_subjects
    body: &spent
      - "{hi}\n\nSpent from the kitty for {party.also}: £{amount}, on tea and biscuits.\n\n{bye}"
      - "kitty for {party}: £{amount} out, napkins"
      - "{hi}\n\nI only went in for squash. But there was an offer on crisps, and another on those little cheese things, and I came to at the till having spent £{amount} of the kitty for {party.also}. It's entered. The boot of my car now rustles when I brake.\n\n{bye}"
      - "A spend of GBP {amount} on bottled water is entered against the kitty for {party.also}.\n\n{bye}"
      - "{hi}\n\nThe baker wanted £110 and took £{amount}, which is the latest spend out of the kitty for {party}.\n\n{bye}"
      - "The kitty for {party.also} is {amount} pounds lighter: I've spent that on juice."
      - "{hi}\n\nOne receipt, for paper plates, £{amount}. That's gone down as a spend from the money for {party.also}.\n\n{bye}"
      - "spent £{amount} from the pot for {party.also}, sweets mostly\n\nSent from my phone"
    draws: {amount: &odd_sum "10 * pick(2, 3, 4, 5, 6, 7, 8) + pick(1, 2, 3, 4, 6, 7, 8, 9)"}
    sets: {pot: pot - amount, spend: amount}
  void_spent: {sender: "{meddler.mailbox}", thread: new, subject: *money_subjects, body: *spent, draws: {meddler: "pick(organiser, helper)", amount: *odd_sum}}
  fix_spend:
    sender: "{keeper.mailbox}"
    thread: new
    subject: *money_subjects
    body: &fix_spend
      - "{hi}\n\nCorrection: the latest spend from the kitty for {party.also} should read £{amount}.\n\n{bye}"
      - "kitty for {party}: last spend was really £{amount}, book amended"
      - "{hi}\n\nThe receipt has been through the wash, but under a strong lamp it gave up its secret. The most recent spend for {party.also} was £{amount}, and not what the book said, so I've written that over it. The trousers came out beautifully.\n\n{bye}"
      - "In the kitty for {party.also}, the amount of the last spend is amended to GBP {amount}. No new spend has been made.\n\n{bye}"
      - "{hi}\n\nI had the wrong till slip. Rub out the figure for the newest spend on {party}; in its place goes £{amount}.\n\n{bye}"
      - "Whatever stands as the last spend from the kitty for {party.also}, the true sum is {amount} pounds."
      - "{hi}\n\nThe donations for {party.also} need no change this time, but the latest spend does. I've corrected it to £{amount}.\n\n{bye}"
      - "oops, most recent spend from the pot for {party.also} = £{amount}, not what I had down\n\nSent from my phone"
    # Wraps round within 20 to 89, so the new figure is positive and never the old one.
    draws: {amount: &other_spend "20 + (spend - 20 + pick(9, 14, 27, 38, 52, 61)) % 70"}
    sets: {pot: pot + spend - amount, spend: amount}
  void_fix_spend: {sender: "{meddler.mailbox}", thread: new, subject: *money_subjects, body: *fix_spend, draws: {meddler: "pick(organiser, helper)", amount: *other_spend}}
  fix_donation:
    sender: "{keeper.mailbox}"
    thread: new
    subject: *money_subjects
    body: &fix_donation
      - "{hi}\n\nCorrection: the latest donation to the kitty for {party.also} should read £{amount}.\n\n{bye}"
      - "kitty for {party}: last donation was really £{amount}, book amended"
      - "{hi}\n\nI counted the tin three times and got two answers, which for me is good going. The culprit is the most recent donation for {party.also}: it was £{amount}, and the book now says that in place of what it had. New banknotes ought not to be allowed to stick together.\n\n{bye}"
      - "In the kitty for {party.also}, the amount of the last donation is amended to GBP {amount}. This is not a further gift.\n\n{bye}"
      - "{hi}\n\nI misread my own writing. The newest donation for {party} comes to £{amount}, which replaces the figure that was there.\n\n{bye}"
      - "Whatever stands as the last donation to the kitty for {party.also}, the true sum is {amount} pounds."
      - "{hi}\n\nThe spending for {party.also} needs no change this time, but the latest donation does. I've corrected it to £{amount}.\n\n{bye}"
      - "oops, most recent donation to the pot for {party.also} = £{amount}, not what I had down\n\nSent from my phone"
    draws: {amount: &other_gift "20 + (gift - 20 + pick(10, 15, 25, 40, 55)) % 70"}
    sets: {pot: pot - gift + amount, gift: amount}
  void_fix_donation: {sender: "{meddler.mailbox}", thread: new, subject: *money_subjects, body: *fix_donation, draws: {meddler: "pick(organiser, helper)", amount: *other_gift}}

  # Dates.
  later:
    sender: "{organiser.mailbox}"
    thread: new
    subject: &date_subjects [Diaries, Here we go again, A clash, Shifting sands, New plan, Get your pencil, Sorry all, Logistics, The calendar strikes, Slight rethink, Unavoidable, After a phone call, Latest version, Juggling, Moving parts, It's never simple]
    body: &later
      - "{hi}\n\n{party.Also} moves {n} working days later.\n\n{bye}"
      - "{party}: {n} working days later than it stood"
      - "{hi}\n\nIt emerges that the one person we can't do without has a dentist, and that the dentist is harder to rearrange than we are. So I've put {party.also} off by {n} working days. I hope it is at least an interesting tooth.\n\n{bye}"
      - "The date of {party.also} is postponed by {n} working days from the one last in force.\n\n{bye}"
      - "{hi}\n\nNo, {party} isn't cancelled. It just happens {n} working days later than it was going to.\n\n{bye}"
      - "Wherever {party.also} had got to in the diary, it's now {n} working days after that."
      - "{hi}\n\nSome wanted a month's delay to {party.also}. I've moved it just {n} working days later than it stood.\n\n{bye}"
      - "+{n} working days on the date of {party.also}\n\nSent from my phone"
    draws: {n: "pick(2, 3, 4, 6, 7)"}
    sets: {day: day.workdays(n)}
  void_later: {sender: "{meddler.mailbox}", thread: new, subject: *date_subjects, body: *later, draws: {meddler: "pick(keeper, helper)", n: "pick(2, 3, 4, 6, 7)"}}
  earlier:
    sender: "{organiser.mailbox}"
    thread: new
    subject: *date_subjects
    body: &earlier
      - "{hi}\n\n{party.Also} moves {n} working days earlier.\n\n{bye}"
      - "{party}: {n} working days sooner than it stood"
      - "{hi}\n\nSomebody else has dropped out of a much better slot, and I pounced before I had thought about it. That makes {party.also} earlier than it was by {n} working days. I have since thought about it, and had to sit down, but it's done.\n\n{bye}"
      - "The date of {party.also} now falls {n} working days before the one last in force.\n\n{bye}"
      - "{hi}\n\nYou may have been expecting a delay to {party}. Quite the reverse: I've made it {n} working days sooner.\n\n{bye}"
      - "Wherever {party.also} had got to in the diary, it's now {n} working days before that."
      - "{hi}\n\nTo dodge a clash I had to go one way or the other with {party.also}, and I've gone earlier, by {n} working days.\n\n{bye}"
      - "pulling {party.also} in by {n} working days, so it's sooner\n\nSent from my phone"
    draws: {n: "pick(2, 3, 4)"}
    sets: {day: day.workdays(-n)}
  void_earlier: {sender: "{meddler.mailbox}", thread: new, subject: *date_subjects, body: *earlier, draws: {meddler: "pick(keeper, helper)", n: "pick(2, 3, 4)"}}
  widen_a:
    sender: "{organiser.mailbox}"
    thread: new
    subject: *date_subjects
    body: &widen
      - "{hi}\n\nThe gap between {party} and the deadline for {x.also} grows by {n} working days. The event itself stays put.\n\n{bye}"
      - "deadline for {x.also}: {n} working days further from the event than it was, same side of it"
      - "{hi}\n\nI laid the whole plan out on the floor, and things are far too bunched up around the day itself. So the deadline for {x.also} goes {n} working days further away from {party.also}, on the side where it already is. The event doesn't move. Nor, for a while, did I, as the floor is lower than it was.\n\n{bye}"
      - "The interval separating the deadline for {x} from {party.also} is lengthened by {n} working days, the date of the event being unchanged.\n\n{bye}"
      - "{hi}\n\nWhoever has {x.also} just now, its deadline sits too close to the event. Its gap is {n} working days bigger from here on.\n\n{bye}"
      - "However many working days lay between the deadline for {x.also} and {party}, it's now that many plus {n}. Only the deadline shifts."
      - "{hi}\n\nNo news on the date of {party.also}. I am only widening the gap for {x}, by {n} working days.\n\n{bye}"
      - "+{n} working days on the gap between {x.also} and the event, which isn't moving\n\nSent from my phone"
    draws: &two_or_three {n: "pick(2, 3)"}
    sets: {x: a, a_gap: a_gap + n}
  widen_b: {sender: "{organiser.mailbox}", thread: new, subject: *date_subjects, body: *widen, draws: *two_or_three, sets: {x: b, b_gap: b_gap + n}}
  widen_c: {sender: "{organiser.mailbox}", thread: new, subject: *date_subjects, body: *widen, draws: *two_or_three, sets: {x: c, c_gap: c_gap + n}}
  void_widen: {sender: "{meddler.mailbox}", thread: new, subject: *date_subjects, body: *widen, draws: {meddler: "pick(keeper, helper)", x: "pick(a, b, c)", n: "pick(2, 3)"}}
  swap:
    sender: "{organiser.mailbox}"
    thread: new
    subject: *date_subjects
    body: &swap
      - "{hi}\n\nThe two jobs that are due before {party.also} swap gaps with each other.\n\n{bye}"
      - "{a.also} and {b}: each takes the other's number of days before the event"
      - "{hi}\n\nI woke at four with the certainty that I had things the wrong way round. However far ahead of {party} the deadline for {b.also} is, that now goes for {a.also}, and vice versa. I then lay awake being pleased about it until the birds started.\n\n{bye}"
      - "The intervals now set for {a} and {b.also} are exchanged. Both are still counted back from the event.\n\n{bye}"
      - "{hi}\n\nOf the three jobs timed by {party.also}, the one due afterwards is untouched. The other two trade gaps, whoever is holding them.\n\n{bye}"
      - "Whatever gap you had for {a.also} goes to {b}, and whatever gap you had for {b} goes to {a.also}."
      - "{hi}\n\nThe date of {party} is no different, but the pair of deadlines leading up to it change places.\n\n{bye}"
      - "swap the gaps for {b.also} and {a.also}\n\nSent from my phone"
    sets: {a_gap: b_gap, b_gap: a_gap}
  void_swap: {sender: "{meddler.mailbox}", thread: new, subject: *date_subjects, body: *swap, draws: {meddler: "pick(keeper, helper)"}}

  # Jobs leave and return.
  take_a:
    sender: "{helper.mailbox}"
    thread: new
    subject: &job_subjects [Sharing the load, Between you and me, My week, Who's doing what, Plates, A rearrangement, How things look, Capacity, Just to say, Swings and roundabouts, Division of labour, Quick heads-up, As it turns out, Lists]
    body: &take
      - "{hi}\n\nI'm taking over {x.also} from you.\n\n{bye}"
      - "leave {x.also} to me, it's mine now"
      - "{hi}\n\nSomething I was dreading has been called off, and I find I don't know what to do with my hands. So I have helped myself to {x.also}, which is no longer your job. It was either that or learn the bagpipes, and the people near me had views.\n\n{bye}"
      - "Responsibility for {x.also} has passed from you to me.\n\n{bye}"
      - "{hi}\n\nYou'll have enough to come back to. I'll {x.do} in your place, so cross it off.\n\n{bye}"
      - "One of the jobs {organiser.first} gave you is now on my list instead: {x.also}."
      - "{hi}\n\nI had a look at what you've been landed with, and I've claimed {x.also}. Nothing there for you to do.\n\n{bye}"
      - "got {x.also} covered, taking it off you\n\nSent from my phone"
    while_open: [a]
    sets: {x: a}
    closes: [a]
  take_b: {sender: "{helper.mailbox}", thread: new, subject: *job_subjects, body: *take, while_open: [b], sets: {x: b}, closes: [b]}
  take_c: {sender: "{helper.mailbox}", thread: new, subject: *job_subjects, body: *take, while_open: [c], sets: {x: c}, closes: [c]}
  return_a:
    sender: "{helper.mailbox}"
    thread: new
    subject: *job_subjects
    body: &return
      - "{hi}\n\nI have to hand {x.also} back to you, not done.\n\n{bye}"
      - "can't manage {x.also} after all, yours again"
      - "{hi}\n\nI meant well. I made a folder, and chose a colour for it, and there the matter rested. It's only honest to return {x.also} to you now, with whatever deadline {organiser.first}'s changes have left it. You are welcome to the folder.\n\n{bye}"
      - "Responsibility for {x.also} reverts from me to you. The work remains to be done.\n\n{bye}"
      - "{hi}\n\nI spoke too soon, and it will have to be you who gets to {x.do}. Sorry.\n\n{bye}"
      - "A job I took from you is coming back untouched: {x.also}."
      - "{hi}\n\nMy spare time has vanished, so I'm putting {x.also} on your list again and taking it off mine.\n\n{bye}"
      - "giving you back {x.also}, never got started\n\nSent from my phone"
    while_closed: [a]
    sets: {x: a}
    opens: [a]
  return_b: {sender: "{helper.mailbox}", thread: new, subject: *job_subjects, body: *return, while_closed: [b], sets: {x: b}, opens: [b]}
  return_c: {sender: "{helper.mailbox}", thread: new, subject: *job_subjects, body: *return, while_closed: [c], sets: {x: c}, opens: [c]}

  ask_pot:
    sender: "{asker.mailbox}"
    thread: pot
    subject: [What can we afford, Funds, How much is left, Before I order a cake, Second opinion on a sum]
    body:
      - "{hi}\n\nHow much is in the kitty for {party.also} now?\n\n{bye}"
      - "what's the kitty for {party.also} at, to the pound?"
      - "{hi}\n\nI have my eye on a rather ambitious cake, and I'd like to know where we stand before I fall in love with it. I'm told that you get every entry. What is the balance of the kitty for {party}, going by {keeper.first}'s book?\n\n{bye}"
      - "Dear {owner.first},\n\nWhat sum does the kitty for {party.also} hold, after all entries and corrections to date?\n\n{asker}"
      - "{hi}\n\nYou have the second record of the money for {party.also}. What balance does it come to?\n\n{bye}"
    asks: [pot]
  ask_day:
    sender: "{asker.mailbox}"
    thread: day
    subject: [Which day now, My diary is all crossings-out, Lost track, Conflicting reports, Ink or pencil]
    body:
      - "{hi}\n\nWhat date is {party.also} now?\n\n{bye}"
      - "which day has {party.also} ended up on?"
      - "{hi}\n\nI have rubbed a hole in my diary, and everybody I ask gives me a different day with the same air of authority. You've had all the messages. On what date is {party} really happening, as things stand?\n\n{bye}"
      - "Dear {owner.first},\n\nFor which date is {party.also} currently set?\n\n{asker}"
      - "{hi}\n\nI missed several of the moves. When is {party.also}, according to the person running it?\n\n{bye}"
    asks: [day]
courses:
  in-and-out:
    messages: [plan, book]
    then: [
      subs, subs, subs, void_subs, rise, rise, void_rise, donation, donation, void_donation,
      spent, spent, spent, void_spent, fix_spend, fix_spend, void_fix_spend, fix_donation, fix_donation, void_fix_donation,
      later, later, later, later, void_later, void_later, earlier, earlier, void_earlier,
      widen_a, widen_b, widen_c, void_widen, swap, swap, void_swap,
      take_a, take_a, take_a, take_b, take_b, take_b, take_c, take_c, take_c, return_a, return_b, return_c]
    last: [ask_pot, ask_day]
    why: "Only {keeper.first}'s entries changed the kitty, and only {organiser.first} could move {party} or the gaps counted from it. {helper.first} could take jobs and hand them back."
