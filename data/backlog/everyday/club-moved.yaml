skills: [plain]
slots:
  organiser: colleague()
  club: >-
    pick("backgammon circle", "origami group", "ukulele practice", "mahjong table", "crochet circle", "Esperanto hour",
    "cribbage league", "juggling practice")
  old: workday(1, 10)
  new: old.workdays(pick(1, 2, 3, 5))
messages:
  moved:
    sender: "{organiser.mailbox}"
    to: ["everyone@{company.domain}"]
    subject: [Date change, "Moved to {new}", "Now on {new.short}", Rearranged, "Our {club}", A clash, One for the regulars, Different day]
    body:
      - "The {club} moves from {old.long} to {new.long}. This matters to four of us, but I've lost the list of which four.\n\n{bye}"
      - "For the regulars at the {club}: we meet on {new}, not {old}. Same corner as ever."
      - "{club} now {new.short}. sorry for the all-staff\n\nSent from my phone"
      - "Hello all,\n\nI fixed the {club} for {old} without noticing that it's my own wedding anniversary, which was pointed out to me at breakfast. In the interests of there being another one, we'll gather on {new.long} instead. The members have already agreed.\n\n{bye}"
      - "There's a rumour that the {club} has been cancelled. It has only been put back, to {new.us}."
      - "The members of the {club} have voted, by three to two, to swap {old.short} for {new.short}. Democracy is exhausting.\n\n{bye}"
      - "My notice about the {club} says {old}. It should say {new}, and I've been round with a pen."
      - "Dear colleagues,\n\nThe next {club} is postponed until {new.long}. Those who don't come will notice no difference, except that {old} will be quieter.\n\n{bye}"
      - "Our {club} has lost its usual table at the café on {old}, so the five of us will be there on {new} instead."
courses:
  moved: {messages: [moved], why: The club that moved has nothing to do with the owner.}
