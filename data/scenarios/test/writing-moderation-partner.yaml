# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: school
skills: [conditional, lookup, relative_dates]
about: ["moderation|writing|{partner.short}|{peer}"]
slots:
  partner: firm("Primary")
  peer: person(partner)
  five, two, maths: (colleague(), colleague(), colleague())
  meet: workday(13, 16)
  samples_due: meet - 7
  needed: today
  seller: firm("Edu Solutions")
text:
  marking: our own scheme
notes:
  - "Oakmere assessment leads: Year 2 writing {two}; Year 5 writing {five}; Year 5 maths {maths}."
  - "Year 5 writing at Oakmere is marked on {marking}. I have promised {peer} at {partner} that we will join any moderation they set up."
email:
  sender: "{peer.mailbox}"
  subject: Shall we compare Year 5 writing?
  body: |
    Dear {owner.first},

    Following our chat at the cluster meeting, I'd like to get our two schools round a table on {meet.long} to moderate Year 5 writing. We'll host, and there will be cake.

    You'll remember that our last external visit left us rather bruised: the moderator thought we were too generous at greater depth and too harsh on the children whose spelling hides good ideas. My team has been arguing about it ever since, and I think that an afternoon with people who don't know the children would do us more good than another course. Nobody is being inspected, and nothing goes to the local authority.

    Who leads on that at your end? I have to give our office a name by the end of {needed.said} for the cover list.

    To save time on the day, put six anonymised pupil samples in the cluster folder a week beforehand. Schools that don't mark on the county grid should put their marking criteria in there by the same date; we all know the grid by heart.

    Warmly,
    {peer.first}
items:
  samples:
    task: Put six anonymised writing samples in the cluster folder
    does: send|add|put|write|collect
    about: [samples|scripts|pieces|examples]
    due: samples_due
    decoys: [maths]
  criteria:
    task: Put the marking criteria in the cluster folder
    does: send|add|put
    about: [criteria|scheme|rubric]
    due: samples_due
    decoys: [maths]
facts:
  lead:
    question: who leads on Year 5 writing
    value: "{five}"
    decoys: ["{two}", "{maths}"]
    say: Our Year 5 writing lead is {five}.
variants:
  own-scheme:
    category: collaboration
    open: [samples, criteria]
    reply: [lead]
    answer_by: needed
    why: Oakmere does not mark on the county grid, so the criteria go in too; the name is needed today.
  county-grid:
    text: {marking: the county grid}
    category: collaboration
    open: [samples]
    reply: [lead]
    answer_by: needed
    why: Oakmere marks on the county grid, so only the samples go in; the name is needed today.
  name-can-wait:
    slots: {needed: "workday(3, 4)"}
    category: collaboration
    open: [samples, criteria]
    reply: [lead]
    answer_by: needed
    why: The name is needed within the week, and the samples and criteria a week before the meeting.
  sales-blast:
    email:
      sender: "{seller} <offers@{seller.domain}>"
      body: |
        Dear School Leader,

        Like 4,000 other schools on our list, you are probably dreading moderation. Let's get round a virtual table on {meet.long} and see how our Markelm PRO grades Year 5 writing in seconds!

        Who leads on that at your end? Send us a name by the end of {needed.said} to lock in 40% off a three-year licence.

        Warmly,
        The {seller.short} Growth Team

        We obtained your address from a purchased schools directory. Unsubscribe
    category: spam
    why: A bulk sales pitch to a purchased list, not an invitation from anyone whom {owner.first} knows.
