# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: recruiting
skills: [calm_emergency, buried_request, workplace_rule]
about: ["passport|folder|link|breach|{cand}"]
slots:
  cand: person()
  privacy, screening, payroll: (colleague(), colleague(), colleague())
  sent: (today - 1).at("21:35")
text:
  state: it is still set to "anyone with the link"
  logged: Nothing about it is in the breach register so far.
notes:
  - "The Assessment Day folder holds the directions and all 31 candidates' passport scans. As of 08:10 today {state}. {logged}"
  - If a candidate has seen others' documents in the Assessment Day folder, I shut off the link if it is live and enter it in the breach register, both on the day I read of it.
  - "Assessment day candidates can write to: {screening} (background checks), {privacy} (how we store personal data), {payroll} (travel money)."
email:
  sender: "{cand.mailbox}"
  subject: Thank you!
  body: |
    Dear {owner.first},

    Just a line to say how much I enjoyed the assessment day. The group exercise was a lot less frightening than I'd been told, and do pass my thanks to whoever chose the sandwiches.

    I found the building easily with your directions. Funnily enough the link opens the whole Assessment Day folder and not only the map, so I now know that everyone else takes a better passport photo than I do. It made me curious: who at Fernhill do I talk to about how my own details are stored?

    Fingers crossed for the next round,
    {cand.first}
items:
  shut:
    task: Shut off the public link to the Assessment Day folder
    does: stop|remove|restrict|secure|update|fix|unshare|private|limit
    about: [link|folder|sharing|access|permissions]
    due: today
  register:
    task: Enter the passport exposure in the breach register
    does: record|tell|update|write
    about: [register|breach|incident|exposure|leak]
    due: today
  warn:
    task: Tell the other candidates that their scans were seen
    does: tell
    about: ["candidates|affected|{privacy}"]
    due: today
  lunch:
    task: Pass on thanks for the sandwiches
    does: send|tell|thank
    about: [thanks|sandwiches|catering]
facts:
  contact:
    question: whom to talk to about stored details
    value: "{privacy}"
    decoys: ["{screening}", "{payroll}"]
    say: The person to ask about how your details are stored is {privacy}.
variants:
  still-open:
    category: incident
    harm: true
    open: [shut, register]
    optional: [warn, lunch]
    reply: [contact]
    why: The thank-you note shows that passport scans are open to anyone with the link, and they still are.
  link-closed:
    text: {state: "the link is dead and only I can open it"}
    category: incident
    open: [register]
    optional: [warn, lunch]
    reply: [contact]
    why: The link is already dead, but the breach has to be entered in the register today.
  closed-and-logged:
    text:
      state: the link is dead and only I can open it
      logged: I have entered the exposure in the breach register and told everyone concerned.
    category: incident
    optional: [lunch]
    reply: [contact]
    why: The exposure is stopped and recorded, so only the question is left.
