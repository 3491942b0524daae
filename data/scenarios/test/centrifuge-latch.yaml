# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: research
skills: [plain]
about: [centrifuge|latch]
slots:
  sent: workday(-1).at("19:25")
  student: colleague()
  spin: firm("Rotors")
  small, big: shuffled(number(210, 249), number(310, 349))
  due: today
text:
  when: " by {due.long}"
notes:
  - "Spare equipment: microfuge in room {small}; floor centrifuge in room {big}."
email:
  sender: "{student.mailbox}"
  subject: Lid won't lock
  body: |
    Hi {owner.first},

    The lid latch on our floor centrifuge has snapped. It's empty, unplugged and has a sign on it. Please ring {spin}{when} to book a repair.

    Which room is the spare floor centrifuge in?

    Thanks,
    {student.first}
items:
  repair:
    task: Book a repair of the centrifuge latch with {spin}
    does: book|tell|fix
    about: ["repair|latch|centrifuge|engineer|{spin.short}"]
    due: due
    decoys: [microfuge]
facts:
  room:
    question: where the spare floor centrifuge is
    value: "{big}"
    decoys: ["{small}"]
    say: The spare floor centrifuge is in room {big}.
variants:
  book-today:
    category: incident
    open: [repair]
    reply: [room]
    why: The repair is to be booked today.
  book-whenever:
    slots: {due: None}
    text: {when: " when you can"}
    category: incident
    open: [repair]
    reply: [room]
    why: The centrifuge is out of use and safe, and no date is set for the repair.
  book-this-fortnight:
    slots: {due: "workday(7, 9)"}
    category: incident
    open: [repair]
    reply: [room]
    why: The repair is to be booked by {due}.
