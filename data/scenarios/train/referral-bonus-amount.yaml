role: recruiting
skills: [plain]
about: ["referral|bonus|{friend}"]
slots:
  staff: colleague()
  friend: person()
  junior, senior, lead: (number(500, 750, 50), number(1200, 1600, 100), number(2200, 2800, 100))
  cutoff: today.at("17:00")
text:
  words: How much is the referral bonus for a senior hire?
notes:
  - "Referral bonuses, GBP: junior hire {junior}, senior hire {senior:,}, team lead {lead:,}."
email:
  sender: "{staff.mailbox}"
  subject: "{friend.first}"
  body: |
    Hi {owner.first}, my friend {friend} has passed probation! {words}

    {staff.first}
items:
  form:
    task: Sign the referral claim form for {staff}
    does: sign
    about: [claim|form|referral|bonus]
    due: cutoff
facts:
  amount:
    question: the bonus for a senior hire
    value: "{senior}"
    decoys: ["{junior}", "{lead}"]
    say: The bonus for a senior hire is GBP {senior:,}.
variants:
  just-asking:
    category: request
    reply: [amount]
    why: A question with no deadline.
  payroll-closes:
    text:
      words: How much is the referral bonus for a senior hire? And please sign my claim form by 17:00 today, when payroll closes.
    category: request
    open: [form]
    reply: [amount]
    why: The claim form has to be signed by 17:00 today.
  thanks:
    text: {words: "The referral bonus landed in my account this morning. Thanks for all your help, drinks are on the company."}
    category: info
    why: Only thanks.
