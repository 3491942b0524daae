# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: any
skills: [plain]
about: [fire|warden|escape|assembly|evacuation]
slots:
  warden: colleague()
  form_due: workday(1)
text:
  rest: >-
    I'd like to meet you and walk the escape route together, and I'll catch you when I see you free.
    Which assembly point does your team use? Please also fill in the evacuation questionnaire on the intranet by {form_due.said}.
notes:
  - "Fire assembly points: visitors go to Cooper Street, my team to Mulberry Green, contractors to the Tannery gate."
email:
  sender: "{warden.mailbox}"
  subject: Hello from your new fire warden
  body: |
    Hi {owner.first},

    I've taken over as fire warden for your corridor. {rest}

    {warden.first}
items:
  form:
    task: Fill in the evacuation questionnaire
    does: complete|write
    about: [questionnaire|form|survey]
    due: form_due
  walk:
    task: Walk the escape route with {warden.first}
    does: walk|meet|book
    about: [route|walk]
facts:
  point:
    question: which assembly point the team uses
    value: Mulberry Green|Mulberry
    decoys: [Cooper Street|Cooper, Tannery]
    say: My team assembles at Mulberry Green.
variants:
  form-soon:
    category: collaboration
    open: [form]
    reply: [point]
    why: A personal invitation to meet, with a questionnaire due by the next working day.
  form-in-a-few-days:
    slots: {form_due: "workday(3, 4)"}
    category: collaboration
    open: [form]
    reply: [point]
    why: A personal invitation to meet, with a questionnaire due by {form_due}.
  all-on-file:
    text:
      rest: The last warden's file shows that you've walked the escape route, and has your team's assembly point and your evacuation questionnaire. Thank you!
    category: info
    why: The new warden only says hello; the walk is done and everything is on file.
  course-seller:
    slots: {seller: firm("Training")}
    email:
      sender: "{seller} <promo@{seller.domain}>"
      subject: Hello, could you be a fire warden?
      body: |
        Hi Business Owner,

        Does your team know its escape route? Get a fire warden certificate in ten minutes, no exam, now 70% off! Please fill in our order form today.

        This advertisement was sent to addresses gathered from company websites.
    category: spam
    why: An advertisement sent in bulk to gathered addresses.
