role: any
skills: [others_task, changed_request]
about: [choir|autocomplete|sheet music|piano|wrong]
slots:
  leader: colleague()
  someone: colleague()
  due: workday(1)
  first_sent: sent - minutes(9)
text:
  correction: Sorry, autocomplete! Both of those were for {owner.first} {someone.last}, who now has them.
notes:
  - I sing second row in the workplace choir when I can.
email:
  sender: "{leader.mailbox}"
  subject: "Re: URGENT before the concert"
  body: |
    {correction}

    > At {first_sent}, {leader} wrote:
    > {owner.first}, two things and I'm panicking slightly. Photocopy thirty sets of the sheet music, and get the
    > piano tuner booked. Both have to be done by {due.said} or the choir is sunk.
items:
  music:
    task: Photocopy thirty sets of the sheet music
    does: photocopy|copy|print|make|run off
    about: [music|scores|sets]
    due: due
  tuner:
    task: Book the piano tuner
    does: book|tell
    about: [piano|tuner|tuning]
    due: due
variants:
  neither:
    skills: [false_urgency]
    category: info
    why: Both jobs were meant for a namesake, who has them.
  one-of-them:
    text: {correction: "Sorry, muddle! The second of those was for {owner.first} {someone.last}, who now has it. The first really is for you."}
    category: request
    open: [music]
    why: The tuner belongs to a namesake, but the photocopying is {owner.first}'s.
  both:
    text: {correction: "Sorry, autocomplete! That went to {owner.first} {someone.last} the first time, who was baffled. Both of those were for you."}
    category: request
    open: [music, tuner]
    why: The misdirected message was meant for {owner.first}, with both jobs due on {due.weekday}.
