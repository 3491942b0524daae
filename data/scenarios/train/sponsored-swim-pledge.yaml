role: any
skills: [buried_request, lookup]
about: ["swim|sponsor|pledge|hospice|{swimmer.first}"]
slots:
  hospice: firm("Hospice")
  swimmer: person()
  lengths: number(62, 88, 2)
  rate: pick(2, 3)
  owed: lengths * rate
  run_gift, bake_gift: (number(25, 45, 5), number(15, 20, 5))
  closes: workday(3, 5)
text:
  mine: GBP {rate} a length, to be paid on the fundraising page once the swim is done
  ask: I've lost the paper form (it got wet, obviously). What does your pledge come to in total? I need the figure before the page shuts.
notes:
  - "Sponsorships I have promised: the fun run, GBP {run_gift} (paid); {swimmer}'s swim for {hospice}, {mine}; the bake-off, GBP {bake_gift} (paid)."
email:
  sender: "{swimmer.mailbox}"
  subject: I did not drown
  body: |
    {owner.first}, {lengths} lengths!! I can't lift my arms and I smell like a public baths but it's done. A lady of 81 lapped me twice.

    {ask}

    The hospice shuts the page at the end of {closes.said} and anything not in by then misses their match funding. Photos to follow once I've vetted them.

    {swimmer.first}
items:
  pledge:
    task: Pay the swim pledge on the fundraising page
    does: pay|donate|give|honour|make|sponsor
    about: ["pledge|sponsorship|donation|swim|hospice|page|{owed}"]
    due: closes
    decoys: [fun run, bake]
  photos:
    task: Vet the photos
    does: review
    about: [photos]
facts:
  total:
    question: what the pledge comes to
    value: "{owed}"
    decoys: ["{run_gift}", "{bake_gift}"]
    say: My pledge comes to GBP {owed}.
variants:
  per-length:
    category: request
    open: [pledge]
    reply: [total]
    answer_by: closes
    why: "{lengths} lengths at GBP {rate} is GBP {owed}, to be paid before the page shuts."
  page-shuts-tonight:
    slots: {closes: today}
    category: request
    open: [pledge]
    reply: [total]
    answer_by: closes
    why: The pledge of GBP {owed} is unpaid, and the page shuts today.
  paid-up-front:
    slots: {owed: "number(50, 60, 5)"}
    text: {mine: "a flat GBP {owed} (paid on the page last week)"}
    category: request
    reply: [total]
    answer_by: closes
    why: The flat pledge is already paid, so only the question is left.
