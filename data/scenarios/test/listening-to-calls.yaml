# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: support
skills: [plain]
about: [shadow|shadowing|listen|sit in|calls]
slots:
  pm: colleague()
  light, busy, mid: shuffled(today.next_week("Tue") + 7, today.next_week("Wed") + 7, today.next_week("Thu") + 7)
  headset_by: workday(4)
  hear_by: today.at("17:00")
text:
  extra: ""
notes:
  - "Visits to the support floor: auditors on {busy}; designers on {light}; new starters on {mid}."
email:
  sender: "{pm.mailbox}"
  subject: Could I join you for a morning?
  body: |
    Hi {owner.first},

    I design our bedding range and have never heard a customer call. I'd like us to spend a morning listening to some together and comparing notes. Which date have you set aside for designers? I need to know by 5pm on {hear_by.day.long}, when my team's rota is fixed. {extra}

    {pm.first}
items:
  headset:
    task: Order a spare headset for {pm.first}
    does: order|book
    about: [headset|headphones]
    due: headset_by
  login:
    task: Create a guest login to the phone system for {pm.first}
    does: write|book|record|give|grant
    about: [login|guest|account|access]
    due: headset_by
facts:
  day:
    question: which date is set aside for designers
    value: "{light}"
    decoys: ["{busy}", "{mid}"]
    say: "{light.long} is set aside for designers."
variants:
  rota-today:
    category: collaboration
    reply: [day]
    answer_by: hear_by
    why: A colleague proposes a morning together and needs the date by 17:00 today.
  rota-later:
    slots: {hear_by: 'workday(3, 4).at("17:00")'}
    category: collaboration
    reply: [day]
    answer_by: hear_by
    why: A colleague proposes a morning together and needs the date by {hear_by.day}.
  with-kit:
    slots: {hear_by: 'headset_by.at("17:00")'}
    text:
      extra: Two favours, both by {headset_by.long} please. Order me a spare headset, and create a guest login for the phone system.
    category: collaboration
    open: [headset, login]
    reply: [day]
    answer_by: hear_by
    why: Besides the date, {pm.first} asks for a headset and a login by {headset_by.long}.
