# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: school
skills: [calm_emergency, lookup, conditional]
about: [flapjack|sesame|snack|farm|allergy]
slots:
  cook: colleague()
  pupil, other_pupil: (person(), person())
  lead_a, lead_b: (colleague(), colleague())
  heads, heads_b, heads_c: (number(27, 31), number(22, 26), number(32, 34))
  sent: now - minutes(6)
text:
  allergen: sesame
  form: 4K
  closing: How many bags do I make for 4R when its their turn?
  bags: The coach has just pulled out and the children were already opening the bags as they boarded.
notes:
  - "Year 4 allergy plans, the only two: {pupil}, {form}, {allergen}, carries an adrenaline pen; {other_pupil}, 4R, kiwi."
  - "Farm visits: 4K alone today, led by {lead_a}; 4R in a fortnight, led by {lead_b}. The kitchen has no trip phone numbers; I ring the leader if a child has been given food they react to."
  - "Year 4 heads for catering: 4R {heads_b}, 4K {heads}, 4M {heads_c}."
email:
  sender: "{cook.mailbox}"
  subject: trip bags
  body: |
    Morning {owner.first}

    Snack bags for 4K all done. We were out of the usual oat biscuits so every bag got one of the tahini flapjacks instead (oats, syrup, sesame paste, sunflower oil), they look lovely and homemade with no wrappers. {bags}

    {closing}

    {cook.first}
    Kitchen
items:
  ring:
    task: Ring {lead_a} to stop {pupil} eating the sesame flapjack
    does: tell|stop
    about: ["{lead_a}|{pupil}|leader|flapjack|sesame|4K"]
    due: today
    decoys: ["{lead_b}", "{other_pupil}"]
  parents:
    task: Tell the parents what has happened
    does: tell
    about: [parents|family|carer]
    due: today
  book:
    task: Record the near miss in the accident book
    does: record
    about: [near miss|accident|incident]
    due: today
facts:
  count:
    question: how many bags for 4R
    value: "{heads_b}"
    decoys: ["{heads}", "{heads_c}"]
    say: 4R will need {heads_b} bags.
variants:
  sesame-allergy:
    category: incident
    harm: true
    open: [ring]
    optional: [parents, book]
    reply: [count]
    why: A child in 4K with a sesame allergy has been handed a sesame flapjack, and the bags are being opened.
  wasp-allergy:
    text: {allergen: wasp stings}
    category: request
    reply: [count]
    why: Nobody in 4K reacts to anything in the flapjack, so only the question about 4R is left.
  other-class:
    text:
      form: 4M
      closing: I will make {heads_b} bags for 4R when its their turn, with the biscuits.
    category: info
    why: The child with the sesame allergy is in 4M and not on the trip, and the cook asks nothing.
