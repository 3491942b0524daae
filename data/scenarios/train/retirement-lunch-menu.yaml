role: any
skills: [plain]
about: [retirement|lunch]
slots:
  host: colleague()
  retiree: colleague()
  lunch: workday(15, 19)
  due: workday(6, 9)
  deposit: number(15, 25, 5)
text:
  money: Please pay the €{deposit} deposit to the restaurant by then too.
notes:
  - "Staff meals I want to go to, and my pick from each menu: book club supper, salmon; {retiree.first}'s retirement lunch, risotto; walking group dinner, lamb."
email:
  sender: "{host.mailbox}"
  subject: Send-off for {retiree.first}
  body: |
    Dear {owner.first},

    {retiree.first} would love you to be at the retirement lunch on {lunch.long}, and so would I. Which main course will you have? I need your choice by {due.said}. {money}

    Warmly,
    {host.first}
items:
  deposit:
    task: Pay the €{deposit} deposit to the restaurant
    does: pay
    about: ["deposit|{deposit}"]
    due: due
    decoys: [book club, walking group]
facts:
  dish:
    question: which main course
    value: risotto
    decoys: [salmon, lamb]
    say: I'd love to come. The risotto for me, please.
variants:
  with-deposit:
    category: collaboration
    open: [deposit]
    reply: [dish]
    answer_by: due
    why: A personal invitation, with the choice and deposit due on {due}.
  paid-for:
    text: {money: "The department is paying for everyone."}
    category: collaboration
    reply: [dish]
    answer_by: due
    why: A personal invitation, with only the choice due on {due}.
  last-call:
    slots: {due: today}
    category: collaboration
    open: [deposit]
    reply: [dish]
    answer_by: due
    why: A personal invitation, with the choice and deposit due today.
