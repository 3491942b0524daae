# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: any
skills: [plain]
about: [quiz]
slots:
  sent: workday(-1).at("17:35")
  captain: colleague()
  fee: number(4, 8)
  due: workday(3, 4)
  night: workday(12, 15)
notes:
  - "Staff quiz: I'm keen to play. My usual marks out of 50 by round: sport 17, geography 46, pop music 24."
email:
  sender: "{captain.mailbox}"
  subject: We need you
  body: |
    {owner.first}, come and join our team for the staff quiz on {night.long}! What's your best round? Tell me by {due.long}, and by then please also pay your £{fee} entry on the social club page and order your pizza from the canteen.

    {captain.first}
items:
  pay:
    task: Pay the £{fee} quiz entry on the social club page
    does: pay
    about: ["entry|fee|quiz|ticket|{fee}"]
    due: due
  pizza:
    task: Order a pizza from the canteen
    does: order|choose|pick|book
    about: [pizza|food]
    due: due
facts:
  round:
    question: which round is {owner.first}'s best
    value: geography
    decoys: [sport, pop music]
    say: Count me in. My best round is geography.
variants:
  in-a-few-days:
    category: collaboration
    open: [pay, pizza]
    reply: [round]
    answer_by: due
    why: A personal invitation, with everything due on {due.weekday}.
  entries-close-today:
    slots: {due: today}
    category: collaboration
    open: [pay, pizza]
    reply: [round]
    answer_by: due
    why: A personal invitation, with everything due today.
  plenty-of-time:
    slots: {due: "workday(8, 10)"}
    category: collaboration
    open: [pay, pizza]
    reply: [round]
    answer_by: due
    why: A personal invitation, with nothing due until {due}.
