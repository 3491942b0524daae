# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: clinic
skills: [conditional, lookup, relative_dates, others_task]
about: [inhaler|asthma]
slots:
  practice: firm("Medical Practice")
  gp: person(practice)
  nurse: colleague()
  few: number(120, 185)
  many: number(230, 390)
  asthma: many
  copd, diabetes: (number(60, 110), number(410, 520))
  panel: workday(9, 12)
  lead: pick(3, 4)
  answer: workday(1)
notes:
  - "Patients on our disease registers: COPD {copd}, asthma {asthma}, diabetes {diabetes}."
  - "{boss.first} and I have agreed that we will join any inhaler project that {practice} proposes."
email:
  sender: "{gp.mailbox}"
  cc: ["{nurse.email}"]
  subject: An idea from the other end of the high street
  body: |
    Dear {owner.first},

    We spoke briefly in the queue at the prescribing forum, and I have not been able to let the idea go. Half the people I see with poorly controlled asthma turn out to be using the device wrongly, and you see them far more often than I do. I would like our two teams to run an inhaler technique service together for a year, with your counter doing the checks and our nurses taking the referrals.

    There is a small improvement fund that would pay for it. The panel sits on {panel.long}, and everything from partners has to be on the fund's website {lead} working days before that.

    All partners upload a letter of support. A partner with more than 200 patients on its asthma register also uploads a staffing plan; smaller ones are spared that. {nurse.first}, you kindly offered to draft the patient leaflet, and I am holding you to it.

    For the budget I need just one thing, by {answer.long}: how many patients are on your asthma register?

    Yours,
    Dr {gp}
    {practice}
items:
  letter:
    task: Upload a letter of support to the fund's website
    does: send|write
    about: [letter|support]
    due: panel.workdays(-lead)
  staffing:
    task: Upload a staffing plan to the fund's website
    does: send|write
    about: [staffing|staff|workforce]
    due: panel.workdays(-lead)
  leaflet:
    task: Draft the patient leaflet
    does: write
    about: [leaflet]
facts:
  count:
    question: how many patients are on the asthma register
    value: "{asthma}"
    decoys: ["{copd}", "{diabetes}"]
    say: We have {asthma} patients on our asthma register.
variants:
  large-register:
    category: collaboration
    open: [letter, staffing]
    reply: [count]
    answer_by: answer
    why: With over 200 asthma patients both documents are due {lead} working days before the panel, and the figure is needed by {answer.weekday}.
  small-register:
    slots: {asthma: few}
    category: collaboration
    open: [letter]
    reply: [count]
    answer_by: answer
    why: With under 200 asthma patients there is no staffing plan, and the leaflet is {nurse.first}'s.
  figure-needed-later:
    slots: {answer: workday(4)}
    category: collaboration
    open: [letter, staffing]
    reply: [count]
    answer_by: answer
    why: Both documents are owed, and the figure is not needed until {answer.weekday}.
