role: finance
skills: [false_urgency, changed_request, lookup]
about: ["translator|translation|withholding|{free}"]
slots:
  free: person()
  first_bill, second_bill, third_bill: (ref("T-###"), ref("T-###"), ref("T-###"))
  paid_a, paid_b, paid_c: (workday(-22), workday(-2), workday(-11))
  due: workday(15, 20)
text:
  later: "PS and the certificate of the withheld tax, that I asked in my last message: my accountant needs it in her portal on {due.long} at the latest, she sent you the access."
notes:
  - "{free} ({free.email}) translates our manuals. Paid: {first_bill} on {paid_a}; {second_bill} on {paid_b}; {third_bill} on {paid_c}."
email:
  sender: "{free.mailbox}"
  subject: PLEASE HELP very urgent!!!
  body: |
    Dear {owner.first} sorry sorry, forget the subject, I wrote it before and my telephone does not let me change. I was asking you to pay again invoice {second_bill} but now I found the money, it was in my other account!! So do not pay second time.

    Only for my bookkeeping, on which date you sent it?

    {later}

    Thank you and excuse the drama
    {free.first}
items:
  repay:
    task: Pay invoice {second_bill} again
    does: pay|repay|resend
    about: ["invoice|{second_bill}"]
  certificate:
    task: Upload the withholding tax certificate to the accountant's portal
    does: send|write
    about: [certificate|cert|withholding|withheld|tax]
    due: due
facts:
  day:
    question: the date on which {second_bill} was paid
    value: "{paid_b}"
    decoys: ["{paid_a}", "{paid_c}"]
    say: We sent it on {paid_b}.
variants:
  certificate-in-weeks:
    category: request
    open: [certificate]
    reply: [day]
    why: The panic is over; the certificate is not due until {due}.
  certificate-today:
    slots: {due: today}
    category: request
    open: [certificate]
    reply: [day]
    why: The payment is found, but the certificate is due today.
  certificate-dropped:
    text:
      later: "PS and the certificate of the withheld tax, that I asked in my last message: my accountant says for my case it is not necessary, so leave it."
    category: request
    reply: [day]
    why: Both requests are withdrawn, which leaves one question with no deadline.
