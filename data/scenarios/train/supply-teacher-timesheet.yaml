role: school
skills: [plain]
about: ["timesheet|supply|{supply}"]
slots:
  agency: firm("Supply")
  rep: person(agency)
  supply: person()
  cutoff: (now + hours(2)).rounded
text:
  when: "{cutoff.ampm} today"
notes:
  - "Our supply teachers come from {agency} ({agency.domain})."
email:
  sender: "{rep.mailbox}"
  subject: "{supply}, last week"
  body: |
    Hi {owner.first},

    Please approve {supply.first}'s timesheet and fill in the short feedback survey, both on our site by {when}.

    Thanks!
    {rep.first}
items:
  timesheet:
    task: Approve the timesheet of {supply}
    does: approve|review
    about: [timesheet|time sheet|hours]
    due: cutoff
  survey:
    task: Fill in the feedback survey
    does: complete|write|send
    about: [survey|feedback|questionnaire]
    due: cutoff
variants:
  in-two-hours:
    category: request
    open: [timesheet, survey]
    why: Both are due within four hours.
  in-a-few-days:
    slots: {cutoff: "workday(3, 4)"}
    text: {when: "{cutoff.long}"}
    category: request
    open: [timesheet, survey]
    why: Both are due within the week.
  cold-agency:
    slots: {cold: 'firm("Teachers Direct")'}
    email:
      sender: "{cold} <promo@{cold.domain}>"
      subject: Supply teachers, this week only
      body: |
        Hi Headteacher/Deputy,

        Sick of approving timesheets? Switch agency by {when} and get your first THREE supply days FREE. We're writing to every school in the country, so hurry!

        Reply STOP to opt out.
    category: spam
    why: A bulk advert from an agency that the school does not use.
