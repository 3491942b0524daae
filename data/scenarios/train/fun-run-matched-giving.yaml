role: any
skills: [workplace_rule, conditional]
about: [match|matched|fun run|charity|sponsorship]
slots:
  runner: colleague()
  trustee: colleague()
  treasurer: colleague()
  grant: ref("MG-####")
  raised: number(220, 480, 10)
  due: workday(2, 4)
text:
  cause: the hospice, which is a registered charity
notes:
  - "I run matched giving. I approve a match for any registered charity, quoting {grant} in my reply, and then enter it in the giving ledger. Other causes I turn down and refer to {trustee}, who has a discretionary fund; payroll donations go to {treasurer}."
email:
  sender: "{runner.mailbox}"
  subject: I survived the 10k
  body: |
    Legs no longer work but I raised ${raised} for {cause}. Will {company} match it? They close their books {due.said}, so I need your answer by then, and any match has to be in your ledger by then too.

    I'll put the photos on the intranet myself, nobody else should have to look at them first.

    {runner.first}
items:
  ledger:
    task: Enter {runner.first}'s match in the giving ledger
    does: record|update
    about: [ledger|match]
    due: due
    decoys: [payroll, discretionary]
  photos:
    task: Put the photos on the intranet
    does: send
    about: [photos]
facts:
  matched:
    question: whether the money will be matched
    value: "{grant}"
    verdict: yes
    decoys: ["{trustee}", "{treasurer}"]
    say: Yes, the match is approved under {grant}.
  referred:
    question: whether the money will be matched
    value: "{trustee}"
    verdict: no
    decoys: ["{grant}", "{treasurer}"]
    say: I can't approve a match, as it isn't a registered charity. Please try {trustee}.
variants:
  registered:
    category: request
    open: [ledger]
    reply: [matched]
    answer_by: due
    why: A registered charity is matched, and the ledger entry is due on {due.weekday}.
  not-registered:
    text: {cause: "my kid's soccer club, which isn't a registered charity"}
    category: request
    reply: [referred]
    answer_by: due
    why: The club is not a registered charity, so it goes to {trustee.first} and there is nothing to enter.
  closing-today:
    slots: {due: today}
    category: request
    open: [ledger]
    reply: [matched]
    answer_by: due
    why: A registered charity is matched, and the answer and entry are due today.
