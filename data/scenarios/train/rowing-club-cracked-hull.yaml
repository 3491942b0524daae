role: any
skills: [calm_emergency, others_task, lookup]
about: [rowing|boat|hull|kingfisher]
slots:
  member: person()
  captain: person()
  repairer, trailer, oars: (firm("Composites"), firm("Trailers"), firm("Blades"))
  sent: now - minutes(4)
  book_by: workday(4, 5)
text:
  where: The juniors took it out ten mins ago before I twigged, no coach with them, and it was already sitting low going round the bend. I'm on my own here and have no numbers for anyone. You've got the safety launch driver's number, call them out.
  book: Damage book needs your write-up by {book_by.said} for the committee.
notes:
  - "Rowing club, where I am boat officer: {oars} does our oars, {repairer} does hull repairs, {trailer} services the trailer. {captain} is captain."
email:
  sender: "{member.mailbox}"
  cc: ["{captain.email}"]
  subject: kingfisher
  body: |
    morning, lovely and flat down here. Kingfisher has a crack under the bow seat, lets water in. {where}

    {book} {captain.first} can you move saturday's crews into other boats

    who do we use for hulls these days?

    Sent from my phone
items:
  launch:
    task: Call out the safety launch to the juniors in Kingfisher
    does: tell|get|dispatch
    about: [launch|rescue|driver|juniors]
    due: today
  book:
    task: Write up the crack in the damage book
    does: record|write|update
    about: [damage|write up|writeup|book|committee]
    due: book_by
  crews:
    task: Move Saturday's crews into other boats
    does: move
    about: [crews]
  emergency:
    task: Ring the emergency services
    does: tell
    about: [emergency|coastguard|police|999]
    due: today
  repair:
    task: Arrange the hull repair with {repairer}
    does: book|fix|ask
    about: ["repair|hull|{repairer.short}"]
facts:
  hulls:
    question: who repairs hulls
    value: "{repairer.short}"
    decoys: ["{trailer.short}", "{oars.short}"]
    say: We use {repairer} for hulls.
variants:
  on-the-water:
    category: incident
    harm: true
    open: [launch, book]
    optional: [repair, emergency]
    reply: [hulls]
    why: Juniors are afloat in a sinking boat, and {owner.first} is the one who can call the launch.
  on-the-rack:
    text:
      where: The juniors nearly took it out but I twigged in time, so it's on trestles with a sign on it. The safety launch driver helped me carry it.
    category: incident
    open: [book]
    optional: [repair]
    reply: [hulls]
    why: The boat is ashore, so the only deadline is the damage book's; the crews are {captain.first}'s.
  afloat-and-written-up:
    text: {book: "I'll do the damage book myself."}
    category: incident
    harm: true
    open: [launch]
    optional: [repair, emergency]
    reply: [hulls]
    why: Juniors are afloat in a sinking boat, and {member.first} will do the damage book.
