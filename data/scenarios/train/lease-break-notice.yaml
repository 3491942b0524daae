role: legal
skills: [changed_request, lookup]
about: ["break|lease|{tenant.short}"]
slots:
  tenant: firm("Opticians")
  fd: person(tenant)
  mill, quay, arcade: (workday(1), workday(4), workday(25))
  serve_by: mill
  landlord, agent, former: (firm("Estates"), firm("Surveyors"), firm("Properties"))
  schedule_due: workday(14, 18)
text:
  decision: The board voted last night to close Mill Parade and keep the others, so go ahead and serve the break notice.
notes:
  - "{tenant}, last days to serve a break notice: Arcade shop {arcade}; Mill Parade shop {mill}; Quay Street shop {quay}."
  - "All three {tenant.short} leases: {former} sold up last year; {landlord} is the landlord now; {agent} collects the rent."
email:
  sender: "{fd.mailbox}"
  subject: The shops
  body: |
    {owner.first},

    {decision} You can drop the rent review letter I mentioned, as we've agreed that figure directly.

    Quite apart from that, I'd like you to review the Arcade dilapidations schedule by {schedule_due}.

    For the minutes, who is actually our landlord these days?

    {fd.first}
    Finance Director | {tenant}
items:
  notice:
    task: Serve the break notice for {tenant}
    does: serve|send|write|exercise
    about: [break|notice]
    due: serve_by
    decoys: [Arcade, "{former.short}"]
  schedule:
    task: Review the dilapidations schedule
    does: review
    about: [dilapidations|dilaps|schedule]
    due: schedule_due
    decoys: [Mill Parade, Quay Street]
  letter:
    task: Write the rent review letter
    does: write|send
    about: [rent]
facts:
  landlord:
    question: who the landlord is
    value: "{landlord.short}"
    decoys: ["{agent.short}"]
    say: Your landlord is {landlord}.
variants:
  mill-parade:
    category: request
    open: [notice, schedule]
    reply: [landlord]
    why: The notes give {serve_by}, the next working day, as the last day for Mill Parade.
  quay-street:
    slots: {serve_by: quay}
    text: {decision: "The board voted last night to close Quay Street and keep the others, so go ahead and serve the break notice."}
    category: request
    open: [notice, schedule]
    reply: [landlord]
    why: The notes give {serve_by} as the last day for Quay Street.
  staying:
    text: {decision: "The board voted last night to keep Mill Parade and the others, so don't serve a break notice after all."}
    category: request
    open: [schedule]
    reply: [landlord]
    why: The client is staying, so only the schedule is left.
