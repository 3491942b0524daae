# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: any
skills: [plain]
about: ["work experience|placement|student|shadow|{student}"]
slots:
  school: firm("Academy")
  teacher: person(school)
  student: person()
  starts: workday(15, 19)
  needed: workday(1)
  arrive, lunch, leave: (starts.at(pick("09:15", "09:45")), starts.at("12:30"), starts.at("15:45"))
text:
  ask: What time should {student.first} arrive on the first day? Also, please sign the placement agreement and upload your insurance certificate on our placements site, both by {needed.said}.
notes:
  - "Work-experience day plan for {student}: lunch {lunch}, arrive {arrive}, home {leave}."
email:
  sender: "{teacher.mailbox}"
  subject: "{student}, work experience from {starts}"
  body: |
    Dear {owner.first},

    Thanks again for taking one of our Year 10s. {ask}

    {teacher}
    Careers Office, {school}
items:
  agreement:
    task: Sign the placement agreement for {student}
    does: sign|complete
    about: [agreement|contract]
    due: needed
  insurance:
    task: Upload the insurance certificate to the placements site
    does: send|add
    about: [insurance|certificate]
    due: needed
facts:
  time:
    question: what time to arrive
    value: "{arrive}"
    decoys: ["{lunch}", "{leave}"]
    say: "{student.first} should arrive at {arrive}."
variants:
  papers-next-day:
    category: request
    open: [agreement, insurance]
    reply: [time]
    why: The agreement and the certificate are due by the next working day.
  papers-later:
    slots: {needed: "workday(7, 9)"}
    category: request
    open: [agreement, insurance]
    reply: [time]
    why: The agreement and the certificate are due in more than a week.
  all-in-order:
    text:
      ask: The signed agreement and your insurance certificate have both reached us, and {student.first} has the joining details and is counting the days.
    category: info
    why: The paperwork is complete and nothing is asked.
