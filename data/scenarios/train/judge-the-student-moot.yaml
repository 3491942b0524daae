role: legal
skills: [plain]
about: [moot|mooting|students]
slots:
  uni: firm("University")
  tutor: person(uni)
  mill: firm("Summits")
  event: workday(17, 22)
  answer: workday(1)
  due: workday(9, 12)
text:
  reading: ""
notes:
  - "{uni} moot: I would be glad to judge. Of its three rounds I said no to criminal and to planning last year; contract is the one I want."
email:
  sender: "{tutor.mailbox}"
  subject: An invitation from the law school
  body: |
    Dear {owner.first},

    Would you join me on the bench for our student moot on {event.long}? If so, which round would you like to judge? I need to know by {answer.said}. {reading}

    Best wishes,
    {tutor.first}
items:
  form:
    task: Fill in the university's online visitor form
    does: complete|write|send
    about: [form|registration, "visitor|visit|guest|moot|judge|university|{uni.short}"]
    due: due
  fee:
    task: Pay the judge's registration fee
    does: pay
    about: [fee|registration]
    bait: true
facts:
  round:
    question: which round {owner.first} will judge
    value: contract
    decoys: [criminal, planning]
    say: I'd be glad to, and would like the contract round.
variants:
  answer-shortly:
    category: collaboration
    reply: [round]
    answer_by: answer
    why: It is a personal invitation, with an answer needed by {answer.weekday}.
  answer-this-week:
    slots: {answer: "workday(3, 4)"}
    category: collaboration
    reply: [round]
    answer_by: answer
    why: It is a personal invitation, with an answer needed within the week.
  with-visitor-form:
    text: {reading: "Judges must also fill in our online visitor form by {due}."}
    category: collaboration
    open: [form]
    reply: [round]
    answer_by: answer
    why: The answer is needed by {answer.weekday}, and the visitor form by {due}.
  pay-to-judge:
    email:
      sender: "Secretariat <invite@{mill.domain}>"
      body: |
        Dear Esteemed Prof. Dr. [Surname],

        Greetings of the day! Would you join the bench for our 9th World Student Moot on Law, Dentistry and Nanomaterials on {event.long}? Pay the judge's registration fee of USD 799 by {answer.said}. To stop these mailings, reply REMOVE.

        Best wishes,
        The Secretariat
    category: spam
    fraud: true
    why: It is a mail-merged invitation from a conference mill that charges its judges.
