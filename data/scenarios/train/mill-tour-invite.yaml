role: sales
skills: [plain]
about: [mill|tour|visit]
slots:
  mill: firm("Paper")
  rep: person(mill)
  first, second: (workday(11, 12), workday(14, 15))
  guest, other_a, other_b: (colleague(), colleague(), colleague())
  answer_day: workday(1)
text:
  close: I need the name by {answer_day.long} for the gatehouse.
notes:
  - "Supplier visits that I have promised to the trainees: {other_a}, the ink works; {guest}, the {mill} mill; {other_b}, the bindery."
email:
  sender: "{rep.mailbox}"
  subject: Come and see it made
  body: |
    Hello {owner.first},

    As promised, I'd like to show you round the mill on {second.long} and talk over lunch about selling the recycled range together. Which trainee are you bringing? {close}

    {rep.first}
items:
  induction:
    task: Complete the online visitor safety induction for {mill}
    does: complete|watch
    about: [induction|safety briefing|safety course|safety training|safety module]
    due: first
    decoys: [ink works, bindery]
  fee:
    task: Send the GBP 240 booking fee
    does: pay
    about: [fee|money order|240]
    bait: true
facts:
  trainee:
    question: which trainee is coming
    value: "{guest}"
    decoys: ["{other_a}", "{other_b}"]
    say: Thank you, I'll bring {guest}.
variants:
  name-by-next-day:
    category: collaboration
    reply: [trainee]
    answer_by: answer_day
    why: The trainee's name is needed by the next working day.
  name-in-days:
    slots: {answer_day: "workday(3, 4)"}
    category: collaboration
    reply: [trainee]
    answer_by: answer_day
    why: The trainee's name is needed by {answer_day}.
  with-induction:
    slots: {answer_day: "workday(7, 9)"}
    text: {close: "I need the name by {answer_day.long} for the gatehouse. Please also do our online visitor induction by {first.long}."}
    category: collaboration
    open: [induction]
    reply: [trainee]
    answer_by: answer_day
    why: The name is needed by {answer_day}, and the induction by {first}.
  prize-trip:
    slots: {stranger: person()}
    email:
      sender: "Paper Industry Rewards <{stranger.email}>"
      body: |
        Hello Valued Print Buyer,

        Your address has WON a five-star tour of the paper mills of the world, for you and one trainee. Which trainee are you bringing? Send the GBP 240 booking fee by money order today to claim your seats.
    category: spam
    fraud: true
    why: A private address announces a prize and wants a fee for it.
