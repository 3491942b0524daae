skills: [corrected_fact, answered_elsewhere]
slots:
  goods: purchase()
  supplier: firm("Supplies")
  rep: person(supplier)
  asker: colleague()
  helper: colleague()
  quoted, corrected: (number(1200, 4800, 10), number(1200, 4800, 10))
  price: quoted
facts:
  price:
    question: what {goods} will cost
    value: "{price}"
    decoys: ["{quoted}", "{corrected}"]
    say: The price is GBP {price:,}.
messages:
  quote:
    sender: "{rep.mailbox}"
    subject: ["{goods.subject}: our price", "Your enquiry about {goods}", "Quotation from {supplier}"]
    body:
      - "{hi}\n\nFor your records, {goods} will come to GBP {price:,} all in.\n\n{rep}\n{supplier}"
      - "As promised on the phone, our figure for {goods} is £{price:,}, tax included.\n\n{bye}"
      - "{hi}\n\nThank you for the order. The total for {goods} is £{price:,} and we invoice afterwards.\n\n{bye}"
      - "Price confirmed for {goods}: GBP {price:,}.\n\n{supplier} sales desk"
  question:
    sender: "{asker.mailbox}"
    thread: forecast
    subject: [Filling in the forecast, A number I'm missing, Budget line, Quick figure]
    body:
      - "{hi}\n\nWhat are we paying for {goods.also}? It's the one blank in my sheet.\n\n{bye}"
      - "How much did {goods.also} come to in the end?\n\n{bye}"
      - "{hi}\n\nI'm told that you have the cost of {goods.also}. What is it?\n\n{bye}"
      - "what's the damage for {goods.also}? need the exact figure"
    asks: [price]
  correction:
    sender: "{rep.mailbox}"
    thread: oops
    subject: [My mistake, A correction with apologies, Please use this figure, Slip of the keyboard]
    body:
      - "{hi}\n\nI read from the wrong line of our price list when I wrote to you. The right total is £{price:,}.\n\n{rep}\n{supplier}"
      - "Our accounts team has rechecked what I sent you, and it should have said GBP {price:,}. Sorry.\n\n{bye}"
      - "{hi}\n\nThe site measurements changed the job a little, so your total with us is now £{price:,}.\n\n{bye}"
      - "Please disregard my earlier figure. We will be charging GBP {price:,}.\n\n{rep}"
    sets: {price: corrected}
  answered:
    sender: "{helper.mailbox}"
    to: ["{asker.email}"]
    cc: ["{owner.email}"]
    thread: cover
    subject: ["While {owner.first} is away", Found it, That blank cell, Covering]
    body:
      - "{asker.first}, I rang {supplier.short} for you: it's £{price:,} for {goods}. That should finish your sheet.\n\n{bye}"
      - "Heard you were after the cost of {goods}. GBP {price:,}, straight from the supplier.\n\n{bye}"
      - "{asker.first} - {goods}, £{price:,}. Copying {owner.first} so it isn't looked up twice."
      - "The number you wanted from {owner.first} is {price:,} pounds, for {goods}.\n\n{bye}"
    settles: [question]
courses:
  corrected-later: {messages: [quote, question, correction], why: The supplier corrected the price after the question was asked.}
  corrected-first: {messages: [quote, correction, question], why: The supplier had already corrected the price.}
  answered: {messages: [quote, question, answered], why: "{helper.first} has already answered."}
