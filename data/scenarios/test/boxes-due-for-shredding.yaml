# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: any
skills: [conditional, workplace_rule, buried_request, lookup]
about: [boxes|box|shredding|destruction|retention|archive]
slots:
  keeper: colleague()
  store: firm("Archives")
  claimant: firm("Leasing")
  a, b, c, d: (ref("BX-####"), ref("BX-####"), ref("BX-####"), ref("BX-####"))
  held: b
  cutoff: workday(1)
  shred: workday(9, 11)
  y1: today.year - 8
  y2: today.year - 9
notes:
  - Archive box {held} holds my papers on the {claimant} dispute and is under a legal hold, so it must not be destroyed. None of my other boxes matters.
email:
  sender: "{keeper.mailbox}"
  subject: Off-site storage, this year's clear-out
  body: |
    Hi {owner.first},

    I've finally been through the {store} inventory, all forty pages of it. We are paying to keep an astonishing amount of paper that nobody has asked for in a decade, including, it turns out, a box of someone's umbrellas.

    These are in your name and have reached the end of their retention period:

      {a}   general correspondence, {y2}
      {b}   miscellaneous, {y1}
      {c}   diaries and notebooks, {y1}

    They will be shredded on {shred.long}. Silence counts as consent, so most people can just let it happen. The only way to save a box is for its owner to flag it "retain" in the records system, and the list locks at the end of {cutoff.said}; I'm not allowed to set the flag for anyone else. Anybody who has borrowed one of the grey trolleys, incidentally, should wheel it back to the post room, although I know that wasn't you.

    {store.short} will send a destruction certificate afterwards, which I'll file.

    Best,
    {keeper.first}
    Records
items:
  flag:
    task: Flag box {b} as retain in the records system
    does: flag|mark|set|retain|save|keep|stop|tag|record|update|protect
    about: ["box|retain|hold|{b}"]
    due: cutoff
    decoys: ["{a}", "{c}", "{d}"]
  trolley:
    task: Wheel the grey trolley back to the post room
    does: return|wheel
    about: [trolley]
  certificate:
    task: File the destruction certificate
    does: file|record
    about: [certificate]
variants:
  held-box-listed:
    category: request
    open: [flag]
    why: Box {b} is under a legal hold and is shredded unless it is flagged by {cutoff.weekday}.
  held-box-not-listed:
    slots: {held: d}
    category: info
    why: The box under a legal hold is not on the list, and silence counts as consent.
  list-locks-later:
    slots: {cutoff: "workday(6, 7)"}
    category: request
    open: [flag]
    why: Box {b} is under a legal hold and must be flagged by {cutoff}.
