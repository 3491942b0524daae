# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: events
skills: [buried_request, others_task, changed_request, lookup]
about: ["wedding|{parent}|{couple_a.first}|{couple_b.first}"]
slots:
  parent: person()
  couple_a, couple_b: (person(), person())
  baker: firm("Bakery")
  wedding: today.coming("Sat") + 35
  numbers_day, balance_day, decor_day: (wedding - 10, wedding - 22, wedding - 1)
  plan_due: workday(1)
  ramp_due: wedding - 8
text:
  baker_news: >-
    They won't start on the stand until they've had the hotel's cake table measurements from you directly, and their cutoff
    for that is {plan_due.weekday}, {plan_due.us}.
notes:
  - "Wedding of {couple_a.first} and {couple_b.first}: final numbers {numbers_day}, balance due {balance_day}, decorations dropped off {decor_day}."
email:
  sender: "{parent.mailbox}"
  subject: Greetings from across the pond
  body: |
    Dear {owner.first},

    Well, we have our flights! I can hardly believe {couple_a.first} and {couple_b.first} will be married on {wedding.us}. I have shown the pictures of your terrace to everybody at choir and to one very patient mailman.

    I know I asked you last time to find us a bagpiper. I've been outvoted, so that's the end of that. The place cards still need to be lettered, which my sister has claimed as her job, heaven help us all.

    I had a long call with {baker} about the cake, which has somehow grown to four tiers. {baker_news} The flavor is lemon and elderflower, after much debate.

    My mother has decided that she is coming after all, at ninety-one, wheelchair and all. So we'll take you up on your offer to rent a ramp for the terrace steps; you said you would need to have the order in by {ramp_due.us}.

    One thing I can't find in my folder: what date is the balance due?

    We are so looking forward to it, and to a proper cup of tea.

    Fondly,
    {parent}
items:
  measurements:
    task: Send the cake table measurements to {baker}
    does: send|tell|measure
    about: [measurement|measure|dimension|size|cake table, "cake|table|stand|baker|bakery|{baker.short}"]
    decoys: [ramp]
    due: plan_due
  ramp:
    task: Order a ramp for the terrace steps
    does: order|book|rent
    about: [ramp]
    due: ramp_due
  piper:
    task: Find a bagpiper
    does: book
    about: [bagpiper|piper|bagpipe]
  cards:
    task: Letter the place cards
    does: write|letter|print
    about: [place cards|cards]
facts:
  balance:
    question: when the balance is due
    value: "{balance_day}"
    decoys: ["{numbers_day}", "{decor_day}"]
    say: The balance is due on {balance_day}.
variants:
  baker-waiting:
    category: request
    open: [measurements, ramp]
    reply: [balance]
    why: The bakery needs the measurements by {plan_due} and the ramp must be ordered; the piper is off and the cards are the sister's.
  baker-has-time:
    slots: {plan_due: "workday(3, 4)"}
    category: request
    open: [measurements, ramp]
    reply: [balance]
    why: The bakery needs the measurements by {plan_due}, within the week, and the ramp must be ordered later.
  baker-has-them:
    text:
      baker_news: >-
        They wouldn't start on the stand until they'd had the hotel's cake table measurements, but your banqueting office
        read those out to them, well ahead of the {plan_due.us} cutoff.
    category: request
    open: [ramp]
    reply: [balance]
    why: The bakery has its measurements, so only the ramp is left, to be ordered by {ramp_due}.
