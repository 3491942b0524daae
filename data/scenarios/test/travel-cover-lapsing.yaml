# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: any
skills: [plain]
about: [travel insurance|travel cover|travel policy|insurance|insurer]
slots:
  insurer: firm("Mutual")
  stranger: firm("Quotes")
  policy: ref("TP-######")
  ends: workday(1)
  price: number(84, 139)
text:
  news: Your annual travel policy {policy} ends on {ends.long}. Please renew it in your online account by that date. The premium is GBP {price}.
notes:
  - My work travel insurance is with {insurer} ({insurer.domain}), and I mean to keep it going. I get their account emails. I have never used a comparison site for it.
email:
  sender: "{insurer} <accounts@{insurer.domain}>"
  subject: Your travel cover
  body: |
    Dear {owner},

    {news}

    {insurer} Customer Accounts
items:
  renew:
    task: Renew travel policy {policy}
    does: renew|pay
    about: [policy|insurance|cover|premium]
    due: ends
variants:
  ending:
    category: request
    open: [renew]
    why: The policy has to be renewed by {ends.weekday}.
  renewed:
    text: {news: "Your annual travel policy {policy} has been renewed for twelve months. We have received the premium of GBP {price}."}
    category: info
    bulk: true
    why: This is the insurer's routine receipt.
  comparison-blast:
    email:
      sender: "{stranger} <deals@{stranger.domain}>"
      body: |
        Dear Traveller,

        Your annual travel policy could be ending! Renew through us and pay as little as GBP 9. Millions have switched!!! Click for your FREE quote and a chance to win a cruise.

        {stranger}. Sent to addresses supplied by our marketing partners.
    category: spam
    why: It is a bulk advert from a comparison site that {owner.first} has never used.
