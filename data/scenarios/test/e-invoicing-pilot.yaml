# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: finance
skills: [conditional, lookup]
about: [e-invoicing|einvoicing|pilot|electronic invoice]
slots:
  maker: firm("Polymer")
  peer: person(maker)
  mapper, payroller, banker: (colleague(), colleague(), colleague())
  volume: number(540, 690, 10)
  answer_day: workday(1)
  form_due: workday(3, 4)
notes:
  - I have told {boss.first} that I will take up {maker}'s e-invoicing pilot when they propose it.
  - "Ledger interfaces: {banker} looks after bank feeds, {mapper} invoice imports, {payroller} the payroll journal."
  - Last year we received {volume} invoices from {maker}.
email:
  sender: "{peer.mailbox}"
  subject: An idea for our two companies
  body: |
    Dear Ms {owner.last},

    we have spoken shortly at the supplier day about electronic invoices. Now I have the permission from my direction, and I would like to propose that you and me run a pilot together, for three months, with one common workshop at the begin.

    Who is in your house responsible for the invoice imports? I need this name latest {answer_day.long}, because then I must register the team.

    For the case that you received last year more than 500 invoices from us, our IT needs also the mapping questionnaire, filled by you in our portal latest on {form_due.long}. Smaller customers get the standard mapping and do not fill it. The test file is no work for you, this prepares my colleague.

    With friendly greetings
    {peer}
    Debtor Accounting, {maker}
items:
  questionnaire:
    task: Fill in the mapping questionnaire in the {maker.short} portal
    does: complete|write|send
    about: ["questionnaire|mapping|invoicing form|pilot form|portal form|{maker.short} form"]
    due: form_due
    decoys: [payroll, bank feed]
  test_file:
    task: Prepare the test file
    does: write|send
    about: [test]
facts:
  contact:
    question: who looks after invoice imports
    value: "{mapper}"
    decoys: ["{banker}", "{payroller}"]
    say: I would be glad to run the pilot. {mapper} looks after our invoice imports.
variants:
  large-customer:
    category: collaboration
    open: [questionnaire]
    reply: [contact]
    answer_by: answer_day
    why: With {volume} invoices the questionnaire applies, and the name is needed by the next working day.
  small-customer:
    slots: {volume: "number(240, 390, 10)"}
    category: collaboration
    reply: [contact]
    answer_by: answer_day
    why: With {volume} invoices there is no questionnaire; only the name is needed, by the next working day.
  name-wanted-later:
    slots: {answer_day: "workday(7, 9)"}
    category: collaboration
    open: [questionnaire]
    reply: [contact]
    answer_by: answer_day
    why: The name can wait, so the earliest deadline is the questionnaire on {form_due}.
