skills: [plain]
slots:
  title, address: >-
    pick(("The Long Lunch", "letters@longlunch.example"), ("Desk and Compass", "editor@deskandcompass.example"),
    ("Second Thoughts Weekly", "hello@secondthoughts.example"))
  issue: number(110, 480)
  readers: number(1100, 9800, 50)
  share: pick(38, 44, 57, 61, 68, 73)
  next_issue: workday(2, 12)
messages:
  issue:
    sender: "{title} <{address}>"
    subject: ["{title} no. {issue}", Three things worth knowing, "Issue {issue}: what we got wrong", Before you start your day, The short version, "{owner.first}, your reading is here", Second thoughts, A change of pace]
    body:
      - "In this issue: why everything takes twice as long as planned, a week in the life of a lighthouse inspector, and the case for the pencil.\n\nYou receive {title} because you subscribed."
      - "We asked {readers:,} readers about deadlines, and {share}% admitted to inventing one to hurry somebody up. Our columnist argues that they were right to. Also inside: a history of the paper clip.\n\n{title}, issue {issue}"
      - "{hi}\n\nA correction first. Last time we said that the four-day week was tried in a Danish shipyard; it was a Dutch one. Thanks to the many who wrote in. This time we visit a firm that cancelled all its meetings, and then had to hold one about it.\n\nThe editors"
      - "THE BIG READ: the people who still mend typewriters.\nTHE SMALL READ: how to end a phone call.\nTHE NUMBER: {share}, the percentage of lunches eaten within reach of a keyboard.\n\nNext issue: {next_issue}."
      - "Our next edition has moved to {next_issue.long}, because the editor is having a tooth out. Until then, here is a favourite from the archive, on the lost art of the memo.\n\n{title}"
      - "{hi}\n\nI spent a month saying no to everything, and kept a diary. The first week was bliss, the second was awkward, and by the fourth nobody was asking me anything at all, which turned out to be the worst of it. The whole story is on the site, with readers' own confessions underneath.\n\nUntil next time,\n{title}"
      - "Most read this month:\n1. In praise of the dull colleague\n2. What beekeepers know about delegation\n3. The man who has had the same stapler since 1974\n\nSent to {owner.email}."
      - "Issue {issue} is a picture special: forty desks from forty countries, photographed exactly as their owners left them. The one from Uruguay has a tortoise on it."
      - "There are now {readers:,} of you, which is more than live in the town where {title} is written. To mark it, the whole archive is free to read until {next_issue}. Thank you for sticking with us."
      - "In this issue's interview, an air traffic controller explains why nothing is ever called urgent in the tower.\n\n{title}"
courses:
  issue: {messages: [issue], why: A newsletter asks nothing of the owner.}
