# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: clinic
skills: [plain]
about: [label]
slots:
  tech: colleague()
  seller: firm("Deals")
  cutoff: today.at("17:00")
text:
  ask: Please order more by {cutoff} today.
notes:
  - "{tech} is the technician who keeps the dispensary's stationery cupboard."
email:
  sender: "{tech.mailbox}"
  subject: Stationery cupboard
  body: |
    Hi {owner.first},

    We're down to the last two rolls of dispensing labels. {ask}

    {tech.first}
items:
  labels:
    task: Order more dispensing labels
    does: order
    about: [label]
    due: cutoff
variants:
  order-today:
    category: request
    open: [labels]
    why: The labels have to be ordered by {cutoff} today.
  already-ordered:
    text: {ask: I ordered more at eight and they come tomorrow.}
    category: info
    why: "{tech.first} has ordered the labels already."
  sales-blast:
    email:
      sender: "{seller} <offers@{seller.domain}>"
      body: |
        Hi Pharmacy Buyer,

        Down to the last two rolls of dispensing labels? Please order more by {cutoff} today and get 70% OFF plus a FREE mug!!!

        We found your address in a business directory and sent this to 40,000 pharmacies. Text STOP to opt out.
    category: spam
    why: It is a mass advertisement sent to an address taken from a directory.
