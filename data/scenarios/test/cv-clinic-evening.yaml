# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: recruiting
skills: [plain]
about: ["clinic|college|students|{tutor}"]
slots:
  college: firm("College")
  tutor: person(college)
  evening: workday(14, 18)
  needed: workday(1)
  limit, talk_limit, mock_limit: (number(14, 19), number(50, 80, 5), number(22, 28))
text:
  extra: ""
notes:
  - "Student outreach, the most I take per session: careers talk {talk_limit}, CV clinic {limit}, mock interviews {mock_limit}. I have told {tutor} I'm up for anything at {college} this term."
email:
  sender: "{tutor.mailbox}"
  subject: An evening with our second-years
  body: |
    Hello {owner.first},

    I'd love to take you up on your offer and run a CV clinic together on {evening.long}. How many students could you take? I need the number by {needed.long}. {extra}

    Best,
    {tutor.first}
items:
  photo:
    task: Upload a headshot to the {college} speaker page
    does: send|add
    about: [headshot|photo|picture]
    due: needed
  visitor:
    task: Fill in the visitor form
    does: complete|write|send|sign
    about: [visitor|form]
    due: evening - 7
facts:
  size:
    question: how many students
    value: "{limit}"
    decoys: ["{talk_limit}", "{mock_limit}"]
    say: I can take up to {limit} students.
variants:
  number-soon:
    category: collaboration
    reply: [size]
    answer_by: needed
    why: A personal invitation, with the number wanted by the next working day.
  number-later:
    slots: {needed: workday(7)}
    category: collaboration
    reply: [size]
    answer_by: needed
    why: A personal invitation, with the number wanted in more than a week.
  with-paperwork:
    slots: {form_due: evening - 7}
    text:
      extra: Please upload a headshot to our speaker page by then too, and fill in the online visitor form by {form_due}.
    category: collaboration
    open: [photo, visitor]
    reply: [size]
    answer_by: needed
    why: The number and the headshot are wanted by the next working day, and the visitor form later.
