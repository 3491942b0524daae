role: legal
skills: [calm_emergency, buried_request, workplace_rule]
about: [data room|dataroom|dealvault|sandpiper|privileged]
slots:
  bidder: firm("Capital")
  para: colleague()
  views: number(14, 38)
  other_views: number(41, 90)
  index_due: workday(7, 9)
  sent: now - minutes(8)
text:
  leases: Sellers, Bidders
  advice: Sellers
  queue: none
notes:
  - I administer the Project Sandpiper data room on DealVault, and take its daily digest. Folder 9 is our privileged advice to the sellers; folders 2 and 5 are meant for bidders.
  - If the Bidders group can ever see Sandpiper folder 9, that is a breach. I revoke the access and tell {boss} the same day.
  - "{para} does all redacting and uploading of Sandpiper documents."
email:
  sender: DealVault <digest@dealvault.example>
  subject: Project Sandpiper - activity digest
  body: |
    Engagement is up 22% on last week. Nice work!

    Folder            Open to now
    2 Accounts        Sellers, Bidders
    5 Leases          {leases}
    9 Miscellaneous   {advice}

    Page views, last 24 hours: {other_views}
    Most active bidder: {bidder} (online now)
    Uploader queue ({para}): redact {views} staff contracts
    Administrator queue: {queue}

    Change how often you get this digest under Settings.
items:
  revoke:
    task: Revoke the bidders' access to Sandpiper folder 9
    does: stop|remove|restrict|update
    about: [access|permission|folder|rights]
    due: today
  tell:
    task: Tell {boss} about the breach
    does: tell
    about: ["{boss}|boss|partner|manager"]
    due: today
  index:
    task: Approve the revised Sandpiper index
    does: approve|review
    about: [index]
    due: index_due
  redact:
    task: Redact the staff contracts
    does: redact|send
    about: [contracts]
variants:
  advice-open-to-bidders:
    text: {advice: "Sellers, Bidders"}
    category: incident
    harm: true
    open: [revoke, tell]
    why: Folder 9 holds privileged advice, and the digest shows that bidders can see it now.
  as-intended:
    category: info
    bulk: true
    why: Bidders see only the folders meant for them, and the redacting is {para.first}'s.
  index-waiting:
    text: {queue: "approve the revised index by {index_due}"}
    category: request
    open: [index]
    why: The permissions are right, but the administrator's queue holds an approval due on {index_due}.
