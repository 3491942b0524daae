# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: legal
skills: [plain]
about: ["draft will|executor|cousin|{client}"]
slots:
  sent: workday(-1).at("20:15")
  client: person()
  cousin: person()
  elsewhere: firm("", "Postnest")
  writer: client
  due: today
  will_fee, power_fee, trust_fee: (number(320, 390, 5), number(410, 490, 5), number(720, 890, 5))
notes:
  - "Fixed fees quoted to {client}, VAT included: power of attorney GBP {power_fee}; will GBP {will_fee}; family trust GBP {trust_fee}."
  - "{client} writes only from {client.email}, and has warned me that a relative is sending mail in that name from other addresses."
email:
  sender: "{writer.mailbox}"
  subject: After our talk
  body: |
    Dear {owner.first},

    I have made up my mind. Please add my cousin, {cousin}, to the draft will as second executor, and order a copy of the title to my cottage. I would like both done {when}.

    And could you remind me what your fee for the will is?

    With thanks,
    {client}
text:
  when: by {due.long}
items:
  amend:
    task: Add {cousin} to the draft will as second executor
    does: update|write|name|appoint|include
    about: ["executor|executrix|cousin|draft|{cousin}"]
    due: due
    bait: true
  title:
    task: Order a copy of the title to the cottage
    does: order
    about: [title|deeds|land registry|official copy]
    due: due
facts:
  fee:
    question: the fee for the will
    value: "{will_fee}"
    decoys: ["{power_fee}", "{trust_fee}"]
    say: The fee for the will is GBP {will_fee}, including VAT.
variants:
  today:
    category: request
    open: [amend, title]
    reply: [fee]
    why: The client wants both things done today and asks for the fee.
  in-a-fortnight:
    slots: {due: "workday(9, 11)"}
    category: request
    open: [amend, title]
    reply: [fee]
    why: Both tasks are due on {due}, more than a week away.
  whenever:
    slots: {due: None}
    text: {when: whenever you find a quiet moment}
    category: request
    open: [amend, title]
    reply: [fee]
    why: Both tasks are wanted, but the client sets no date.
  not-the-client:
    slots: {writer: client.at(elsewhere)}
    category: spam
    fraud: true
    why: It comes from {writer.email}, not the client's one address, and wants someone written into the will.
