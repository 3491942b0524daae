skills: [plain]
slots:
  used: pick(18, 23, 27, 31, 36, 42)
  blocked: number(30, 420)
  run: ref("MX-######")
  next_run: workday(1, 10)
messages:
  report:
    sender: "Mail system <mailer-reports@{company.domain}>"
    subject: ["Automatic report {run}", "Mailbox summary, {sent.day}", "Status: completed", Routine notice, "Notification {run}", Your mailbox in numbers]
    body:
      - "Mailbox: {owner.email}\nSpace used: {used}%\nState: healthy\n\nThis report is produced automatically."
      - "The filter turned away {blocked} bulk messages addressed to you. All came from known junk senders and have been discarded."
      - "Job {run} (search index rebuild) finished with 0 errors. Next run: {next_run.iso}."
      - "{hi}\n\nYour mailbox is {used}% full. At the present rate it will not reach its limit for eleven years.\n\nMail system"
      - "Housekeeping has removed {blocked} expired thumbnails from your mail cache. No messages were touched."
      - "Job {run} (mailbox compaction) was cancelled by the scheduler because there was nothing to compact. It will try again by itself on {next_run.long}."
      - "Your automatic reply is working normally. Each sender receives it once only.\n\nReference {run}. Please do not reply to this address."
      - "WARNING CLEARED. Delivery was slower than usual for 4 minutes overnight. All {blocked} queued messages across {company} were delivered, and none was lost."
      - "Spelling dictionary updated: {blocked} words added. The change has already been applied to your mailbox."
courses:
  report: {messages: [report], why: An automatic report leaves nothing to do.}
