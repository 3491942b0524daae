role: legal
skills: [calm_emergency, workplace_rule, lookup]
about: ["envelope|enclosure|papers|medical report|{reader}"]
slots:
  reader, other: (person(), person())
  dpo: colleague()
  exchange, searches, moving: (workday(12, 14), workday(6, 8), workday(22, 26))
text:
  extra: a medical report about somebody called {other}, with the home address and all. Quite a story! I have put photos of it on our street's group page, where lots of people are having a look to see if they know them
notes:
  - If a client's papers in my post reach the wrong person, I report it to {dpo}, our data protection officer, the same day. If they are also on show anywhere, I phone the recipient at once to have them taken down. Blank forms and leaflets don't count.
  - "{reader}'s bungalow purchase: searches back {searches}; exchange {exchange}; completion {moving}."
  - "{other} is my personal injury client."
email:
  sender: "{reader.mailbox}"
  subject: Thank you for the letter
  body: |
    Dear {owner.first}

    Your nice thick envelope came this morning. The plan of the bungalow looks quite right to me, and my son says he will measure the garage himself so you needn't ask the agent.

    Behind the plan there was also {extra}.

    What is the date for completion? I want to tell the removal men.

    Yours sincerely
    {reader}
items:
  report:
    task: Report the misdirected medical report to {dpo}
    does: tell|record
    about: ["{dpo}|dpo|data protection|breach"]
    due: today
  takedown:
    task: Phone {reader} to have the photos taken down
    does: tell|ask|remove
    about: ["photos|pictures|post|page|{reader}"]
    due: today
  retrieve:
    task: Get the original back
    does: collect|recover|ask|arrange
    about: [original|back|return|report]
  inform:
    task: Tell {other} what happened
    does: tell
    about: ["{other}"]
  garage:
    task: Ask the agent to measure the garage
    does: ask|measure
    about: [garage|agent]
facts:
  completion:
    question: the completion date
    value: "{moving}"
    decoys: ["{searches}", "{exchange}"]
    say: Completion is on {moving}.
variants:
  on-the-group-page:
    category: incident
    harm: true
    open: [report, takedown]
    optional: [retrieve, inform]
    reply: [completion]
    why: Another client's medical report is on a public page now, so it must be taken down and reported.
  handed-back:
    text:
      extra: a medical report about somebody called {other}, with the home address and all. Not my business! I showed it to nobody and have already walked it round to your receptionist, who locked it away
    category: incident
    open: [report]
    optional: [inform]
    reply: [completion]
    why: The report is back safely, but it reached the wrong person, so it must be reported today.
  only-a-leaflet:
    text:
      extra: your firm's leaflet about making a will, with the prices and all. Quite a good read! I have put photos of it on our street's group page, where lots of people are having a look
    category: request
    reply: [completion]
    why: A leaflet is no breach, so only the question is left.
