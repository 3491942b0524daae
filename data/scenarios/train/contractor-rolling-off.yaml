role: engineering
skills: [changed_request, relative_dates, others_task, lookup]
about: ["contractor|offboarding|vpn|{con}"]
slots:
  agency: firm("Talent")
  con: person(agency)
  hr: colleague()
  lead: colleague()
  heir_a, heir_b, heir_c: (colleague(), colleague(), colleague())
  planned: workday(4)
  last_day: planned
  repos_due: last_day.workdays(3)
  asked: today - 14
text:
  news: The agency has now confirmed the end date that we had pencilled in, so the dates below hold.
notes:
  - "Who inherits the contractors' services: image resizer, {heir_a}; usage exporter, {heir_b}; link checker, {heir_c}."
  - The office plants are watered by the landlord.
email:
  sender: "{hr.mailbox}"
  cc: ["{lead.email}"]
  subject: "Fwd: {con} - end of engagement"
  body: |
    Hi {owner.first},

    Bringing this back to the top of your inbox. {news}

    You can strike the mailbox export from your list. Legal have looked at the contract and say that we have no reason to keep the mail.

    The leaver form has a box for "successor", and I don't want to guess. Who takes over the usage exporter that {con.first} built?

    Many thanks,
    {hr}
    People Operations | Quillstack
    I work flexibly and may write at odd hours.

    ---------- Forwarded message ----------
    From: {hr}
    Date: {asked.long}
    Subject: {con} - end of engagement

    {con} from {agency} is expected to finish with us on {planned.long}. The usual checklist:

    {lead.first}: approve the final timesheet and get the door pass back.
    {owner.first}: revoke the VPN access on the last day (not before, as there will be handover calls until the end). Export the mailbox for the archive. Transfer the code repositories to the platform team by the third working day after the last day.
    Me: exit conversation, and telling the agency how it went.

    There will be cake, but {con.first} doesn't know that yet.
items:
  vpn:
    task: Revoke {con.first}'s VPN access
    does: stop|cancel|remove
    about: [vpn|access]
    due: last_day
    decoys: [door|badge]
  repos:
    task: Transfer {con.first}'s repositories to the platform team
    does: move|hand|give|assign
    about: [repositories|repository|repos|repo|code]
    due: repos_due
    decoys: ["{heir_a.first}", "{heir_c.first}"]
  mailbox:
    task: Export the mailbox for the archive
    does: export|archive|save
    about: [mailbox|mail]
  timesheet:
    task: Approve the final timesheet
    does: approve
    about: [timesheet]
  pass:
    task: Get the door pass back
    does: collect|return
    about: [door|badge]
facts:
  heir:
    question: who takes over the usage exporter
    value: "{heir_b}"
    decoys: ["{heir_a}", "{heir_c}"]
    say: "{heir_b} takes over the usage exporter."
variants:
  as-planned:
    category: request
    open: [vpn, repos]
    reply: [heir]
    why: The forwarded dates hold, the mailbox export is withdrawn, and the timesheet is {lead.first}'s.
  leaving-today:
    slots: {last_day: today}
    text:
      news: The agency has now moved the end date, so today is the last day and the rest shifts with it.
    category: request
    open: [vpn, repos]
    reply: [heir]
    why: The last day is now today, so the VPN goes today and the repositories three working days later.
  two-more-weeks:
    slots: {last_day: planned + 14}
    text:
      news: The agency has now moved the end date, so the last day is exactly two weeks later than below and the rest shifts with it.
    category: request
    open: [vpn, repos]
    reply: [heir]
    why: The last day has moved two weeks, to {last_day}.
