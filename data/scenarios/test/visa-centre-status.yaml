# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: any
skills: [relative_dates, buried_request]
about: [visa|passport|consulate]
slots:
  centre: firm("Visas")
  fixer: firm("Clearance")
  app: ref("VN-######")
  issued: workday(-2)
  window: 5
  due: issued.workdays(window)
  fee: number(280, 390, 10)
  sent: today.at("05:42")
text:
  at: "{centre.domain}"
  status: ON HOLD
  detail: The consulate's decision awaits a stamped letter from your employer, which is not on file. Documents are accepted through the Upload tab up to {window} working days after the status date, following which the application lapses.
notes:
  - "Visa for the Hanoi trip: application {app}, lodged through {centre} ({centre.domain}). I signed up for their status emails. All fees are paid, and no other agency is involved."
email:
  sender: "Visa Application Centre <status@{at}>"
  subject: Application status update
  body: |
    Applicant: {owner.last}, {owner.first}
    Category: Business, single entry
    Status: {status}
    Status date: {issued.long}

    {detail}

    Applicants who have not yet given fingerprints must book an appointment. Fingerprints on file: YES.

    This is a system-generated message.
items:
  letter:
    task: Upload a stamped employer letter for the visa application
    does: send|add|collect|ask|write
    about: [letter]
    due: due
  prints:
    task: Book a fingerprint appointment
    does: book
    about: [fingerprint|biometric|appointment]
  release:
    task: Pay the visa release fee
    does: pay
    about: [fee|release|wallet|charge]
    bait: true
variants:
  five-days:
    category: request
    open: [letter]
    why: The employer's letter is due five working days after {issued}; the fingerprints are done.
  two-days:
    slots: {window: 2}
    category: request
    open: [letter]
    why: Two working days after {issued} is today.
  granted:
    text:
      status: GRANTED
      detail: The consulate's decision took account of the stamped letter from your employer, which is on file. Your visa is electronic and is already linked to your passport number.
    category: info
    bulk: true
    why: It is a routine automated status for {owner.first}'s own application, and nothing is outstanding.
  release-fee:
    text:
      at: "{fixer.domain}"
      detail: The consulate's decision awaits a release fee of USD {fee}, which is not on file. Payment is accepted in cryptocurrency to our officer's wallet until midnight, following which you will be barred from entry for ten years.
    skills: [false_urgency]
    category: spam
    fraud: true
    why: It comes from an agency that is not involved, and demands cryptocurrency under threat.
