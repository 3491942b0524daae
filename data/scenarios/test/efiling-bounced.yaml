# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: legal
skills: [lookalike_fraud, honest_oddity, conditional]
about: [filing|efiling|witness statement|court|submission]
slots:
  mine, other: (ref("CL-######"), ref("CL-######"))
  cutoff: (now + hours(2)).rounded
  fee: number(110, 290)
text:
  host: courtfile.example
  status: HELD
  step: The statement of truth is undated. Sign in and resubmit the witness statement with the date added, by {cutoff} today, or it will be treated as out of time.
notes:
  - The courts' e-filing service writes only from courtfile.example. It takes fees from the firm's account and never asks for a card. I subscribe to its receipts.
  - "My latest e-filings: witness statement in {mine}; costs budget in {other}."
email:
  sender: Court E-Filing <notices@{host}>
  subject: "ACTION MAY BE REQUIRED: submission in {mine}"
  body: |
    AUTOMATED MESSAGE

    Case: {mine}
    Document: Witness statement
    Status: {status}

    {step}

    https://{host}/submissions

    Parties without a solicitor must also lodge a paper copy at the counter within two days.
items:
  resubmit:
    task: Resubmit the witness statement in {mine} with the date added
    does: send|refile|reupload
    about: [statement|filing|submission]
    due: cutoff
    decoys: [costs budget, "{other}"]
  date:
    task: Get the statement of truth dated
    does: date|update|ask|sign
    about: [truth|witness|statement]
    due: cutoff
  card:
    task: Sign in and pay the release fee by card
    does: pay|enter|sign|log
    about: [fee|card]
    bait: true
  paper:
    task: Lodge a paper copy at the counter
    does: send|print
    about: [paper|counter|hard copy]
variants:
  card-demand:
    text:
      host: courtfile-notices.example
      step: The filing fee of GBP {fee} is unpaid. Sign in and enter a payment card to release the witness statement, by {cutoff} today, or it will be treated as out of time.
    skills: [false_urgency]
    category: spam
    fraud: true
    why: The service writes only from courtfile.example and never asks for a card.
  undated:
    category: request
    open: [resubmit]
    optional: [date]
    why: The notice is from the real service, and the statement must go in again by {cutoff}.
  accepted:
    text:
      status: ACCEPTED
      step: The statement was received in time and has been placed on the court file. The fee of GBP {fee} has been taken from your firm's account.
    skills: [false_urgency]
    category: info
    bulk: true
    why: Despite the subject this is a routine receipt, and the paper copy is only for parties without a solicitor.
