skills: [plain]
slots:
  asker: pick(colleague(), colleague(), colleague(), boss)
  work: job()
items:
  work: {job: work}
messages:
  ask:
    sender: "{asker.mailbox}"
    subject: ["{work.subject}", "{work.subject} - yours, I think", "A favour: {work.name}", "Passing you {work.name}", "{work.subject}: a request", Something to pick up]
    body:
      - "{hi}\n\nPlease {work.do}.\n\n{bye}"
      - "Could you {work.do}? You're much the best person for it.\n\n{bye}"
      - "{hi}\n\nI was going through my list and found {work.also} with no name beside it. I've put yours, so please {work.do}.\n\n{bye}"
      - "need you to {work.do} pls. thanks a million\n\nSent from my phone"
      - "{hi}\n\nI am writing to ask you to {work.do}. You should find that you have everything you need.\n\n{bye}"
      - "One thing from me, and it's {work.also}. Please {work.do}; I'd only make a mess of it.\n\n{bye}"
      - "{hi}\n\nHope the break has been a good one. We talked about who should {work.do}, and I'm afraid that absent friends get volunteered. It's yours, with my thanks.\n\n{bye}"
      - "For your list, {owner.first}: {work.do}."
      - "{hi}\n\nI had a go at {work.also} and got nowhere, so I'm asking you to {work.do}. I owe you a coffee.\n\n{bye}"
      - "I'd be much obliged if you would {work.do}. Go about it however you think best.\n\n{bye}"
      - "{hi}\n\nThis is me asking nicely: please {work.do}. It should be straightforward.\n\n{bye}"
      - "Putting it in writing so that it doesn't get lost. I need you to {work.do}.\n\n{bye}"
    opens: [work]
courses:
  asked: {messages: [ask], why: "{asker.first} asked for this with no deadline, and nothing has changed it."}
