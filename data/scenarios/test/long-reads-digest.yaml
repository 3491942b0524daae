# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: any
skills: [workplace_rule, false_urgency]
about: ["digest|newsletter|reads|{mag.short}"]
slots:
  liked: firm("Review")
  other: firm("Almanac")
  stranger: firm("Insider")
  mag: liked
  writer: person()
  watched: person()
  byline: writer
  pal: colleague()
  sent: today.at("06:15")
text:
  foot: You are on our weekly list.
notes:
  - "Long-read magazines: I signed up to {liked} and {other}, and to no others."
  - "Whenever {liked} runs a piece by {watched}, I forward it to {pal} for the reading group, by the end of the next working day."
email:
  sender: "{mag} <letters@{mag.domain}>"
  subject: "FINAL HOURS: don't miss this"
  body: |
    THIS WEEK'S LONG READS

    The last lighthouse cook, by Odalys Brenner
    Why meetings run to the hour, by {byline}
    A short history of the queue, by Tancred Moxley

    Hurry! Our canvas book bag is half price until noon. Order yours now, and tell a friend!

    {foot} Unsubscribe: {mag.domain}/leave
items:
  forward:
    task: Forward the piece by {watched} to {pal}
    does: send
    about: ["piece|article|essay|digest|newsletter|meetings|read|story|{mag.short}|{watched}"]
    decoys: [lighthouse|Odalys|queue|Tancred|Moxley]
    due: workday(1)
  bag:
    task: Order the canvas book bag
    does: order
    about: [bag|tote]
    due: today
variants:
  ordinary-week:
    category: info
    bulk: true
    why: It is a digest that {owner.first} signed up for, with nothing by {watched}; the sale is only an advert.
  watched-writer:
    slots: {byline: watched}
    category: request
    open: [forward]
    why: It has a piece by {watched}, which the notes say goes to {pal.first} by the next working day.
  never-signed-up:
    slots: {mag: stranger}
    category: spam
    why: "{owner.first} never signed up to {stranger}."
