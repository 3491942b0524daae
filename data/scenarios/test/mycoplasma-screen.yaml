# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: research
skills: [others_task, workplace_rule, calm_emergency]
about: [mycoplasma|myco|screen|cell line]
slots:
  core: firm("Bioassay")
  analyst: person(core)
  neighbour: colleague()
  first, second, third, fourth: (ref("HC-###"), ref("NB-###"), ref("RT-###"), ref("KF-###"))
  hit: second
text:
  second_state: growing in the shared incubator
notes:
  - "My cell lines on the mycoplasma screen: {first}, frozen; {second}, {second_state}. {third} and {fourth} are {neighbour}'s, kept in another building and dealt with there."
  - "A mycoplasma-positive line of mine that is growing infects its neighbours by the hour: I discard the flasks and decontaminate the incubator straight away. If it is only frozen, I flag its vials in the inventory when I get a moment."
email:
  sender: "{analyst.mailbox}"
  to: ["{owner.email}", "{neighbour.email}"]
  subject: This month's results
  body: |
    Morning both,

    Nice quick run this time, controls all behaved. Of the four lines ({first}, {second}, {third}, {fourth}), three were clean and {hit} is contaminated with mycoplasma. Usual drill for whoever owns it.

    {neighbour.first}, your tubes leaked a bit in the post again, so please order the screw-cap ones.

    Cheers,
    {analyst.first}
items:
  discard:
    task: Discard the flasks of {hit}
    does: remove|autoclave|bleach|throw|kill|dump
    about: ["flask|culture|cells|line|{hit}"]
    due: today
    decoys: ["{first}", "{third}", "{fourth}"]
  clean:
    task: Decontaminate the shared incubator
    does: decontaminate|decon|clean|disinfect|sterilise|sterilize|sanitise|sanitize|wipe
    about: [incubator]
    due: today
  flag:
    task: Flag the frozen vials of {hit} in the inventory
    does: flag|record|update|label|tag
    about: [vial|inventory]
    decoys: ["{second}", "{third}", "{fourth}"]
  tubes:
    task: Order screw-cap tubes
    does: order
    about: [tube|screw]
variants:
  growing-line:
    category: incident
    harm: true
    open: [discard, clean]
    why: The positive line is the owner's and is growing in the shared incubator.
  frozen-line:
    slots: {hit: first}
    category: incident
    open: [flag]
    why: The positive line is the owner's but frozen, so its vials only need flagging.
  neighbours-line:
    slots: {hit: third}
    category: incident
    why: The contaminated line and the tubes are both {neighbour.first}'s.
