skills: [plain]
slots:
  finder: colleague()
  loser: colleague()
  thing: >-
    pick("green bobble hat", "harmonica", "child's toy rabbit", "tartan flask", "silver earring", "yellow cycling glove",
    "snorkel", "recorder in a knitted case", "paperback western", "spotted bow tie")
  spot: pick("on the stairs", "by the front door", "on a windowsill", "behind a radiator", "in the corridor")
messages:
  found:
    sender: "{finder.mailbox}"
    to: ["{loser.email}"]
    cc: ["everyone@{company.domain}"]
    subject: ["Found: {thing}", It's turned up, Yours I believe, Mystery solved, "Look what was {spot}", Call off the search]
    body:
      - "{loser.first}, your {thing} was {spot}. Please collect it from my desk.\n\n{bye}"
      - "Copying everyone, as half the building was looking: {loser.first}'s {thing} has been found {spot}. I have it safe."
      - "{loser.first} - one {thing}, {spot}, with your initials on. The ransom is a biscuit.\n\n{bye}"
      - "I dropped a pound coin {spot} this morning, and in looking for it found the {thing} that {loser.first} has been mourning. I did not find the pound. {loser.first}, it's in my drawer whenever you want it.\n\n{bye}"
      - "found your {thing} {loser.first}, have put it on your chair"
      - "Dear {loser.first},\n\nThe {thing} that you mislaid was handed to me today, having been seen {spot}. It appears to be unharmed.\n\n{bye}"
      - "Nobody took the {thing}, {loser.first}. It was {spot} the whole time, and is now in your tray.\n\n{bye}"
      - "Good news for {loser.first}, and peace for the rest of us: the {thing} is no longer missing. It was {spot}."
  claimed:
    sender: "{loser.mailbox}"
    to: ["{finder.email}"]
    cc: ["everyone@{company.domain}"]
    body:
      - "Reunited with my {thing}. Thank you, {finder.first}."
      - "I looked {spot} twice! Thanks, {finder.first}, I have the {thing} now.\n\n{bye}"
      - "got the {thing}, ta. sorry all for the fuss"
      - "I had just ordered another {thing}, naturally. I've cancelled that, and the original is back in my bag.\n\n{bye}"
      - "{finder.first}, you are a marvel. That {thing} is worth nothing and I'd have been sad about it for a year."
      - "The {thing} has gone home with me, and won't be coming to work again.\n\n{bye}"
      - "I take back what I said about thieves. The {thing} and I are both grateful."
      - "Many thanks. That makes three times that I've lost the {thing} this year, and three times that it has come back.\n\n{bye}"
courses:
  found: {messages: [found], why: "The lost property is {loser.first}'s."}
  claimed: {messages: [found, claimed], why: "{loser.first} has the lost property back."}
