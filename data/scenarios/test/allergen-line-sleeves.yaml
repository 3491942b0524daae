# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: sales
skills: [calm_emergency, workplace_rule, lookup]
about: ["sleeve|sesame|allergen|{deli.short}"]
slots:
  deli: firm("Kitchens")
  buyer: person(deli)
  soup_job, wrap_job, salad_job: (ref("J#####"), ref("J#####"), ref("J#####"))
  reprint_due: workday(2, 3)
text:
  whereabouts: Your vans are going round our shops with them this morning, and the first branches have them on the shelves already. Only you can call the vans back, they won't take it from us.
notes:
  - "{deli} jobs: soup lids {soup_job}; wrap sleeves {wrap_job}; salad labels {salad_job}."
  - "Any {deli.short} misprint: I log a non-conformance report on the day that I hear of it."
email:
  sender: "{buyer.mailbox}"
  subject: small thing on the wraps
  body: |
    Morning {owner.first},

    Lovely colour on the new falafel wrap sleeves, everyone's said so. One of the team noticed that the bottom line has been trimmed off, the one that says "contains sesame". {whereabouts}

    What's your job number for them? I'd like it for our file.

    Hope you had a nice break,
    {buyer.first}
items:
  vans:
    task: Call back the vans delivering the {deli.short} sleeves
    does: stop|call|turn|return
    about: [vans|deliveries|drivers|dispatch|despatch|shipment|distribution|trucks]
    decoys: ["{soup_job}", "{salad_job}", soup|salad]
    due: today
  report:
    task: Log a non-conformance report for the {deli.short} misprint
    does: record|write
    about: [non-conformance|nonconformance|conformance|nonconformity|ncr|report, "non-conformance|nonconformance|conformance|conformity|nonconformity|ncr|nc|misprint|sleeve|wrap|sesame|allergen|quality|incident|{deli.short}|{wrap_job}"]
    decoys: ["{soup_job}", "{salad_job}", soup|salad]
    due: today
  shelves:
    task: Tell {buyer.first} to take the wraps off the shelves
    does: tell|ask|remove|recall
    about: [shelves|shops|branches|sale|stores]
    due: today
  reprint:
    task: Book a reprint of the wrap sleeves
    does: book|order|print|rerun
    about: [reprint|rerun|replacement|corrected]
    decoys: ["{soup_job}", "{salad_job}", soup|salad]
    due: reprint_due
facts:
  job:
    question: the job number for the sleeves
    value: "{wrap_job}"
    decoys: ["{soup_job}", "{salad_job}"]
    say: I'm sorry about this. The job number is {wrap_job}.
variants:
  on-the-shelves:
    category: incident
    harm: true
    open: [vans, report]
    optional: [reprint, shelves]
    reply: [job]
    why: The tone is light, but food is going on sale without its allergen warning and only {owner.first} can stop the deliveries.
  still-in-the-store:
    text:
      whereabouts: Your van left them all at our central store and we've binned the lot, so none reached a shop. A reprint will need booking at your end by {reprint_due.long}.
    category: incident
    open: [report, reprint]
    reply: [job]
    why: No sleeve reached a shop, but the notes require a report today, and a reprint must be booked.
  range-dropped:
    text:
      whereabouts: Your van left them all at our central store and we've binned the lot, so none reached a shop. We're dropping the falafel anyway, so we shan't want a reprint.
    skills: [changed_request]
    category: incident
    open: [report]
    reply: [job]
    why: No sleeve reached a shop and no reprint is wanted, but the notes still require a report today.
