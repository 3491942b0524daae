skills: [plain]
slots:
  shop, address, bought: >-
    pick(("Earful Audio", "receipts@earfulaudio.example", "two audiobooks"),
    ("Inkcap Puzzles", "till@inkcappuzzles.example", "a year of daily sudoku"),
    ("Reelhouse", "billing@reelhouse.example", "your monthly film pass"),
    ("Parlo Languages", "payments@parlolanguages.example", "Italian for Beginners, part two"),
    ("Snapdragon Seeds", "shop@snapdragonseeds.example", "sweet pea and radish seeds"),
    ("Lido Pass", "receipts@lidopass.example", "ten early swims"))
  amount: number(1400, 4900, 5) / 100
  receipt: ref("R-#######")
  card: ref("####")
messages:
  receipt:
    sender: "{shop} <{address}>"
    subject: ["Receipt {receipt}", "Your payment to {shop}", Payment confirmation, "Invoice {receipt} (paid)", Thanks for your payment, "£{amount:.2f} received"]
    body:
      - "We have received £{amount:.2f} for {bought}, from your personal card ending {card}. Thank you.\n\n{shop}"
      - "RECEIPT {receipt}\nItem: {bought}\nTotal: GBP {amount:.2f}\nPaid: GBP {amount:.2f}\nBalance due: GBP 0.00"
      - "{hi}\n\nThat's all gone through: {bought}, £{amount:.2f}. We hope that you enjoy every minute.\n\nEveryone at {shop}"
      - "Your payment for {bought} fell due on {sent.day} and was collected automatically. Amount: £{amount:.2f}. There is nothing further to pay."
      - "Dear {owner},\n\nThis invoice for {bought} is marked PAID IN FULL, and is for your information only. The sum of £{amount:.2f} will appear on your statement as {shop}."
      - "Our till charged you twice for {bought}. We spotted it and have cancelled the second charge, so you have paid £{amount:.2f} once. Sorry about that.\n\n{shop}"
      - "{shop}: card ending {card}, £{amount:.2f}, approved. For {bought}. Ref {receipt}."
      - "{hi}\n\nWe are a very small business, and a bell rings in the back room whenever somebody pays. It has just rung for you: £{amount:.2f} for {bought}, received with thanks. The dog thinks that it's the door every time.\n\n{shop}"
      - "Here is a corrected copy of receipt {receipt}, as the first had our own name misspelt. The amount paid for {bought} is unchanged at £{amount:.2f}."
courses:
  receipt: {messages: [receipt], why: The receipt is for something already paid.}
