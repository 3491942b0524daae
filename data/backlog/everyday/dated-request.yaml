skills: [plain]
slots:
  asker: pick(colleague(), colleague(), colleague(), boss)
  work: job()
  due: workday(1, 15)
items:
  work: {job: work, due: due}
messages:
  ask:
    sender: "{asker.mailbox}"
    subject: ["{work.subject}", "{work.subject}, please", "One for you: {work.name}", "About {work.name}", "{work.subject} (on your return)", A job for your list]
    body:
      - "{hi}\n\nPlease {work.do} by {due.long}.\n\n{bye}"
      - "Could you {work.do} once you've found your feet again? The deadline is {due}.\n\n{bye}"
      - "{hi}\n\nWe shared out the loose ends this morning and {work.name} fell to you. I need you to {work.do} no later than {due.long}.\n\n{bye}"
      - "pls {work.do}, by {due.short}. ta\n\nSent from my phone"
      - "{hi}\n\nI would be grateful if you could {work.do}. The last day on which I can accept it is {due.long}.\n\n{bye}"
      - "{due.us} is my cut-off for {work.also}, so please {work.do} by then. Sorry to greet you with work.\n\n{bye}"
      - "{hi}\n\nI got your automatic reply, and there's no need to read this from a deckchair. I do need you to {work.do}, though, and you have until {due.long}. Everything that you'll want is where it always is.\n\n{bye}"
      - "For {owner.first}: {work.do}.\nDue: {due.short}.\n\nExcuse the telegram, I'm between meetings."
      - "{hi}\n\nNobody knows {work.also} as well as you do, which is my way of asking you to {work.do}. Any time up to and including {due} works for me.\n\n{bye}"
      - "I've been putting off asking, but I need you to {work.do}. Let's say by the end of {due.long}.\n\n{bye}"
      - "{hi}\n\nI'd like you to have {work.done} by {due}, please. My own part can't start without it.\n\n{bye}"
      - "Adding this to your pile with apologies: {work.do}, due {due.us}.\n\n{bye}"
    opens: [work]
courses:
  asked: {messages: [ask], why: "{asker.first} asked for this, and nothing has changed it."}
