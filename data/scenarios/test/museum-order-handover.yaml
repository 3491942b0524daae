# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: sales
skills: [relative_dates, others_task, buried_request, lookup]
about: ["museum|guidebook|foil|{museum.short}"]
slots:
  museum: firm("Museum")
  curator: person(museum)
  planner: colleague()
  studio: colleague()
  press_day: workday(5)
  foil_due: press_day.workdays(-4)
  postcards, guides, posters: (workday(9, 10), workday(13, 15), workday(18, 20))
  wrote: today.workdays(-2)
text:
  foil_owner: me, as account manager
notes:
  - "{museum} deliveries: postcards {postcards}, guidebooks {guides}, posters {posters}."
  - On {museum.short} jobs, bought-in items such as foil dies are ordered by {foil_owner}. Artwork is {studio}'s job.
email:
  sender: "{planner.mailbox}"
  to: ["{owner.email}", "{studio.email}"]
  subject: "Fwd: Re: cover thoughts"
  body: |
    See below, they've gone for the gold after all. I've got the covers on press on {press_day.long}. That means a foil die, which nobody has ordered yet, and the die maker has to have the order four working days before press.

    {owner.first}, I can't get into your tracker. What delivery date did you promise them for the guidebooks? Also they'll want a new quote showing the foil, so pop one over to {curator.first} whenever you get a gap.

    {planner.first}

    ---------- Forwarded message ----------
    From: {curator.mailbox}
    Date: {wrote.long}

    Dear {planner.first},

    The trustees met last night and, after a discussion rather longer than the one about the roof, came down in favour of gold lettering on the guidebook cover. I know that I told you plain ink only last week, and I do apologise.

    Could the title on the artwork be moved up by five millimetres, so that it clears the heron's beak? Our director feels strongly about the heron.

    Everything inside stays exactly as proofed.

    With best wishes,
    {curator}
    Publications, {museum}
    Open Tuesday to Sunday. Admission free, donations welcome.
items:
  die:
    task: Order the foil die for the guidebook covers
    does: order|book
    about: [die|block|stamp|tooling]
    due: foil_due
    decoys: [postcards, posters]
  quote:
    task: Send {curator.first} a new quote showing the foil
    does: send|write|update|pop
    about: [quote|quotation|estimate|price|requote]
    decoys: [postcards, posters]
  title:
    task: Move the title up on the cover artwork
    does: move|update
    about: [title|artwork]
facts:
  delivery:
    question: the promised delivery date for the guidebooks
    value: "{guides}"
    decoys: ["{postcards}", "{posters}"]
    say: I promised the guidebooks for {guides}.
variants:
  die-is-mine:
    category: request
    open: [die, quote]
    reply: [delivery]
    why: The notes make the die {owner.first}'s to order, and four working days before {press_day} is the next working day.
  die-is-the-studios:
    text: {foil_owner: "{studio} in the studio, never by me"}
    category: request
    open: [quote]
    reply: [delivery]
    why: The die and the artwork are {studio.first}'s, which leaves the quote and the question, with no deadline.
  press-sooner:
    slots: {press_day: workday(4)}
    category: request
    open: [die, quote]
    reply: [delivery]
    why: Four working days before {press_day} is today, and the die is {owner.first}'s to order.
