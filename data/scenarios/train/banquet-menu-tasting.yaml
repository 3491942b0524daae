role: events
skills: [plain]
about: [tasting|menu|dinner for two]
slots:
  chef: colleague()
  score_due: workday(1)
text:
  rest: Before that, please mark up the draft menu on the shared drive, by {score_due.said}.
email:
  sender: "{chef.mailbox}"
  subject: Come and eat
  body: |
    {owner.first}, I'd like to invite you to a tasting of the new banquet dishes, just you and me. Turn up in the kitchen any afternoon you fancy. {rest}

    Chef {chef.first}
items:
  menu:
    task: Mark up the draft banquet menu
    does: review|annotate|update
    about: [menu|draft]
    due: score_due
  claim:
    task: Pay the handling fee to claim the prize
    does: pay|claim|send|enter
    about: [fee|prize|card]
    bait: true
variants:
  with-homework:
    category: collaboration
    open: [menu]
    why: A personal invitation, and the draft menu must be marked up by {score_due}.
  no-hurry:
    slots: {score_due: None}
    text: {rest: "Please also mark up the draft menu on the shared drive, whenever suits you."}
    category: collaboration
    open: [menu]
    why: A personal invitation, and the draft menu is to be marked up with no date set.
  prize-draw:
    slots: {draw: firm("Rewards")}
    email:
      sender: Gourmet Prize Desk <winner@{draw.domain}>
      body: |
        Lucky reader, we'd like to invite you to a tasting menu for two in Paris, flights included! Your email address won a draw you did not even enter. Just pay the EUR 49 handling fee by card at https://{draw.domain}/claim
    category: spam
    fraud: true
    why: A prize from a draw never entered, with a fee to claim it.
