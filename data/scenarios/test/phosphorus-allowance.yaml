# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: research
skills: [workplace_rule, conditional, lookup, buried_request]
about: [phosphorus|p-32|p32|isotope|mbq|radioactive]
slots:
  postdoc: colleague()
  adviser: colleague()
  biosafety: colleague()
  limit: number(400, 500, 50)
  held: number(205, 265, 5)
  room: limit - held
  wanted: room - 22
  permit, sulphur_permit: (ref("RA-####"), ref("RA-####"))
  closing: (now + hours(2)).rounded
  cutoff: closing
  badge_due: workday(3, 5)
notes:
  - "Hot room limits and holdings in MBq: sulphur-35, limit 900, holding 130; phosphorus-32, limit {limit}, holding {held}."
  - "Isotope orders that keep us within the limit get a yes, with the permit number: {sulphur_permit} for sulphur-35, {permit} for phosphorus-32. Others get a no and go to {adviser} (radiation); {biosafety} covers only biosafety."
email:
  sender: "{postdoc.mailbox}"
  subject: kinase assays
  body: |
    {owner.first} - I've got {wanted} MBq of P-32 sitting in the supplier's basket. Am I OK to order it? If so I need the permit no., if not, who do I go and plead with? The basket says order by {cutoff} {cutoff.day.short} so I need to hear before then.

    Unrelated, the dosimetry people came round for the old badges and yours was the only one missing from the rack. They want it at the front desk by {badge_due.short}. They also asked for the wipe test log, but I found it and handed it over.
items:
  badge:
    task: Return the old dosimetry badge to the front desk
    does: return|send
    about: [badge|dosimeter|dosimetry]
    due: badge_due
  wipes:
    task: Send the wipe test log
    does: send
    about: [wipe|log]
  isotope:
    task: Order the phosphorus-32
    does: order
    about: [phosphorus|p-32|p32|isotope]
facts:
  fits:
    question: whether the order may go ahead
    value: "{permit}"
    verdict: yes
    decoys: ["{sulphur_permit}", "{adviser}", "{biosafety}"]
    say: Yes, go ahead under permit {permit}.
  too_much:
    question: whether the order may go ahead
    value: "{adviser}"
    verdict: no
    decoys: ["{biosafety}", "{permit}", "{sulphur_permit}"]
    say: No, that would take us over the limit. Please talk to {adviser}.
variants:
  within-limit:
    category: request
    open: [badge]
    reply: [fits]
    answer_by: cutoff
    why: "{held} plus {wanted} is within {limit}, and the answer is needed by {cutoff}."
  over-limit:
    slots: {wanted: room + 33}
    category: request
    open: [badge]
    reply: [too_much]
    answer_by: cutoff
    why: "{held} plus {wanted} is over {limit}, and the answer is needed by {cutoff}."
  within-limit-later:
    slots: {cutoff: workday(2).at(closing)}
    category: request
    open: [badge]
    reply: [fits]
    answer_by: cutoff
    why: The order fits within the limit, and the cut-off is two working days away.
