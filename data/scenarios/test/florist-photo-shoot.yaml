# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: events
skills: [plain]
about: ["florist|flowers|shoot|{shop.short}"]
slots:
  shop: firm("Flowers")
  florist: person(shop)
  orangery_day, library_day: shuffled(workday(14), workday(18))
  hear_by: workday(1)
text:
  when: I have to tell the photographer by {hear_by.said}, so I need your answer by then.
notes:
  - "Rooms I can lend for styled photo shoots: Library on {library_day}, Orangery on {orangery_day}."
email:
  sender: "{florist.mailbox}"
  subject: A styled shoot?
  body: |
    Hi {owner.first},

    Lovely working with you last month. I'd love us to do a styled photo shoot together, my flowers and your Orangery, and share the pictures. Which date could we have the room? {when}

    {florist.first}
facts:
  day:
    question: which date the Orangery is free
    value: "{orangery_day}"
    decoys: ["{library_day}"]
    say: We could have the Orangery on {orangery_day}.
variants:
  photographer-waiting:
    category: collaboration
    reply: [day]
    answer_by: hear_by
    why: A personal proposal, and the answer is needed by {hear_by}.
  just-an-idea:
    text: {when: I'm thinking masses of orchids.}
    category: collaboration
    reply: [day]
    why: A personal proposal with a question and no deadline.
  mailshot:
    email:
      sender: "{shop} Offers <offers@{shop.domain}>"
      body: |
        Hi VENUE_MANAGER,

        Planning a styled photo shoot? Our silk flower walls are 40% off for the first 100 venues! Shall we ship yours today?

        You have not heard from us before: we bought your address from a hospitality mailing list. Unsubscribe: https://{shop.domain}/out
    category: spam
    why: An unsolicited sales mailshot sent to a bought list.
