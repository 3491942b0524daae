# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: any
skills: [changed_request, buried_request, lookup]
about: ["supper|caterer|catering|vegan|{kitchen.short}"]
slots:
  kitchen: firm("Kitchen")
  cook: person(kitchen)
  helper: colleague()
  supper: workday(11, 14)
  first_mail: today - 7
  vegan_was, vegan_more: (number(14, 19), number(3, 6))
  vegan: vegan_was + vegan_more
  veggie, meat: (number(31, 39), number(52, 68))
  deposit: number(320, 480, 20)
  deposit_due: workday(1)
  plan_due: supper.workdays(-3)
text:
  paid: "I pay the deposit myself; not paid yet."
  plan: As it's now a buffet, the seating plan is no use to us, so save yourself that job.
notes:
  - "Volunteers' supper on {supper}, first count: {meat} meat, {veggie} vegetarian, {vegan_was} vegan. Since that count, {vegan_more} more vegans have accepted."
  - "Volunteers' supper, {kitchen}: {paid}"
email:
  sender: "{cook.mailbox}"
  cc: ["{helper.email}"]
  subject: "RE: RE: supper on the {supper.nth}"
  body: |
    Hello {owner.first},

    Good news, I have got hold of the big paella pans after all, and my nephew is free to help carry. We'll come in by the side door about two hours ahead and be out of your hair by ten.

    {plan} I'm doing the vegan dish as its own pan so nothing gets mixed up. How many vegans are we feeding in total now? I need that by {plan_due.long}, when I do the shopping.

    {helper.first}, thanks for offering to hire the glasses. Two per head is plenty.

    Everything else is as below. I haven't looked at the bank this week, my bookkeeper's away.

    {cook.first}

    {kitchen} - proper food for crowds

    -----Original Message-----
    From: {cook}
    Sent: {first_mail.long}
    Subject: RE: supper on the {supper.nth}

    Lovely to speak. To recap, the price covers two courses, bread, crockery and clearing up, but not drinks or glassware. The date is pencilled in for you and stays that way until {deposit_due.long}, which is the last day for the deposit of GBP {deposit}. Please also post the seating plan on our client page by {plan_due.long}, so the servers know who has what.
items:
  deposit:
    task: Pay {kitchen} the GBP {deposit} deposit
    does: pay
    about: ["deposit|{deposit}"]
    due: deposit_due
  plan:
    task: Post the seating plan on the {kitchen} client page
    does: send|write|add
    about: [seating|table plan]
    due: plan_due
  glasses:
    task: Hire the glasses
    does: book|order|rent
    about: [glasses|glassware]
facts:
  vegans:
    question: how many vegans in total
    value: "{vegan}"
    decoys: ["{veggie}", "{meat}"]
    say: There are now {vegan} vegans.
variants:
  deposit-owed:
    category: request
    open: [deposit]
    reply: [vegans]
    answer_by: plan_due
    why: The quoted deposit is unpaid and due on the next working day; the seating plan is dropped and the glasses are {helper.first}'s.
  deposit-paid:
    text: {paid: "I paid the deposit two days ago."}
    category: request
    reply: [vegans]
    answer_by: plan_due
    why: The deposit is paid and the seating plan is dropped, so only the question is left.
  still-seated:
    text: {plan: "As it's table service, the seating plan will be a great help to us."}
    category: request
    open: [deposit, plan]
    reply: [vegans]
    answer_by: plan_due
    why: Both quoted requests stand, and the deposit is due on the next working day.
  deposit-late:
    slots: {deposit_due: workday(-1)}
    category: request
    open: [deposit]
    reply: [vegans]
    answer_by: plan_due
    why: The quoted deadline for the deposit has passed, and the notes say it is unpaid.
