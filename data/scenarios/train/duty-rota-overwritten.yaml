role: any
skills: [plain]
about: [rota|duty|spreadsheet]
slots:
  asker: colleague()
  mine: workday(11, 13)
  other_duty: workday(16, 18)
  due: today
text:
  when: today
notes:
  - "My turns on the staff rota: kitchen tidy on {other_duty}, late phone duty on {mine}."
email:
  sender: "{asker.mailbox}"
  subject: I broke it, sorry
  body: |
    I pasted over the formulas in the rota spreadsheet and now it's all errors. It's your file, so please restore the previous version {when}.

    I'm doing a paper copy for the wall too. What date is your next late phone duty? Need that {when} as well.

    {asker.first}
items:
  rota:
    task: Restore the previous version of the rota spreadsheet
    does: fix|revert|roll back|undo
    about: [rota|spreadsheet|roster|version|file]
    due: due
facts:
  date:
    question: the date of {owner.first}'s late duty
    value: "{mine}"
    decoys: ["{other_duty}"]
    say: Mine is on {mine}.
variants:
  today:
    category: incident
    open: [rota]
    reply: [date]
    answer_by: due
    why: The answer and the repair are due today.
  next-working-day:
    slots: {due: workday(1)}
    text: {when: "by {due.said}"}
    category: incident
    open: [rota]
    reply: [date]
    answer_by: due
    why: The answer and the repair are due on {due.weekday}.
  in-a-few-days:
    slots: {due: "workday(3, 4)"}
    text: {when: "by {due.said}"}
    category: incident
    open: [rota]
    reply: [date]
    answer_by: due
    why: The answer and the repair are due on {due.weekday}.
