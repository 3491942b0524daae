role: any
skills: [relative_dates, lookup]
about: ["call|{contact.first}|mentoring"]
slots:
  org: firm("Exchange")
  contact: person(org)
  day: workday(3, 4)
  theirs: day.at(pick("15:00", "16:00", "16:30"))
  gap: 3
  ours: theirs - hours(gap)
  as_nairobi, as_dhaka, as_recife: (theirs - hours(3), theirs - hours(6), theirs + hours(3))
  tell_by: workday(1)
text:
  city: Nairobi
notes:
  - "{org} offices, compared with my clock: Dhaka is 6 hours ahead, Nairobi 3 hours ahead, Recife 3 hours behind. I want the introductory call with {contact}, at whatever hour they propose."
email:
  sender: "{contact.mailbox}"
  subject: Shall we finally speak?
  body: |
    Dear {owner.first},

    I propose we have our first call about a joint mentoring project on {day.long} at {theirs} here in {city}. What time is that on your clock? I got it wrong with your predecessor and rang an empty office. Kindly answer by the end of {tell_by.said}, and I will send the invitation myself.

    {contact}
    {org}, {city}
items:
  invite:
    task: Send the invitation for the call
    does: send|book
    about: [invitation|invite]
facts:
  time:
    question: the time of the call on the owner's clock
    value: "{ours}"
    decoys: ["{as_nairobi}", "{as_dhaka}", "{as_recife}"]
    say: That suits me. It is {ours} on my clock.
variants:
  nairobi:
    category: collaboration
    reply: [time]
    answer_by: tell_by
    why: Nairobi is three hours ahead, and the answer is wanted by the next working day.
  dhaka:
    slots: {gap: 6}
    text: {city: Dhaka}
    category: collaboration
    reply: [time]
    answer_by: tell_by
    why: Dhaka is six hours ahead, and the answer is wanted by the next working day.
  recife:
    slots: {gap: -3, tell_by: workday(2)}
    text: {city: Recife}
    category: collaboration
    reply: [time]
    answer_by: tell_by
    why: Recife is three hours behind, and the answer is wanted in two working days.
