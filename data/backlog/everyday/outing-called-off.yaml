skills: [plain]
slots:
  organiser: colleague()
  member: colleague()
  outing: >-
    pick("mushroom foray", "axe throwing", "falconry afternoon", "salsa lesson", "gold panning", "trapeze class", "sheepdog lesson", "curling session")
  day: workday(2, 15)
  share: pick(14, 18, 22, 25, 35)
messages:
  called_off:
    sender: "{organiser.mailbox}"
    to: ["{member.email}"]
    cc: ["everyone@{company.domain}"]
    subject: [Not going ahead, "Sorry, it's off", Bad news, "Cancelled: {day}", "The {outing}", Another time perhaps, Pulling the plug]
    body:
      - "{member.first}, our {outing} on {day.long} is cancelled. Copying everyone, since I'd told everyone about it.\n\n{bye}"
      - "Only {member.first} and I put our names down for the {outing}, and they need six. So that's that for {day}."
      - "{outing} is off {member.first}, instructor has done something to a knee. your £{share} is back in your account"
      - "Dear {member.first},\n\nI had bought the right socks and everything, but the people who run the {outing} have rung to say that they've double-booked {day.us} with a hen party. I've taken the refund rather than another date. I'm sorry, as I know that you had been practising.\n\n{bye}"
      - "For the three who were coming on my {outing} ({member.first} and my two cousins): it won't be happening. I've returned your £{share} each."
      - "{member.first}, you can have the evening of {day.short} back. The {outing} has fallen through.\n\n{bye}"
      - "I have read some reviews of the {outing} that {member.first} and I had booked, and have cancelled it while we still have our health."
      - "Hi {member.first},\n\nThe firm behind our {outing} has stopped trading, so there'll be nothing on {day}. Luckily we hadn't paid.\n\n{bye}"
  shame:
    sender: "{member.mailbox}"
    to: ["{organiser.email}"]
    cc: ["everyone@{company.domain}"]
    body:
      - "What a shame about the {outing}. Thanks for trying, {organiser.first}."
      - "I can now admit that I was dreading the {outing}.\n\n{bye}"
      - "no {outing}?? gutted"
      - "Never mind, {organiser.first}. I'll spend {day} in the bath and tell people that the {outing} was marvellous."
      - "That's twice now that I have missed out on the {outing}. I'm beginning to take it personally.\n\n{bye}"
      - "Understood, {organiser.first}. I've taken the {outing} out of my diary."
      - "My family will be sorry about the {outing}. They had been looking forward to the photographs, for the wrong reasons."
      - "Pity. If you ever try for the {outing} again, {organiser.first}, count me in.\n\n{bye}"
courses:
  called-off: {messages: [called_off], why: The cancelled outing never concerned the owner.}
  regretted: {messages: [called_off, shame], why: The cancelled outing never concerned the owner.}
