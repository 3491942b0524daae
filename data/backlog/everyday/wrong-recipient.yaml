skills: [plain]
slots:
  writer: colleague()
  meant: pick("Uncle Mortimer", "Auntie Maud", "Grandpa Wilf", "Cousin Bertie", "Granny Peg")
  errand: >-
    pick("worm the cat", "bleed the radiators at the cottage", "bring the geraniums in", "defrost the chest freezer",
    "wind the grandfather clock", "feed the ferrets", "air the caravan")
  day: workday(1, 10)
messages:
  stray:
    sender: "{writer.mailbox}"
    subject: [Don't forget, "Before {day}", Little job, A reminder from me, One thing, "For {day.short}"]
    body:
      - "Dear {meant},\n\nPlease {errand} by {day.long}. Love to all at home.\n\n{writer.first} x"
      - "{meant}, Mum says could you {errand} before {day}? See you at the christening xx"
      - "hi {meant} its me, pls {errand} by {day.short}, love you\n\nSent from my phone"
      - "Dearest {meant},\n\nThank you for the birthday postal order, which I spent unwisely as instructed. The family has decided that you're the one to {errand}, and by {day} if you please. I'll come over soon and lose to you at draughts.\n\nYour loving {writer.first}"
      - "{meant} - you promised Dad that you'd {errand}. He's coming on {day.long} and he will check. x"
      - "Hello {meant}, this is an email, like I showed you. It is to remind you to {errand} by {day}. Hugs, {writer.first}"
      - "{meant}, the key's under the gnome. All you have to do is {errand}, any time up to {day.us}. Lots of love"
      - "My dear {meant},\n\nYou asked me to nag you to {errand} by {day}. This is the nag.\n\nLove, {writer.first}"
  oops:
    sender: "{writer.mailbox}"
    body:
      - "{hi}\n\nThat was meant for {meant}, obviously. You don't have to {errand}.\n\n{bye}"
      - "Wrong person! Sorry, {owner.first}. I've now sent it to {meant}."
      - "oh no. that was for {meant}. autocomplete"
      - "{hi}\n\nI have just found out why {meant} never answered. Much as I value you, I'm not asking you to {errand}, and I shall be avoiding the corridor for a while.\n\n{bye}"
      - "My note to {meant} came to you by mistake. It has since reached the right relative.\n\n{bye}"
      - "{hi}\n\nYou are not {meant}, and I apologise for suggesting otherwise.\n\n{bye}"
      - "So that's where my message to {meant} went. Nothing in it was for you, {owner.first}."
      - "Apologies for the family business. {meant} has been told by phone, and has agreed to {errand}.\n\n{bye}"
courses:
  explained: {messages: [stray, oops], why: "The message was meant for a relative of {writer.first}'s."}
