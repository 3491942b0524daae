role: support
skills: [plain]
about: [helpline|phone|callers|greeting|closed]
slots:
  agent: colleague()
  by: today
text:
  report: The helpline is broken. Every caller hears "we are closed" and gets cut off, and we've lost 60 calls so far. Only you have the admin login. Please switch the line back to day mode now, and put a warning banner on the help page.
email:
  sender: "{agent.mailbox}"
  subject: phones
  body: |
    {owner.first} - {report}

    {agent.first}
items:
  mode:
    task: Switch the helpline back to day mode
    does: update|fix|turn|reopen|open
    about: [mode|helpline|line|phones]
    due: today
  banner:
    task: Put a warning banner on the help page
    does: update|send|write|display|show
    about: [banner|warning|notice]
    due: today
  callbacks:
    task: Assign the lost calls to agents for a call back
    does: assign|allocate|share|distribute|split|book|give|divide
    about: [calls|callbacks|call backs|callers]
    due: by
variants:
  cutting-callers-off:
    category: incident
    harm: true
    open: [mode, banner]
    why: Every caller is being cut off now, and only {owner.first} can change it.
  mended-with-callbacks:
    slots: {by: workday(1)}
    text:
      report: The helpline was broken first thing. Every caller heard "we are closed" and got cut off, and we lost 60 calls. The vendor has fixed it. By {by.said}, please share the lost calls out among the agents so they can ring back.
    category: incident
    open: [callbacks]
    why: The line is mended, and the lost calls must be assigned by {by.long}.
  all-mended:
    text:
      report: The helpline was broken first thing. Every caller heard "we are closed" and got cut off, and we lost 60 calls. The vendor has fixed it and we have rung them all back.
    category: incident
    why: The fault is over and every caller has been rung back.
