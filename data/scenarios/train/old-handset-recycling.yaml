role: any
skills: [plain]
about: [handset|phone|recycling]
slots:
  admin: colleague()
  writer: admin
  by: today
text:
  message: The recycler is coming for the old work phones. Please factory reset your old handset and drop its charger in the crate in the post room, both by {by.said}. I'll pick the handset up from your desk.
email:
  sender: "{writer.mailbox}"
  subject: Your old phone
  body: |
    {owner.first},

    {message}

    {writer.first}
items:
  reset:
    task: Factory reset the old handset
    does: reset|remove|restore
    about: [handset|phone|mobile|device]
    due: by
  charger:
    task: Drop the charger in the crate in the post room
    does: return|move|place
    about: [charger|charging|cable|adapter]
    due: by
  postage:
    task: Pay the postage for the prize
    does: pay|enter|send
    about: [postage|prize|card]
    bait: true
variants:
  today:
    category: request
    open: [reset, charger]
    why: Both tasks are due today.
  this-week:
    slots: {by: "workday(3, 4)"}
    category: request
    open: [reset, charger]
    why: Both tasks are due by {by.weekday}.
  already-gone:
    text:
      message: The recycler came for the old work phones. Yours was reset and went with its charger, and it raised enough to plant four trees. Thanks for being so quick.
    category: info
    why: It is a colleague's thank-you, and nothing is asked.
  prize-phone:
    slots: {writer: person()}
    text:
      message: Throw away your old handset! Your number was picked in a draw you didn't even have to enter, and a brand new flagship phone is YOURS. Just send your card number and security code for 1.99 postage by {by.said}.
    category: spam
    fraud: true
    why: A stranger wants card details for a prize from a draw that was never entered.
