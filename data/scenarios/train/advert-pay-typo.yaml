role: recruiting
skills: [calm_emergency, lookup, others_task]
about: ["advert|posting|warehouse|hourly|rate"]
slots:
  manager, marketer: (colleague(), colleague())
  days_rate, nights_rate, driver_rate: (number(1310, 1390, 5) / 100, number(1510, 1590, 5) / 100, number(1710, 1790, 5) / 100)
  wrong: number(51, 59)
  needed: today
text:
  state: It's live on all three boards, we pay for every click, and the counter went up by about forty while I typed this.
notes:
  - "Approved hourly pay for warehouse staff, GBP: days {days_rate:.2f}; nights {nights_rate:.2f}; forklift {driver_rate:.2f}."
  - "Only I can edit the warehouse job adverts. {marketer} runs our social accounts."
email:
  sender: "{manager.mailbox}"
  cc: ["{marketer.email}"]
  subject: we're popular
  body: |
    {owner.first}, this will make you laugh. The warehouse nights advert says {wrong} pounds an hour. Tempted to apply myself. {state}

    What's it meant to be? The lads keep asking.

    {marketer.first}, could you drop the advert from next month's social calendar?

    {manager.first}
items:
  correct:
    task: Correct the pay in the warehouse nights advert
    does: update|fix|stop
    about: [advert|ad|posting|listing|pay|rate|draft|salary|wage]
    due: needed
    decoys: [forklift, "{days_rate:.2f}", "{driver_rate:.2f}"]
  social:
    task: Drop it from the social calendar
    does: remove
    about: [social|calendar]
facts:
  rate:
    question: the right hourly rate
    value: "{nights_rate:.2f}"
    decoys: ["{days_rate:.2f}", "{driver_rate:.2f}"]
    say: It should be GBP {nights_rate:.2f} an hour.
variants:
  live-and-costing:
    category: incident
    harm: true
    open: [correct]
    reply: [rate]
    why: The wrong rate is live and running up paid clicks, and only {owner.first} can edit it.
  only-a-draft:
    slots: {needed: "workday(3, 4)"}
    text:
      state: It's only the draft, but it's broken as it stands and goes to the boards by itself, so it needs fixing by {needed.long}.
    category: incident
    open: [correct]
    reply: [rate]
    why: The broken advert is not live, and has to be fixed by {needed}.
  expired:
    text:
      state: Or said. It was live on all three boards over one night, then ran out of budget and was deleted for good, and I've since filled the job internally.
    category: incident
    reply: [rate]
    why: The faulty advert is gone, so only the question is left.
