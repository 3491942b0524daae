# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: facilities
skills: [calm_emergency, buried_request, lookup]
about: ["paint|repaint|leak|ceiling|water|{tenant.short}"]
slots:
  tenant: firm("Architects")
  other: firm("Translations")
  plumber: firm("Plumbing")
  writer: person(tenant)
  valve, other_valve: (ref("SV-##"), ref("SV-##"))
  walls, doors, stairs: (ref("PC-####"), ref("PC-####"), ref("PC-####"))
  clients: workday(3, 4)
text:
  water: >-
    The print room has acquired a water feature, by the way. Water has been running out of the pipe above the ceiling since
    we got in, about a bucket every ten minutes, and the carpet has given up. We are taking it in turns.
notes:
  - "A running leak in the {tenant} or {other} suite: I shut that suite's stop valve and call out {plumber}. Valves: {other.short} {other_valve}, {tenant.short} {valve}."
  - "Paint used for {tenant}: doors {doors}, walls {walls}, stairwell {stairs}."
email:
  sender: "{writer.mailbox}"
  subject: Thank you!
  body: |
    Dear {owner.first},

    I just wanted to say how pleased we all are with the repaint. Your decorators were quiet, tidy and gone a day early, and even our senior partner has been heard to say something nice. I know I went on about having the skirting redone, but in daylight it's perfectly good, so leave it be.

    {water}

    What's the code of the colour on the walls? I have designs on my own hallway.

    Warmly,
    {writer.first}

    {writer} | Studio Manager | {tenant}
items:
  valve:
    task: Shut stop valve {valve} for the {tenant.short} suite
    does: stop|turn
    about: [valve|stopcock|water|supply|mains]
    due: today
    decoys: ["{other_valve}", "{other.short}"]
  plumber:
    task: Call out {plumber} to the leak
    does: tell|book|ask
    about: ["plumber|plumbing|{plumber.short}"]
    due: today
    decoys: ["{other.short}"]
  dry:
    task: Have the print room carpet dried
    does: dry|clean|book|mop|fix|review
    about: [carpet|floor|damage]
    due: today
  tile:
    task: Replace the broken ceiling tile in the print room
    does: fix|update|book|fit|install
    about: [tile|ceiling]
    due: clients
  skirting:
    task: Have the skirting redone
    does: redo|repaint|paint|book|fix
    about: [skirting]
facts:
  colour:
    question: the code of the wall colour
    value: "{walls}"
    decoys: ["{doors}", "{stairs}"]
    say: The walls are painted in {walls}.
variants:
  still-running:
    category: incident
    harm: true
    open: [valve, plumber]
    optional: [dry, tile]
    reply: [colour]
    why: Behind the thanks, a pipe is flooding the print room now, so the valve must be shut and the plumber called.
  tile-left:
    text:
      water: >-
        The print room has lost its water feature, by the way. The pipe that burst has been dry since it was mended, but the
        damage isn't all put right: the ceiling tile that the flood came through is still broken, and we need you to have it
        replaced by {clients.long}.
    category: incident
    open: [tile]
    reply: [colour]
    why: The burst pipe is mended, but the tile that it broke has to be replaced by {clients}.
  all-mended:
    text:
      water: >-
        The print room has lost its water feature, by the way. The pipe above the ceiling has been dry since it was mended,
        the carpet has recovered, and with the broken tile replaced you would never know that it had burst.
    category: incident
    reply: [colour]
    why: The burst pipe and its damage are dealt with, so only the question about the paint is left.
