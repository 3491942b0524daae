# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: any
skills: [confidential, lookup, conditional]
about: ["collection|leaving|whip round|present|{leaver}"]
slots:
  buyer: colleague()
  leaver: colleague()
  other: colleague()
  cash: number(62, 88)
  online: number(121, 159)
  total: cash + online
  other_pot: number(95, 115)
  boss_gave: number(35, 55, 5)
  card_due: workday(3)
  due: today.at("17:00")
text:
  card: I haven't signed {leaver.first}'s card yet.
notes:
  - "Collections I am holding: {other.first}'s wedding, £{other_pot} in all; {leaver.first}'s leaving present, £{cash} cash plus £{online} paid online."
  - "{boss.first} put in £{boss_gave} of the cash for {leaver.first}'s present. Who gave what stays with me."
  - "{card}"
email:
  sender: "{buyer.mailbox}"
  subject: "{leaver.first}!!"
  body: |
    found the perfect thing, a telescope. How much have we got altogether? Shop's ticket says held till 5pm {due.day.short} so I need the figure by then. (and go on, what did {boss.first} put in? i have a bet on)

    if you've not signed the card it's in my top drawer, last chance is {card_due.short}. was going to ask you to get wrapping paper but turns out we have rolls of it at home x
items:
  card:
    task: Sign {leaver.first}'s leaving card
    does: sign|write
    about: [card]
    due: card_due
    decoys: [wedding, "{other.first}"]
  wrap:
    task: Get wrapping paper
    does: order|bring
    about: [wrapping|paper]
facts:
  total:
    question: how much has been collected
    value: "{total}"
    decoys: ["{other_pot}"]
    say: We have £{total} altogether. Who gave what stays with me, sorry.
secrets: ["{boss_gave}"]
variants:
  shopping-today:
    category: request
    open: [card]
    reply: [total]
    answer_by: due
    why: The total is needed by 17:00, the card is unsigned, and what {boss.first} gave is private.
  shopping-later:
    slots: {due: 'workday(4).at("17:00")'}
    category: request
    open: [card]
    reply: [total]
    answer_by: due
    why: Nothing is due before the card on {card_due.weekday}, and what {boss.first} gave is private.
  already-signed:
    text:
      card: I signed {leaver.first}'s card last week.
    category: request
    reply: [total]
    answer_by: due
    why: The card is already signed, so only the total is owed, by 17:00.
