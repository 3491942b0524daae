# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: recruiting
skills: [relative_dates, workplace_rule, changed_request, lookup]
about: ["underwriter|intake|notice|start date|resigned|{cand}"]
slots:
  cand: person()
  cut: workday(1)
  first: cut + 21
  second, third, fourth: (first + 14, first + 28, first + 42)
  last_day: second.workdays(-3)
  joins: second
  earlier: workday(-4)
text:
  letter: And ignore what I said below about a letter for my landlord, they've accepted the offer email as proof.
notes:
  - "Underwriter intakes: {first}, {second}, {third}, {fourth}. A hire joins the first one after leaving their old job."
  - Once an underwriter hire gives me their leaving date, I order their credit check. It has to be ordered at least 21 days before their intake.
  - "The claims handler vacancy is on hold until the budget review."
email:
  sender: "{cand.mailbox}"
  subject: "Re: Underwriter offer - I've done it"
  body: |
    Hi {owner.first},

    Resigned this morning! They took it better than I feared, and we've agreed my last day there is {last_day.long}. So what date do I start with you?

    {letter}

    {cand.first}

    On {earlier.short}, {cand} wrote:
    > Signed offer attached. Whenever you get a moment, please send my landlord's agent a letter confirming the job, for my new tenancy.
items:
  credit:
    task: Order the credit check for {cand}
    does: order|book|run|start|initiate|complete|commission
    about: [credit|screening|vetting]
    due: joins - 21
    decoys: [claims handler]
  landlord:
    task: Send the landlord's agent a letter confirming the job
    does: send|write
    about: [landlord|letter|tenancy|agent]
facts:
  start:
    question: the start date
    value: "{joins}"
    decoys: ["{first}", "{second}", "{third}", "{fourth}"]
    say: You will start on {joins}.
variants:
  second-intake:
    category: request
    open: [credit]
    reply: [start]
    why: The next intake after {last_day} is {joins}, and the credit check is due 21 days before it; the landlord's letter is withdrawn.
  first-intake:
    slots: {last_day: first.workdays(-3), joins: first}
    category: request
    open: [credit]
    reply: [start]
    why: Leaving on {last_day} means the intake of {joins}, so the credit check must be ordered by {cut.weekday}.
  letter-still-wanted:
    text:
      letter: And what I said below about a letter for my landlord still goes, they wouldn't accept the offer email as proof.
    category: request
    open: [credit, landlord]
    reply: [start]
    why: The credit check is due 21 days before {joins}, and the quoted request for a letter stands.
