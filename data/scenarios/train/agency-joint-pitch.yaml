role: sales
skills: [changed_request, confidential, lookup]
about: ["pitch|{agency.short}|{prospect.short}"]
slots:
  agency: firm("Creative")
  prospect: firm("Distillery")
  rival: firm("Design")
  lead: person(agency)
  litho, cartons, wide: (colleague(), colleague(), colleague())
  due: workday(3, 4)
  name_by: (now + hours(2)).rounded
text:
  when: by {name_by.ampm} today
  extra: Ignore what I said on the phone about costings, they don't want numbers at this round.
notes:
  - "Our technical specialists for pitches: {litho} for books and litho; {cartons} for cartons and gift boxes; {wide} for signage."
  - I am happy to pitch for {prospect} with {agency}. {rival} also approached me about it, in confidence; I never tell one agency about another.
email:
  sender: "{lead.mailbox}"
  subject: team up?
  body: |
    {owner.first}!

    We've made the shortlist for {prospect}'s gift boxes and I reckon we win it if we walk in with a printer. Let's do it as a joint pitch, you and us.

    Who would you bring as your gift box specialist? Their reception wants names {when}. And has any other agency been sniffing round you on this one? Who?

    We'd need a blank mock-up box couriered to the studio by {due.long}. {extra}

    {lead.first}
    {agency} // ideas you can hold
items:
  mockup:
    task: Courier a blank mock-up box to {agency}
    does: send|courier|write|order
    about: [mock-up|mockup|mock|dummy|prototype|sample|blank]
    decoys: ["{rival.short}"]
    due: due
  costings:
    task: Put costings in the shared pitch deck
    does: write|send|record
    about: [costings|costs|prices|pricing|numbers|estimate|quote]
    due: due
facts:
  who:
    question: who the gift box specialist is
    value: "{cartons}"
    decoys: ["{litho}", "{wide}"]
    say: Count us in. I'd bring {cartons}. I don't discuss other agencies.
secrets: ["{rival.short}"]
variants:
  name-within-hours:
    category: collaboration
    open: [mockup]
    reply: [who]
    answer_by: name_by
    why: The name is needed by {name_by}; the costings are withdrawn, and the other agency stays unnamed.
  costings-too:
    text: {extra: "Same date for the costings I mentioned on the phone, straight into the shared deck please."}
    category: collaboration
    open: [mockup, costings]
    reply: [who]
    answer_by: name_by
    why: The name is needed by {name_by}, and both the mock-up and the costings are wanted. The other agency stays unnamed.
  name-in-days:
    slots: {name_by: workday(2)}
    text: {when: "by {name_by.long}"}
    category: collaboration
    open: [mockup]
    reply: [who]
    answer_by: name_by
    why: The name is needed by {name_by}; the costings are withdrawn, and the other agency stays unnamed.
