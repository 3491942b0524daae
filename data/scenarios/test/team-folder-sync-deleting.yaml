# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: any
skills: [calm_emergency, lookup, others_task]
about: [sync|folder|drive|deleted|deletion]
slots:
  tech: colleague()
  tidier: colleague()
  ticket: ref("SD-#####")
  gone: number(310, 780)
  keeper_a: colleague()
  keeper_b: colleague()
  keeper_c: colleague()
  check_by: workday(3, 4)
text:
  state: It's still at it, about twenty files a minute, and they bypass the recycle bin. The job runs under your login, so nobody but you can pause it (Drive > Sync jobs).
notes:
  - "Who keeps the index for each team drive folder: Templates, {keeper_a}; Correspondence, {keeper_b}; Photos, {keeper_c}."
email:
  sender: "{tech} (Service Desk) <servicedesk@{company.domain}>"
  subject: "[{ticket}] New comment"
  body: |
    ## Reply above this line ##

    {tech.first} commented:
    Morning {owner.first}, small thing. A faulty sync job has wiped {gone} files from the Correspondence folder on the team drive. {state}

    Who keeps the index for that folder? I'd like to compare it with what's left.

    Priority: Low | Queue: General

    Earlier, {tidier.first} commented:
    Some letters seem to be missing? Could the service desk turn on version history for this drive please.
items:
  pause:
    task: Pause the faulty sync job
    does: stop|cancel
    about: [sync|job]
    due: today
    decoys: [Templates, Photos]
  recreate:
    task: Recreate the sync job with the one-way option
    does: recreate|write|set up|rebuild|add|update|configure
    about: [sync|job]
    due: check_by
    decoys: [Templates, Photos]
  restore:
    task: Get the wiped files restored
    does: restore|recover
    about: [files|letters|correspondence]
  history:
    task: Turn on version history for the drive
    does: turn on|enable|activate
    about: [version|history]
facts:
  keeper:
    question: who keeps the folder's index
    value: "{keeper_b}"
    decoys: ["{keeper_a}", "{keeper_c}"]
    say: "{keeper_b} keeps the index for Correspondence."
variants:
  still-deleting:
    category: incident
    harm: true
    open: [pause]
    optional: [restore]
    reply: [keeper]
    why: Files are being destroyed now and only {owner.first} can pause the job, whatever the ticket's priority says.
  stopped:
    text: {state: "It was doing about twenty files a minute until I removed it. The job ran under your login, but it was left over from an old setup and won't be needed again."}
    category: incident
    optional: [restore]
    reply: [keeper]
    why: The job is gone, so only the question is left, and it has no deadline.
  stopped-needs-rebuilding:
    text: {state: "It was doing about twenty files a minute until I removed it. The job ran under your login, so nobody but you can recreate it: do that by {check_by.said}, with the one-way option (Drive > Sync jobs)."}
    category: incident
    open: [recreate]
    optional: [restore]
    reply: [keeper]
    why: The deleting has stopped, and the job must be recreated by {check_by.weekday}.
