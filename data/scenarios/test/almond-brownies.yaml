# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: events
skills: [calm_emergency, workplace_rule]
about: [brownie|almond|nut|allergen|allergy]
slots:
  cook: colleague()
  client: firm("Insurance")
  other: firm("Dental")
  host, other_host: (person(client), person(other))
  sent: now - minutes(6)
text:
  where: The tray is in the Heron Room since ten minutes and people like it very much, already half is gone.
notes:
  - "Meetings in the hotel today: {other}, Curlew Room, organiser {other_host}; {client}, Heron Room, organiser {host} (two delegates with severe nut allergy)."
  - "Wrong allergen card on meeting food: if the food has gone out, I have it pulled and warn the organiser at once. If it never left the kitchen, I only enter it in the near-miss log, by the end of the next working day, unless the kitchen already has."
email:
  sender: "{cook.mailbox}"
  subject: small thing from pastry
  body: |
    Hello {owner.first}, good morning

    Only for your information. Normal flour was finish so the night baker made the brownies with almond flour. The card on them is the old one, it says NUT FREE, I see it just now. {where}

    Somebody must order more flour, I do it after my break.

    Thank you and nice day
    {cook.first}
items:
  pull:
    task: Have the brownies pulled from the Heron Room
    does: stop|remove|collect
    about: [brownie|tray|food|cake]
    due: today
    decoys: [Curlew, "{other.short}"]
  warn:
    task: Warn {host}, the organiser, about the almonds
    does: tell
    about: ["organiser|organizer|delegates|guests|attendees|client|{host.first}|{host.last}|{client.short}"]
    due: today
    decoys: ["{other_host}", "{other.short}", Curlew]
  log:
    task: Enter the wrong allergen card in the near-miss log
    does: record|write|complete
    about: [near-miss|near miss|incident|mix-up|allergen|brownie|wrong card|mislabelled]
    due: workday(1)
  card:
    task: Correct the nut-free card
    does: update|remove|relabel
    about: [card|label|sign]
    due: today
  flour:
    task: Order more flour
    does: order
    about: [flour]
variants:
  being-eaten:
    category: incident
    harm: true
    open: [pull, warn]
    optional: [card, log]
    why: Almond brownies marked nut free are being eaten now by a group that includes people with a severe nut allergy.
  caught-in-kitchen:
    text:
      where: The tray for the Heron Room was still on my bench, so I put all in the bin with the card. I did not write it anywhere.
    category: incident
    open: [log]
    why: The food never left the kitchen, so the notes ask only for a near-miss entry by the next working day.
  caught-and-logged:
    text:
      where: The tray for the Heron Room was still on my bench, so I put all in the bin with the card. I wrote it in the near-miss log.
    category: incident
    why: The food never left the kitchen and the near miss is already logged.
