# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: sales
skills: [lookup, changed_request]
about: [panel|guild|speaker|speaking]
slots:
  guild: firm("Print Guild")
  mill: firm("Summits")
  host: person(guild)
  writer: host
  body_name: guild
  brewery, theatre, college: (firm("Brewery"), firm("Theatre"), firm("College"))
  evening: workday(24, 30)
  bio_due: workday(8, 11)
  answer_day: workday(3, 4)
text:
  terms: There's no fee either way, though we do feed you.
  photo: We'd normally want a headshot, but we still have yours from the awards dinner.
notes:
  - I belong to the {guild} ({guild.domain}) and have promised {host} that I will join a panel. I have never dealt with {mill}, who mass-mail paid speaking slots.
  - "Clients as case studies in talks: {theatre} refused; {brewery} agreed; {college} has not answered."
email:
  sender: "{writer.mailbox}"
  subject: Would love to have you
  body: |
    Dear {owner.first},

    {body_name} is putting on an evening about keeping clients for ten years and more, on {evening.long}, and I'd very much like you on the panel. {terms}

    Each panellist talks through one client. Which would yours be? I need that by {answer_day.long} for the flyer.

    A 60-word biography should go into the speakers' form on our site by {bio_due.long}. {photo}

    Warmly,
    {writer.first}
items:
  bio:
    task: Put a short biography into the speakers' form
    does: send|write|record
    about: [biography|bio|profile|blurb]
    due: bio_due
  headshot:
    task: Upload a headshot to the speakers' form
    does: send|record
    about: [headshot|photo|photograph|picture|portrait]
    due: bio_due
  fee:
    task: Pay the GBP 1,450 speaker package fee
    does: pay|order
    about: [fee|package]
facts:
  client:
    question: which client the talk will cover
    value: "{brewery.short}"
    decoys: ["{theatre.short}", "{college.short}"]
    say: I'd be delighted. My client will be {brewery}.
variants:
  guild-invitation:
    category: collaboration
    open: [bio]
    reply: [client]
    answer_by: answer_day
    why: It is the invitation that {owner.first} expected; the client's name is needed by {answer_day}, and they already have a headshot.
  flyer-goes-next:
    slots: {answer_day: workday(1)}
    text: {photo: "A headshot goes in the same form by the same date, as we've lost yours from the awards dinner."}
    category: collaboration
    open: [bio, headshot]
    reply: [client]
    answer_by: answer_day
    why: The client's name is needed by the next working day, and both the biography and a headshot are wanted.
  paid-slot:
    slots: {writer: person(mill), body_name: mill}
    text:
      terms: Speaker packages start at just GBP 1,450 for selected industry leaders.
      photo: To leave this mailing list, reply REMOVE.
    category: spam
    why: It is a mass mailing from {mill}, selling a speaking slot.
