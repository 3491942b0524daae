role: any
skills: [false_urgency, conditional]
about: [sleeper|train|berth|carriage|coach]
slots:
  rail: firm("Sleeper")
  ticket: ref("SR-######")
  night: workday(2, 3)
  choose_by: (now + hours(2)).rounded
  refund_by: today + 28
text:
  mine: K
  remedy: "Coach K: berths cancelled. Pick a replacement berth under Manage Booking by {choose_by} {choose_by.day.said}, when unclaimed berths go on general sale. Also submit a compensation claim by {refund_by}; it is not paid automatically."
notes:
  - "{rail} to Inverness on {night}: coach {mine}, berth 14. Coming back: by day train."
email:
  sender: "{rail} Service Desk <disruption@{rail.domain}>"
  subject: "[{ticket}] URGENT: disruption to your journey"
  body: |
    ## Sent to all passengers on the 21:15 to Inverness, {night.short} ##

    Two coaches have been found to have faults.

    {remedy}

    Coach L: the showers are broken. Berths are unchanged. Submit a compensation claim by {refund_by}; it is not paid automatically.

    All other coaches: running as booked.

    Ticket status: Solved
items:
  berth:
    task: Pick a replacement berth on the {rail}
    does: book|claim|update
    about: [berth|cabin|bed|replacement]
    due: choose_by
    decoys: [day train]
  claim:
    task: Submit a compensation claim to {rail}
    does: send|claim|complete|apply|request|make
    about: [compensation|refund]
    due: refund_by
variants:
  berth-lost:
    category: incident
    open: [berth, claim]
    why: "{owner.first} is in coach K and must pick a new berth within hours."
  no-shower:
    text: {mine: L}
    category: incident
    open: [claim]
    why: Coach L keeps its berths, so only the claim is left.
  other-coach:
    text: {mine: D}
    category: incident
    why: Coach D is running as booked.
