# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: support
skills: [lookup, others_task]
about: [video|film|filming|channel]
slots:
  studio: firm("Makes")
  maker: person(studio)
  writer: maker
  brand: colleague()
  shoot: workday(14, 17)
  need_by: workday(1)
  release_due: workday(8, 9)
  n_bed, n_robe, n_desk: (number(61, 89), number(210, 290), number(120, 170))
text:
  hello: Hi {owner.first},
  opening: Good to meet you at the showroom. I'd love for the two of us to make that video we talked about, on {shoot.long}, with you reading out real customer questions while I build the Tolland wardrobe.
  middle: How many assembly tickets did the wardrobe bring in last quarter? I want the number for the title card and need it by {need_by.said}. The appearance release is in your e-sign inbox and has to be signed by {release_due}. {brand.first}, could you ship a wardrobe to the studio?
  footer: ""
notes:
  - "Assembly tickets last quarter (cleared for publicity): Ansa bed {n_bed}, Tolland wardrobe {n_robe}, Pike desk {n_desk}."
  - "The only video maker I have dealt with is {maker} of {studio}. {boss.first} has agreed to my appearing in their film."
email:
  sender: "{writer.mailbox}"
  cc: ["{brand.email}"]
  subject: Let's make a video
  body: |
    {hello}

    {opening}

    {middle}

    Cheers,
    {writer.first}
    {footer}
items:
  release:
    task: Sign the appearance release for {studio}
    does: sign|complete
    about: [release|appearance|consent|waiver]
    due: release_due
  ship:
    task: Ship a wardrobe to the studio
    does: send
    about: [wardrobe]
  package:
    task: Buy the Viral Starter package
    does: order|book|pay
    about: [package|viral|starter]
facts:
  tickets:
    question: how many assembly tickets the wardrobe brought in
    value: "{n_robe}"
    decoys: ["{n_bed}", "{n_desk}"]
    say: The wardrobe brought in {n_robe} assembly tickets last quarter.
variants:
  number-needed-soon:
    category: collaboration
    open: [release]
    reply: [tickets]
    answer_by: need_by
    why: A known maker proposes a joint video and needs the figure by {need_by.long}; shipping is {brand.first}'s.
  number-needed-later:
    slots: {need_by: "workday(10, 11)", release_due: "workday(7, 8)"}
    category: collaboration
    open: [release]
    reply: [tickets]
    answer_by: need_by
    why: The earliest deadline is the release on {release_due}; shipping is {brand.first}'s.
  mass-mailing:
    slots: {writer: person(firm("Media"))}
    text:
      hello: Hi [FIRST_NAME],
      opening: Big fan of what you do at [COMPANY]. I'd love for the two of us to make a video, with you reading out real customer questions while our presenters show off your product.
      middle: How many tickets could one video save you? Our Viral Starter package is just $1,450 if you book by {need_by.said}.
      footer: Sent to 9,000 selected retail leaders. Unsubscribe here.
    email: {cc: []}
    category: spam
    why: It is a mail-merged sales blast from a stranger.
