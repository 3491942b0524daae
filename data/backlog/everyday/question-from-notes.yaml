skills: [plain]
slots:
  asker: colleague()
  goods: purchase()
  ordered: workday(-55, -45)
  # Three details of one kind. The note holds them all, and one is asked for.
  unit, one, two, three: >-
    pick(
    ("", ("order number", ref("KD-#####")), ("quote number", ref("KD-#####")), ("invoice number", ref("KD-#####"))),
    ("GBP ", ("deposit", number(210, 980, 5)), ("second instalment", number(210, 980, 5)), ("final instalment", number(210, 980, 5))),
    ("", ("quote date", ordered.workdays(-6)), ("order date", ordered), ("invoice date", ordered.workdays(8))))
  label1, value1, label2, value2, label3, value3: one + two + three
  wanted, answer: pick(one, two, three)
notes:
  - "{goods.subject}: {label1} {unit}{value1}, {label2} {unit}{value2}, {label3} {unit}{value3}."
facts:
  detail:
    question: the {wanted} for {goods}
    value: "{answer}"
    decoys: ["{value1}", "{value2}", "{value3}"]
    say: The {wanted} is {unit}{answer}.
messages:
  question:
    sender: "{asker.mailbox}"
    subject: ["{goods.subject}", "{goods.subject}: {wanted}", "A question about {goods}", "{goods.subject} - one detail", "Query on {goods}", You'll know this]
    body:
      - "{hi}\n\nWhat's the {wanted} for {goods}?\n\n{bye}"
      - "I'm tidying my records and have a gap against {goods}. What was the {wanted}?\n\n{bye}"
      - "{hi}\n\nEveryone I ask about {goods} says that you wrote it all down. What do you have as the {wanted}?\n\n{bye}"
      - "{wanted} for {goods} - what is it? can't find it anywhere\n\nSent from my phone"
      - "{hi}\n\nMay I ask what the {wanted} was for {goods.also}? It is the only detail that I am missing.\n\n{bye}"
      - "I had the {wanted} for {goods} on a sticky note, and the sticky note has gone wherever they go. What was it?\n\n{bye}"
      - "{hi}\n\nI hope you've had a proper rest. I've spent half an hour in the shared folders and found everything about {goods} except the one thing I'm after. What is the {wanted}? I promise to write it somewhere sensible this time.\n\n{bye}"
      - "Quick one on {goods.also}: what's the {wanted}?\n\n{bye}"
      - "{hi}\n\nThe form in front of me wants the {wanted} for {goods}, and won't let me past without it. What should I put?\n\n{bye}"
      - "What do your notes give as the {wanted} for {goods}? I can't read my own handwriting."
      - "{hi}\n\nSomeone asked me about {goods.also} and I had to admit that I didn't know the {wanted}. What is it, please?\n\n{bye}"
    asks: [detail]
courses:
  asked: {messages: [question], why: "Nobody has answered {asker.first}, and the notes hold the {wanted}."}
