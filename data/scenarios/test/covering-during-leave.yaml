# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: any
skills: [changed_request, others_task, buried_request]
about: ["handover|cover|leave|{away}"]
slots:
  away: colleague()
  peer: colleague()
  rota_due: workday(1)
  return_due: workday(4)
  first_list: today.workdays(-4)
  sent: today.workdays(-1).at("18:40")
text:
  split: I've reshuffled, so 2 and 4 both go to {owner.first}
notes:
  - The wellbeing group's biscuit tin lives in the second-floor kitchen.
email:
  sender: "{away.mailbox}"
  to: ["{owner.email}", "{peer.email}"]
  subject: "Re: while I'm off"
  body: |
    Both,

    Bags packed, cat delivered to my sister, out-of-office on. I promise this is the last you'll hear from me.

    I had a more productive final afternoon than expected. The timesheets are all approved, so cross those off. I also caught {boss.first} in the corridor, who says the suggestion-box write-up can wait until I'm back and I should do it myself, which serves me right.

    That leaves numbers 2 and 4. Having looked at who has what on, {split}, dates as before. The templates are in the usual folder. My neighbour has a key for the plants, so nobody needs to drive over, whatever I may have said at lunch.

    Thank you, truly. There will be fudge.

    {away.first}

    > On {first_list}, {away} wrote:
    > Here's what needs covering. First stab at names, subject to change:
    > 1. Approve the team's timesheets by {rota_due.long} ({owner.first})
    > 2. Publish the phone cover rota by {rota_due.long} ({peer.first})
    > 3. Write up the suggestion-box ideas by {return_due.long} ({owner.first})
    > 4. Submit the monthly headcount return to HR by {return_due.long} ({peer.first})
items:
  timesheets:
    task: Approve the team's timesheets
    does: approve
    about: [timesheet]
    due: rota_due
  rota:
    task: Publish the phone cover rota
    does: send|write
    about: [rota|roster|phone cover|phone schedule|cover schedule]
    due: rota_due
  ideas:
    task: Write up the suggestion-box ideas
    does: write
    about: [suggestion|ideas]
    due: return_due
  headcount:
    task: Submit the monthly headcount return to HR
    does: send|write
    about: [headcount|head count]
    due: return_due
variants:
  both-yours:
    category: request
    open: [rota, headcount]
    why: Numbers 1 and 3 are gone, and 2 and 4 have moved to {owner.first}.
  return-only:
    text: {split: "I've reshuffled, so 2 stays put and 4 goes to {owner.first}"}
    category: request
    open: [headcount]
    why: Numbers 1 and 3 are gone, and only the headcount return is {owner.first}'s.
  none-yours:
    text: {split: "I won't reshuffle, so 2 and 4 both stay put"}
    category: info
    why: Numbers 1 and 3 are gone, and {peer.first} has the other two.
