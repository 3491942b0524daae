skills: [plain]
slots:
  spotter: colleague()
  wit: colleague()
  grump: colleague()
  animal: pick("heron", "fox", "peacock", "ginger cat", "hedgehog", "goat", "parrot", "pheasant", "tortoise")
messages:
  sighting:
    sender: "{spotter.mailbox}"
    to: ["everyone@{company.domain}"]
    subject: [We have a visitor, Outside just now, Stop press, "The {animal}", Unexpected arrival, Breaking news, Wildlife report]
    body:
      - "There is a {animal} across the road, looking at us as though we owe it money."
      - "For anyone who wondered about the crowd at the window, it was a {animal}. It has now gone about its business.\n\n{bye}"
      - "a {animal}!! outside!! this is the best day I have ever had here"
      - "I was followed from the bus stop this morning by a {animal}. It kept a polite distance, waited while I found my pass, and seemed disappointed not to be let in. I've thought of little else since.\n\n{bye}"
      - "The {animal} is back. Same spot, same expression."
      - "I wish it to be known that I saw the {animal} first, whatever {wit.first} is telling people.\n\n{bye}"
      - "I have taken forty photographs of the {animal} outside, and my thumb is in all of them."
      - "Apologies for the all-staff message, but a {animal} has just strolled past and I had to tell somebody.\n\n{bye}"
  quip:
    sender: "{wit.mailbox}"
    to: ["everyone@{company.domain}"]
    body:
      - "That {animal} has better attendance than I do."
      - "I've named the {animal} Gerald. The decision is final.\n\n{bye}"
      - "give the {animal} six months and it'll be running the place"
      - "Missed it. I always miss it. I'm starting to think that you have all made the {animal} up."
      - "My grandmother held that a {animal} near a workplace meant money on the way. She also held that the moon landings were filmed in Wales.\n\n{bye}"
      - "I offered the {animal} some of my sandwich and have never felt so judged."
      - "+1 for the {animal}"
      - "Finally, a message that I read to the end. Thank you, {spotter.first}, and thank you, {animal}."
  groan:
    sender: "{grump.mailbox}"
    to: ["everyone@{company.domain}"]
    body:
      - "{spotter.first}, please leave me off any further {animal} news."
      - "Replying to all to say how much I dislike replying to all. Nice {animal}, though."
      - "My phone buzzed in the dentist's chair for this {animal}.\n\n{bye}"
      - "unsubscribe (from the {animal})"
      - "I have muted the {animal} thread and feel ten years younger."
      - "By my sums the {animal} has now cost us about a working day between us. I grudgingly accept that it was worth it.\n\n{bye}"
      - "Sorry, is this the same {animal} as last year, {spotter.first}? It looks to have put on weight."
      - "Mum, I'll ring you tonight, they're all on about a {animal} here x\n\nSent from my phone"
courses:
  sighting: {messages: [sighting], why: All-staff chatter asks nothing of the owner.}
  chatter: {messages: [sighting, quip, groan], why: All-staff chatter asks nothing of the owner.}
