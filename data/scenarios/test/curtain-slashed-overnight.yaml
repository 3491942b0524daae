# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: logistics
skills: [plain]
about: [curtain|slashed|curtainsider]
slots:
  yard: colleague()
  repairer: firm("Covers")
  unit: ref("T##")
  due: today
text:
  ending: Please book {repairer.short} to repair it. The insurers want the booking made by {due.long}.
notes:
  - "{repairer} do our trailer curtain repairs."
email:
  sender: "{yard.mailbox}"
  subject: Found on the yard walk
  body: |
    Morning {owner.first}. The nearside curtain on {unit} was slashed at the services last night. It was empty, nothing was taken and it is parked up in the yard. {ending}

    {yard.first}
items:
  repair:
    task: Book {repairer} to repair the curtain on {unit}
    does: book|fix|ask
    about: ["curtain|repair|{repairer.short}|{unit}"]
    due: due
variants:
  book-today:
    category: incident
    open: [repair]
    why: The curtain is damaged and the repair must be booked today.
  book-this-week:
    slots: {due: "workday(3, 4)"}
    category: incident
    open: [repair]
    why: The curtain is damaged and the repair must be booked by {due.weekday}.
  already-mended:
    text: {ending: "{repairer.short} came out first thing and have already repaired it."}
    category: incident
    why: The curtain was damaged but has been repaired.
