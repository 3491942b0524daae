skills: [plain]
slots:
  payer: colleague()
  debtor: colleague()
  treat: pick("dumplings", "go-karting", "opera tickets", "crazy golf", "tapas", "speedway tickets", "oysters", "dodgems")
  owed, corrected: (number(1500, 4800, 10) / 100, number(1500, 4800, 10) / 100)
  due: workday(1, 8)
messages:
  ask:
    sender: "{payer.mailbox}"
    to: ["{debtor.email}"]
    cc: ["{owner.email}"]
    subject: [Settling up, Money matters, What's owed, "The {treat}", A small sum, Squaring things, Outstanding amount]
    body:
      - "{debtor.first}, your share of the {treat} is £{owed:.2f}. Please pay me by {due}. {owner.first} paid on the night, and is copied as my witness."
      - "Hi {debtor.first},\n\nYou're the last one to owe me for the {treat}: £{owed:.2f}. Everyone else is square.\n\n{bye}"
      - "{debtor.first} - £{owed:.2f} for the {treat} pls, by {due.short}. nothing from you {owner.first}, you've paid"
      - "Dear {debtor.first},\n\nI hate doing this, and have drafted it four times. My card statement has come, there in black and white is what I paid for the {treat}, and your part is £{owed:.2f}. {owner.first} settled up long ago, so it's only you that I'm pestering.\n\n{bye}"
      - "The {treat}, final tally. {owner.first}: paid. Me: paid. {debtor.first}: £{owed:.2f} to come, by {due.long} please."
      - "{debtor.first}, could you let me have the £{owed:.2f} for the {treat}? Cash is fine. You're the only one left.\n\n{bye}"
      - "It was {debtor.first}, not {owner.first}, who borrowed £{owed:.2f} from me for the {treat}. {debtor.first}, any time before {due.us} will do."
      - "Hello {debtor.first},\n\nThe bank of {payer.first} is calling in its one loan: GBP {owed:.2f}, to you, for the {treat}.\n\n{bye}"
  correction:
    sender: "{payer.mailbox}"
    to: ["{debtor.email}"]
    cc: ["{owner.email}"]
    body:
      - "Correction, {debtor.first}: you owe £{corrected:.2f} for the {treat}. Nobody else's share changes."
      - "I can't add up. {debtor.first}'s figure for the {treat} should have been £{corrected:.2f}.\n\n{bye}"
      - "{debtor.first} - make that £{corrected:.2f} for the {treat}, found the receipt"
      - "Please disregard the £{owed:.2f}, {debtor.first}. Your part of the {treat} comes to £{corrected:.2f}."
      - "{debtor.first}, I've been through the {treat} again with a calculator and my glasses on, and I get £{corrected:.2f} for you. That's my last word.\n\n{bye}"
      - "Sorry, {debtor.first}, I was reading the wrong line of my statement. For the {treat} you owe GBP {corrected:.2f}."
      - "{debtor.first} has queried my sums for the {treat}, and rightly. The amount due from {debtor.first} is £{corrected:.2f}."
      - "Before you pay, {debtor.first}: it's £{corrected:.2f} for the {treat}, not £{owed:.2f}.\n\n{bye}"
  paid:
    sender: "{debtor.mailbox}"
    to: ["{payer.email}"]
    cc: ["{owner.email}"]
    body:
      - "Paid, {payer.first}. That's the {treat} settled."
      - "The money for the {treat} is under your mug, {payer.first}, in rather a lot of coins."
      - "sent! sorry, clean forgot about the {treat}"
      - "I've transferred £{corrected:.2f} for the {treat}, and regret none of it.\n\n{bye}"
      - "Dear {payer.first},\n\nMy debt for the {treat} is discharged, and I can look you in the eye again.\n\n{bye}"
      - "Done just now. If your bank shows a payment marked '{treat}', that's me."
      - "I paid you for the {treat} before you could think of a third figure, {payer.first}."
      - "All square on the {treat}. Thanks for your patience, {payer.first}.\n\n{bye}"
courses:
  owed: {messages: [ask], why: "It is {debtor.first} who owes the money."}
  paid: {messages: [ask, correction, paid], why: "{debtor.first} owed the money, and has paid."}
