role: sales
skills: [buried_request, others_task, changed_request]
about: ["retire|retirement|farewell|{old}|{mutual.short}"]
slots:
  mutual: firm("Mutual")
  old, successor: (person(mutual), person(mutual))
  driver: colleague()
  last_day: workday(3, 4)
text:
  plates: The signed proofs of our annual reports that I lent you are, I'm told, company records, and the archivist won't sign me out unless you have couriered them back by {last_day.long}.
  crm: Your system still sends everything to me, and that will want changing to {successor.first} at some stage.
notes:
  - "{mutual} has been my account for eleven years. I keep its contacts in our CRM myself."
email:
  sender: "{old.mailbox}"
  cc: ["{successor.email}"]
  subject: Hanging up the loupe
  body: |
    My dear {owner.first},

    After thirty-four years of buying print I am off to grow dahlias, and I didn't want you to hear it from an out-of-office. You have been the only supplier who rang me before I found the mistake, and I have never forgotten the night you drove the AGM ballots over in your own car.

    I have been clearing my cupboards, which is like archaeology with more staples. {plates} I did once ask you for a framed copy of the centenary cover, but we are moving to a bungalow and I am forbidden anything else for the walls, so that is one job fewer.

    {successor} takes over from me and is far cleverer than I am. {successor.first}, do send {owner.first} next year's mailing calendar once you have found your feet. {crm}

    There is to be no party, at my insistence. Remember me to {driver.first} on the van.

    With real affection,
    {old.first}
items:
  proofs:
    task: Courier the signed annual report proofs back to {mutual}
    does: return|send|courier
    about: [proofs|annual report|records]
    due: last_day
  contact:
    task: Change the {mutual.short} contact in the CRM to {successor}
    does: update|record
    about: ["contact|crm|system|{successor}"]
  frame:
    task: Send a framed copy of the centenary cover
    does: send|order|write
    about: [framed|centenary]
  calendar:
    task: Send next year's mailing calendar
    does: send|write
    about: [calendar]
  regards:
    task: Pass on regards to {driver.first}
    does: tell|send|remember|say
    about: ["regards|wishes|greetings|{driver}"]
variants:
  proofs-and-contact:
    category: request
    open: [proofs, contact]
    optional: [regards]
    why: Among the farewells, the proofs are due back by {last_day} and the contact needs changing.
  proofs-today:
    slots: {last_day: today}
    category: request
    open: [proofs, contact]
    optional: [regards]
    why: Among the farewells, the proofs are due back today and the contact needs changing.
  contact-only:
    text:
      plates: The signed proofs of our annual reports that I thought I had lent you have turned up behind the radiator, and the archivist has them now.
    category: request
    open: [contact]
    optional: [regards]
    why: The proofs are found, so only the contact needs changing, at no set time.
