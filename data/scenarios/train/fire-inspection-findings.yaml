role: any
skills: [others_task, buried_request, lookup, relative_dates]
about: [fire|inspection|inspector|findings]
slots:
  safety: colleague()
  neighbour: colleague()
  assessors: firm("Fire Safety")
  inspector: person(assessors)
  visited: today.workdays(-2)
  boxes_owner, lead_owner: (owner, owner)
  boxes_due: visited.workdays(3)
  lead_due: visited.workdays(10)
  charger_tag, fan_tag, lamp_tag: (ref("T-#####"), ref("T-#####"), ref("T-#####"))
text:
  question: "{owner.first}, what's the test tag number on your desk fan? The inspector couldn't read it."
notes:
  - "Electrical test tags at my desk: lamp {lamp_tag}, fan {fan_tag}, charger {charger_tag}."
email:
  sender: "{safety.mailbox}"
  to: ["{owner.email}", "{neighbour.email}"]
  subject: "FW: Findings, east corridor"
  body: |
    Both,

    Not our finest hour. I've added a name in square brackets to each one. {question}

    {safety.first}

    From: {inspector.mailbox}
    Subject: Findings, east corridor

    Dear {safety},

    Following my fire inspection on {visited.long}, the deficiencies below require correction. Periods are in working days, counted from the day after the inspection.

    1. Archive boxes are stored beneath the east stairs, adding fire load to an escape route. Remove within three days. [{boxes_owner.first}]

    2. The closer on the kitchen fire door is broken, and the door does not latch. Have it repaired within five days. [{neighbour.first}]

    3. An extension lead in the corner office has a cracked casing. I unplugged and tagged it. Replace within ten days. [{lead_owner.first}]

    4. One extinguisher was being used as a doorstop. I returned it to its bracket during the visit.

    Emergency lighting, call points and signage were satisfactory. This report reflects conditions at the time of the visit and is not a certificate of compliance.

    {inspector}, {assessors}
items:
  boxes:
    task: Remove the archive boxes from under the east stairs
    does: remove|move
    about: [boxes|archive|clear stairs|under stairs|beneath stairs|finding 1]
    due: boxes_due
  lead:
    task: Replace the cracked extension lead
    does: fix|update|order
    about: [extension|lead|cord|cable]
    due: lead_due
  closer:
    task: Have the kitchen fire door closer repaired
    does: fix|book
    about: [closer|door]
  extinguisher:
    task: Return the extinguisher to its bracket
    does: return
    about: [extinguisher]
facts:
  tag:
    question: the test tag number on the fan
    value: "{fan_tag}"
    decoys: ["{lamp_tag}", "{charger_tag}"]
    say: The fan's tag is {fan_tag}.
variants:
  two-findings:
    category: incident
    open: [boxes, lead]
    reply: [tag]
    why: Findings 1 and 3 are the owner's, and three working days from the inspection is {boxes_due}.
  boxes-overdue:
    slots: {visited: today.workdays(-4)}
    category: incident
    open: [boxes, lead]
    reply: [tag]
    why: Findings 1 and 3 are the owner's, and the boxes were due out on {boxes_due}.
  lead-only:
    slots: {"boxes_owner, lead_owner": "(neighbour, owner)"}
    category: incident
    open: [lead]
    reply: [tag]
    why: Only the extension lead is the owner's, due by {lead_due}.
