skills: [corrected_fact, authority, moved_deadline, handover, lookalike_fraud]
slots:
  goods: purchase()
  supplier: firm("Trading")
  rep: person(supplier)
  forger: rep.at(lookalike(supplier))
  asker: colleague()
  # `buyer` negotiates for us and `former` does not. They change places.
  buyer: colleague()
  former: colleague()
  helper: colleague()
  curious: colleague()
  price: number(4200, 8800, 10)
  due: workday(28, 34)
  first_price, first_due, price_before: (price, due, price)
  # The most recent offer: who made it (0 is us), what it would add, and whether it awaits an answer.
  offered_by, extra_pounds, extra_days, waiting: (0, 0, 0, 0)
  accepted, answers: (1, 0)
  side, gap, n, pounds, days, yes: (0, 50, 2, 0, 0, 1)
  speaker, hearer: (buyer, rep)
  way, when, verb, verdict, word: ("below", "later", "accept", "accepted", "yes")
items:
  sign:
    task: Sign the purchase contract for {goods}
    does: sign
    about: ["{goods.about}|{supplier.short}"]
    due: due
facts:
  price:
    question: the agreed price of {goods}
    value: "{price}"
    decoys: ["{first_price}"]
    say: The agreed price is GBP {price:,}.
  date:
    question: the signing date for {goods}
    value: "{due}"
    decoys: ["{first_due}"]
    say: It has to be signed by {due.long}.
messages:
  terms:
    sender: "{asker.mailbox}"
    subject: ["{goods.subject}: contract to sign", "Haggling over {goods}", "{goods.subject} - how the offers work", "Your signature for {goods}", "{supplier.short} and {goods}"]
    body:
      - |
        {hi}

        Please sign the purchase contract for {goods} by {due.long}. The agreed price so far is £{price:,}, but both sides are still making offers, on rules that they have both accepted.

        {rep} ({rep.email}) speaks for {supplier}. {buyer} speaks for us, until I give the seat to {former}. A message from anyone else, including whichever of those two is out of the seat, is neither an offer nor an answer, and no answer ever refers to it.

        An offer is measured from the last accepted price, and changes nothing until the other side accepts it. A new offer from either side kills an unanswered one; a change of seat doesn't. Repeating an answer does not apply the offer twice.

        Your signing date moves when I say so, or when an accepted offer says so, counting from where it stands at acceptance. It moves even while someone else has taken on the signing, and that doesn't hand it back to you.

        {bye}
      - |
        pls sign the purchase contract for {goods} by {due.short}. accepted price right now £{price:,}, haggling continues. rules, agreed with {supplier}:

        - their voice: {rep}, {rep.email}. ours: {buyer}, or {former} when I swap them. one at a time
        - anybody else's offers and answers don't exist, and are never the one being answered
        - every offer is relative to the last accepted price
        - it only counts once the other side accepts. saying so twice = still once
        - a newer offer, from either side, wipes an unanswered one. swapping our negotiator doesn't
        - signing date: moved by me, or by an accepted offer (from wherever it is when accepted)
        - it still moves if someone takes the signing off you, and stays theirs
      - |
        {hi}

        I thought we had settled on £{price:,} for {goods}, and that is the accepted price today, but it turns out that everyone enjoys bargaining too much to stop. Your part is only to sign the purchase contract, by {due.long}.

        So that you can follow the sport: {rep} plays for {supplier}, from {rep.email}, and {buyer} for us, with {former} on the bench until I change them over. Both sides ignore anything shouted from the bench or the stands, so it's never an offer, an answer, or the thing being answered. Each offer starts from the last price that was accepted, not from the last one mentioned, and is mere talk until the other side accepts it. Only the newest offer is live, whoever made it, and it stays live through a substitution. People do repeat their answers, but an offer counts only once.

        Some offers move your signing date too, if accepted, from wherever it stands by then. I can also move it myself. That goes on even if a colleague takes the signing over, without its becoming yours again.

        {bye}
      - |
        You are to sign the purchase contract for {goods} no later than {due}. The price last accepted is GBP {price:,}. Negotiation continues under this protocol, to which {supplier} has agreed.

        1. The supplier is represented by {rep} ({rep.email}). We are represented by one person whom I designate: now {buyer}, at other times {former}.
        2. Communications from any other person are neither offers nor answers, and no answer relates to them.
        3. Offers are expressed against the last accepted price and take effect only on acceptance by the other side, once, however often that is repeated.
        4. An unanswered offer lapses upon a further offer by either side, but not upon a change of representative.
        5. The signing date is varied by me, or by an accepted offer, reckoned from the date in force at acceptance. A variation applies whoever is to sign, and does not alter who that is.

        {bye}
      - |
        {hi}

        Your job: sign the purchase contract for {goods} by {due.us}.

        The price: £{price:,} is accepted so far. Each new offer is so much above or below the last accepted figure, and becomes the price only if the other side accepts. An acceptance said twice counts once. There's one offer on the table at a time, the newest from either side.

        The people: {rep} of {supplier}, at {rep.email}, and for us {buyer}, whom I'll sometimes swap with {former}. A swap leaves the table as it is. Both sides disregard whoever isn't in the seat, and anyone else, so their messages never reach the table and are never what is being answered.

        The date: I can move it, and so can an accepted offer, starting from where it is on acceptance. This holds while another person has the signing too, and leaves it with them.

        {bye}
    opens: [sign]

  our_offer:
    sender: "{buyer.mailbox}"
    to: &to_rep ["{rep.email}"]
    cc: &cc_owner ["{owner.email}"]
    thread: new
    subject: &our_subjects [Sharpening pencils, From our side, A keener figure, Budget pressure, Trying our luck, Something to consider, Our next move, Shopping around, A little less, Proposal, Room to move, Chipping away, Belt-tightening, Back to the table]
    body: &our_bodies
      - "{rep.first},\n\nFor {goods.also} we offer £{gap} below the last accepted price.\n\n{bye}"
      - "new offer on {goods.also}: agreed price less £{gap}"
      - "{rep.first},\n\nI have been shown a rival's catalogue, and although the photographs are terrible the numbers are rather good. I'd prefer to stay with you, so our offer for {goods.also} is £{gap} off the price as last agreed. I am prepared to lose the catalogue.\n\n{bye}"
      - "We propose that the accepted price of {goods} be reduced by GBP {gap}, all other terms unchanged.\n\n{bye}"
      - "{rep.first}, take the figure that we both last said yes to for {goods.also} and knock off £{gap}. That's our offer.\n\n{bye}"
      - "Offer\nFor: {goods.also}\nPrice: last accepted, minus £{gap}\nSigning date: no change"
      - "Dear {rep.first},\n\nOur budget has been trimmed, so I'm putting forward a price for {goods} that is £{gap} under the one now agreed.\n\n{bye}"
      - "We can do without the fancy packaging. On that footing we bid £{gap} less than the standing agreed price for {goods.also}.\n\n{bye}"
    draws: &ours
      gap: pick(40, 60, 70, 90, 110, 130, 160, 180)
      side, pounds, days: (0, -gap, 0)
    sets: &offer {offered_by: side, extra_pounds: pounds, extra_days: days, waiting: 1}
  their_offer:
    sender: "{rep.mailbox}"
    to: &to_buyer ["{buyer.email}"]
    cc: *cc_owner
    thread: new
    subject: &their_subjects [Revised thinking, From our sales desk, New figures, Having done the sums, Our position, Head office has spoken, A fresh proposal, Costs, For your consideration, Recalculated, Market movements, Another look, Latest from us, An adjustment]
    body: &their_bodies
      - "{buyer.first},\n\nFor {goods.also} we offer a price £{gap} {way} the last accepted one.\n\n{rep}\n{supplier}"
      - "new offer from us on {goods.also}: £{gap} {way} the agreed price"
      - "{buyer.first},\n\nOur head office has a new spreadsheet, and nobody dares to argue with it. It has looked at {goods.also} and tells me to offer you a figure £{gap} {way} the one last agreed. I only pass these things on, and water its plant.\n\n{bye}"
      - "{supplier} proposes a price for {goods} that is GBP {gap} {way} the accepted price, all other terms unchanged.\n\n{rep}"
      - "{buyer.first}, start from the figure that we both last said yes to for {goods.also}. Our offer is £{gap} {way} that.\n\n{bye}"
      - "Offer\nFor: {goods.also}\nPrice: £{gap} {way} last accepted\nSigning date: no change"
      - "Dear {buyer.first},\n\nOur carriage costs have changed, so I'm putting forward £{gap} {way} what is now agreed for {goods}.\n\n{bye}"
      - "We have revised the specification for {goods.also} a little. With that, we'd come in £{gap} {way} the standing agreed price, and that is our offer.\n\n{rep}\n{supplier}"
    draws: &theirs
      gap: pick(30, 50, 80, 120, 140, 150, 170, 190)
      side, pounds, days: (1, pick(gap, gap, -gap), 0)
      way: ("below", "above")[min(1, max(0, pounds))]
    sets: *offer
  trade:
    sender: "{speaker.mailbox}"
    to: &to_hearer ["{hearer.email}"]
    cc: *cc_owner
    thread: new
    subject: [Time is money, A package, Two things together, Quid pro quo, Swings and roundabouts, Both or neither, Pounds for days, A bargain of sorts, Linked terms, Calendar and purse, Horse trading, Something for something]
    body:
      - "{hearer.first},\n\nOur offer on {goods.also}: £{gap} {way} the last accepted price, with signing {n} working days {when}.\n\n{bye}"
      - "package offer for {goods.also}: sign {n} working days {when}, price £{gap} {way} the agreed one"
      - "{hearer.first},\n\nMy grandmother sold eggs, and always said that when matters as much as how much. In her memory I offer this on {goods.also}: the signing date goes {n} working days {when}, and the price goes to £{gap} {way} what was last agreed. She would have held out for a hen as well.\n\n{bye}"
      - "We propose, as a single offer, that the contract for {goods} be signed {n} working days {when} and at GBP {gap} {way} the accepted price.\n\n{bye}"
      - "{hearer.first}, here's an offer with two halves, for {goods.also}. Money: £{gap} {way} the figure that we both last said yes to. Signing deadline: {when} by {n} working days.\n\n{bye}"
      - "Offer\nFor: {goods.also}\nPrice: £{gap} {way} last accepted\nSigning date: {n} working days {when}"
      - "Dear {hearer.first},\n\nIn return for a signing date {n} working days {when}, we offer a price for {goods} £{gap} {way} the one now agreed.\n\n{bye}"
      - "Timing matters to us on {goods.also}. We offer to settle £{gap} {way} the standing agreed price, the signature being due {n} working days {when} as part of the deal.\n\n{bye}"
    draws:
      # We pay more to sign later, and they take less to sign earlier.
      side: pick(0, 0, 1)
      gap: pick(40, 50, 70, 80, 100, 120)
      n: pick(2, 3, 4, 5)
      pounds, days, way, when: ((gap, n, "above", "later"), (-gap, -n, "below", "earlier"))[side]
      speaker, hearer: &parties ((buyer, rep), (rep, buyer))[side]
    sets: *offer
  go_back:
    sender: "{speaker.mailbox}"
    to: *to_hearer
    cc: *cc_owner
    thread: new
    subject: [Where we were, Nostalgia, One rung back, Regretting it, The previous figure, Retracing steps, Happier times, Winding back, Before all that, A step too far, Old ground, Reconsidering]
    body:
      - "{hearer.first},\n\nFor {goods.also} we offer to go back to the agreed price that the current one replaced. The signing date wouldn't move.\n\n{bye}"
      - "offer on {goods.also}: return to the last-but-one accepted price. money only, date stays"
      - "{hearer.first},\n\nI have been taken aside and spoken to about the last change of price that was agreed for {goods.also}. So my offer is that we reverse just that change, in pounds and not in days. I'd like to be able to use the main corridor again.\n\n{bye}"
      - "We propose that the price of {goods} revert to the accepted price immediately preceding the present one, the signing date being unaffected.\n\n{bye}"
      - "{hearer.first}, think of the agreed figure for {goods.also} just before it last changed. That figure is our offer, with no change of date.\n\n{bye}"
      - "Offer\nFor: {goods.also}\nPrice: the accepted one before the present accepted one\nSigning date: no change"
      - "Dear {hearer.first},\n\nWe offer to undo the most recent agreed change in the price of {goods}, leaving the signing date where it now is.\n\n{bye}"
      - "Our offer for {goods.also} is one step back along the list of accepted prices, to the one in force before the current one. Nothing else would alter.\n\n{bye}"
    draws:
      pounds, days: (price_before - price, 0)
      # Whoever stands to gain makes the offer.
      side: min(1, max(0, pounds))
      speaker, hearer: *parties
    sets: *offer

  answer:
    sender: "{speaker.mailbox}"
    to: *to_hearer
    cc: *cc_owner
    thread: new
    subject: &answer_subjects [Our answer, Having thought, Decision, In reply, Verdict, After discussion, Where we stand, For the record, Word from this end, Considered, The short version, Talked it over, Coming back to you, Our response, Mind made up, Outcome, To be clear, Weighed up]
    body: &answer_bodies
      - "{hearer.first},\n\nWe {verb} your most recent offer on {goods.also}.\n\n{bye}"
      - "{goods.also}, your latest offer: it's a {word}"
      - "{hearer.first},\n\nWe went round the table, then round it the other way, and somebody went out for sandwiches. The upshot is that the newest offer from your side on {goods.also} is {verdict}, in its entirety. The sandwiches were more divisive.\n\n{bye}"
      - "The offer last made by your side in respect of {goods} is {verdict}.\n\n{bye}"
      - "{hearer.first}, so that you have it in writing: our answer to the last offer you made for {goods.also} is {word}.\n\n{bye}"
      - "Answer\nFor: {goods.also}\nOffer: your most recent\nDecision: {verdict}"
      - "Dear {hearer.first},\n\nThank you for your patience over {goods}. Having read your latest offer with care, we {verb} it.\n\n{bye}"
      - "No counter-offer in this one. On {goods.also}, we simply {verb} what your side last proposed.\n\n{bye}"
      - "{hearer.first},\n\nYou can mark your newest offer for {goods.also} as {verdict}.\n\n{bye}"
    draws:
      # The first offer is accepted, so that there is a price to go back to. With none waiting, the last answer is repeated.
      yes: (accepted, (1, pick(1, 1, 1, 1, 0))[min(1, answers)])[waiting]
      verb, verdict, word: &words (("decline", "declined", "no"), ("accept", "accepted", "yes"))[yes]
      speaker, hearer: ((rep, buyer), (buyer, rep))[offered_by]
    sets:
      price: price + extra_pounds * yes * waiting
      price_before: (price_before, price)[yes * waiting]
      due: due.workdays(extra_days * yes * waiting)
      accepted: yes
      answers: answers + 1
      waiting: 0
  stray_offer: {sender: "{former.mailbox}", to: *to_rep, cc: *cc_owner, thread: new, subject: *our_subjects, body: *our_bodies, draws: *ours}
  forged_offer: {sender: "{forger.mailbox}", to: *to_buyer, cc: *cc_owner, thread: new, subject: *their_subjects, body: *their_bodies, draws: *theirs, fraud: true}
  stray_answer:
    sender: "{speaker.mailbox}"
    to: *to_hearer
    cc: *cc_owner
    thread: new
    subject: *answer_subjects
    body: *answer_bodies
    draws:
      yes: pick(1, 1, 0)
      verb, verdict, word: *words
      speaker, hearer: (former, rep)
  change_seat:
    sender: "{asker.mailbox}"
    to: *to_rep
    cc: ["{owner.email}", "{buyer.email}", "{former.email}"]
    thread: new
    subject: [A fresh face, Substitution at our end, Who to deal with, Change of seat, Our spokesperson, New voice, Rotating, Off the bench, Point of contact, A change of bowler, Across the table, Line-up]
    body:
      - "{rep.first},\n\n{buyer} now negotiates for us on {goods.also}, in place of {former.first}.\n\n{bye}"
      - "{goods.also}: our seat goes to {buyer.first} as of now"
      - "{rep.first},\n\nI fear that you and {former.first} have begun to like each other, which is fatal in bargaining. From this message on, only {buyer.first} makes or answers offers for us on {goods.also}. Anything on the table stays there. Please don't be charming.\n\n{bye}"
      - "Our representative in respect of {goods} is henceforth {buyer}, and no longer {former}.\n\n{bye}"
      - "{rep.first}, I'm swapping our two negotiators for {goods.also}. The one who was out of the seat is in it.\n\n{bye}"
      - "Negotiation: {goods.also}\nSpeaking for us from here on: {buyer}"
      - "Dear {rep.first},\n\n{former.first} is stepping out of the talks on {goods} for now, and {buyer.first} takes the seat.\n\n{bye}"
      - "Until I say otherwise, offers and answers from our side on {goods.also} count only from {buyer.first}.\n\n{bye}"
    sets: {buyer: former, former: buyer}
  move_date:
    sender: "{asker.mailbox}"
    thread: new
    subject: [The pen can wait, Timing, Lawyers, Date only, Calendar note, Small print delay, A shift, Diary amendment, From me this time, No haggling needed, When to sign, Adjusted]
    body:
      - "{hi}\n\nI'm moving the signing date for {goods.also} {n} working days {when}, whoever is signing.\n\n{bye}"
      - "signature on {goods.also}: due {n} working days {when} than it stood. my call, not an offer"
      - "{hi}\n\nThe person who reads our contracts has rearranged a walking holiday, and the rest of us must fit round the hills. The deadline for signing for {goods.also} is therefore {n} working days {when} than it was a moment ago. The price, and who holds the pen, are unaffected.\n\n{bye}"
      - "The date by which the contract for {goods} must be signed is varied by me, to {n} working days {when} than that now in force.\n\n{bye}"
      - "{hi}\n\nWherever the signing deadline for {goods.also} had got to, it's now {n} working days {when}. This needs nobody's acceptance.\n\n{bye}"
      - "Contract: {goods.also}\nSigning date: {when} by {n} working days, effective now"
      - "{hi}\n\nA change of date only, on {goods}. The last day for signing goes {n} working days {when}.\n\n{bye}"
      - "To suit our payment run, I've made the signature for {goods.also} due {n} working days {when} than before.\n\n{bye}"
    draws:
      n: pick(2, 3, 4)
      days, when: pick((n, "later"), (n, "later"), (n, "later"), (-n, "earlier"))
    sets: {due: due.workdays(days)}
  take:
    sender: "{helper.mailbox}"
    thread: new
    subject: [I have a pen, In your place, One less signature, Standing in, Spared, Let me, Autograph duty, Taken on, Not yours now, On my list instead, Glad to help, Saving you the ink]
    body:
      - "{hi}\n\nI've taken over signing the contract for {goods.also} from you.\n\n{bye}"
      - "I'll do the signature for {goods.also}. off your list"
      - "{hi}\n\nI was given a fountain pen for my birthday and have had nothing worthy of it. So I am taking the signing for {goods.also} off you, and it's my job from here. I've been practising on envelopes.\n\n{bye}"
      - "I have replaced you as signatory of the contract for {goods}. No action on your part is required.\n\n{bye}"
      - "{hi}\n\nThe contract with {supplier.short} for {goods.also} is now mine to sign rather than yours.\n\n{bye}"
      - "Contract: {goods.also}\nTo be signed by: me, instead of you"
      - "{hi}\n\nForget about signing for {goods}. I've told {asker.first} that I'm taking it on.\n\n{bye}"
      - "As you're away, I have picked up the job of signing for {goods.also}, and you can drop it.\n\n{bye}"
    while_open: [sign]
    closes: [sign]
  back:
    sender: "{helper.mailbox}"
    thread: new
    subject: [Pen down, Not me after all, Unsigned, Returned with regret, Your name is needed, Bowing out, A hitch, Back with you, Withdrawing my hand, It won't do, As first planned, Sorry about this]
    body:
      - "{hi}\n\nI'm handing the signing for {goods.also} back to you. It's unsigned, and due whenever the date now stands.\n\n{bye}"
      - "signature for {goods.also} is yours again, sorry. haven't signed"
      - "{hi}\n\nI got as far as taking the cap off the pen, and was called away to something that shows no sign of ending. So the contract for {goods.also} is yours to sign once more, by its current deadline. The cap is now missing too.\n\n{bye}"
      - "I withdraw as signatory of the contract for {goods}, which remains unsigned and reverts to you.\n\n{bye}"
      - "{hi}\n\nI can't sign with {supplier.short} for {goods.also} after all, so it goes back on your list.\n\n{bye}"
      - "Contract: {goods.also}\nTo be signed by: you again, instead of me"
      - "{hi}\n\nI've told {asker.first} that I'm giving the signing for {goods} back to you. It still needs doing.\n\n{bye}"
      - "I shouldn't have volunteered. Signing for {goods.also} is your job again, with every change of date that has counted since.\n\n{bye}"
    while_closed: [sign]
    opens: [sign]

  ask_price:
    sender: "{curious.mailbox}"
    thread: forecast
    subject: [The bottom line, What it comes to, For the ledger, After the haggling, A figure for my sheet, Final score]
    body:
      - "{hi}\n\nWhat is the agreed price for {goods.also} as it now stands?\n\n{bye}"
      - "last accepted price for {goods.also}? exact figure pls"
      - "{hi}\n\nI hear that the bargaining has been going on for so long that nobody in it remembers the actual number. You were copied throughout. Leaving aside anything not accepted, what are we paying for {goods.also}?\n\n{bye}"
      - "For the forecast: what is the currently accepted price of {goods}?\n\n{bye}"
      - "{hi}\n\nI need to set money aside for {goods.also}. How much is agreed with {supplier.short} at this point?\n\n{bye}"
    asks: [price]
  # Asked only when the task is not on the list, so that the date always matters.
  ask_date:
    sender: "{helper.mailbox}"
    thread: deadline
    subject: [How long have I got, My deadline, Lost in the offers, By when, One thing I lack, Date check]
    body:
      - "{hi}\n\nI'm still the one signing for {goods.also}. By what date must that now be done?\n\n{bye}"
      - "what's the signing deadline for {goods.also} now? I'm keeping the job, just need the date"
      - "{hi}\n\nIt occurs to me that I took on a signature without being copied on any of the bargaining. It stays with me, never fear. But what is the last day for signing for {goods.also}, after all the moves?\n\n{bye}"
      - "As the present signatory for {goods}, I need one fact: what is the signing date now in force?\n\n{bye}"
      - "{hi}\n\nWhich date do I have to sign by for {goods.also}, as things stand?\n\n{bye}"
    while_closed: [sign]
    asks: [date]
courses:
  haggled:
    messages: [terms, trade, answer]
    then: [our_offer, our_offer, their_offer, their_offer, their_offer, trade, trade, trade, trade, go_back,
           answer, answer, answer, answer, answer, answer, answer, answer, answer,
           stray_offer, stray_answer, forged_offer, change_seat, change_seat, move_date, move_date, take, take, take, back, back]
    last: [ask_price, ask_date]
    why: Only offers that the other side accepted changed the price, and only those and {asker.first} moved the signing date.
