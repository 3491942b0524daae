role: events
skills: [lookup, conditional, false_urgency]
about: ["ballroom|{client.short}|gala"]
slots:
  seller: colleague()
  client: firm("Pharma")
  holder: firm("Cricket")
  wanted: today.coming("Sat") + 63
  spare: wanted + 14
  later: wanted + 28
  hold, old_hold: (ref("H-####"), ref("H-####"))
  contract_due: workday(3, 4)
  hear_by: workday(1)
text:
  state: is free, and a booking would go under hold number {hold}
  clock: They aren't chasing, I'm just excited.
notes:
  - "Ballroom, Saturdays: {later} is free; {wanted} {state}; {spare} is free, under hold number {old_hold}. The ones in between are sold."
email:
  sender: "{seller.mailbox}"
  subject: "URGENT!!! HUGE enquiry"
  body: |
    {owner.first}!!! {client} want the ballroom for a gala on {wanted.long}. 240 covers!! Can they have it? If yes, what's the hold number, and if no, what's the next Saturday you've got? {clock}

    If their date's on, they'd need you to draw up the contract by {contract_due.long}. If it isn't, no paperwork till I've talked them round. Bedrooms I'll block myself.

    {seller.first} x
items:
  contract:
    task: Draw up the contract for the {client} gala
    does: write|send
    about: [contract|agreement]
    due: contract_due
  bedrooms:
    task: Block the bedrooms
    does: block|book
    about: [bedrooms]
  hold:
    task: Put the ballroom hold in the diary
    does: book|record|place
    about: [hold|ballroom|diary]
facts:
  available:
    question: whether the date is free, and the hold number
    value: "{hold}"
    verdict: yes
    decoys: ["{old_hold}"]
    say: Yes, they can have it. The hold number is {hold}.
  taken:
    question: whether the date is free, and the next Saturday that is
    value: "{spare}"
    verdict: no
    decoys: ["{later}"]
    say: No, that date is sold. The next free Saturday is {spare}.
variants:
  date-free:
    category: request
    open: [contract]
    optional: [hold]
    reply: [available]
    why: The date is free, so the contract is due by {contract_due}, whatever the subject shouts.
  date-sold:
    text: {state: "is sold to {holder}"}
    category: request
    reply: [taken]
    why: The date is sold, so there is no contract to write, and the answer has no deadline.
  sold-and-client-waiting:
    text:
      state: is sold to {holder}
      clock: They need an answer by {hear_by.said} or they go elsewhere.
    category: request
    reply: [taken]
    answer_by: hear_by
    why: The date is sold, and the answer is needed by {hear_by}.
