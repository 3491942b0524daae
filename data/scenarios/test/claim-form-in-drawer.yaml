# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: legal
skills: [relative_dates, workplace_rule, others_task, lookup]
about: ["claim|acknowledgment|acknowledgement|court papers|{client.short}"]
slots:
  client: firm("Joinery")
  claimant: firm("Developments")
  md: person(client)
  books: person(client)
  dated: today - 14
  last_day: today
  dispute, lease, debt: (ref("HF-#####"), ref("HF-#####"), ref("HF-#####"))
  sum: number(31000, 68000, 250)
text:
  how: put into my hand at the workshop
notes:
  - "Papers in the {claimant} claim count as served: by hand, that day; by courier, the next working day after dispatch; by post, two working days after posting. I must file the acknowledgment of service within 14 calendar days after the day of service."
  - "Our files for {client}: workshop lease {lease}; dispute with {claimant.short} {dispute}; debt recovery {debt}."
email:
  sender: "{md.mailbox}"
  cc: ["{books.email}"]
  subject: You are going to be cross with me
  body: |
    Dear {owner.first},

    You warned me that {claimant.short} might sue over the staircases, and they have. They want GBP {sum:,}, which is more than the whole job was worth. The claim form was {how} on {dated.long}, and I am ashamed to say it has been in my desk drawer ever since it reached me, under the timber catalogues, because I could not face it. A scan is attached.

    We dispute every penny and this is my instruction to you to deal with the court. I gather from the guidance leaflet that the first step is some sort of acknowledgment. As you said on the phone last year, I won't write to the other side myself.

    {books.first}, please dig out the site diaries and the signed drawings and send them across to {owner.first} this week.

    I had thought of asking you to line up a barrister straight away, but my business partner says we should not spend that money yet, so leave that.

    Two things for my own peace of mind. What is the last date for the acknowledgment? And our insurers want your file reference for this dispute, which is it?

    Yours, sheepishly,
    {md}
    Managing Director, {client}
items:
  acknowledge:
    task: File the acknowledgment of service for {client}
    does: send|write|serve|acknowledge
    about: [acknowledgment|acknowledgement|acknowledge|aos]
    due: last_day
    decoys: ["{lease}", "{debt}", workshop lease, debt recovery]
  diaries:
    task: Dig out the site diaries and signed drawings
    does: send|collect|dig|find
    about: [diaries|diary|drawings]
  barrister:
    task: Line up a barrister
    does: book|instruct|brief
    about: [barrister|counsel]
  read:
    task: Read the scanned claim form
    does: review
    about: [scan|claim form]
  defence:
    task: Prepare the defence
    does: write|send
    about: [defence|defense]
facts:
  day:
    question: the last date for the acknowledgment
    value: "{last_day}"
    say: The last date for the acknowledgment is {last_day}.
  file:
    question: the file reference for the dispute
    value: "{dispute}"
    decoys: ["{lease}", "{debt}"]
    say: Our reference for the dispute is {dispute}.
variants:
  by-hand:
    category: request
    open: [acknowledge]
    optional: [read, defence]
    reply: [day, file]
    why: Papers handed over on {dated} were served that day, so the 14 days end today.
  by-courier:
    slots: {last_day: dated.workdays(1) + 14}
    text: {how: dispatched to the workshop by courier}
    category: request
    open: [acknowledge]
    optional: [read, defence]
    reply: [day, file]
    why: Couriered papers count as served the next working day, so the 14 days end on {last_day}.
  by-post:
    slots: {last_day: dated.workdays(2) + 14}
    text: {how: put in the post to the workshop}
    category: request
    open: [acknowledge]
    optional: [read, defence]
    reply: [day, file]
    why: Posted papers count as served two working days later, so the 14 days end on {last_day}.
