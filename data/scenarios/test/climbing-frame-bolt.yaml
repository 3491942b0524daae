# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: school
skills: [plain]
about: [climbing|frame|bolt|playground]
slots:
  caretaker: colleague()
  needed: today
text:
  rest: Please order a replacement bolt kit by the end of {needed.said}, and put a line about it in the staff bulletin by then too.
notes:
  - Playground spares are ordered by me, from the PE budget.
email:
  sender: "{caretaker.mailbox}"
  subject: Climbing frame
  body: |
    {owner.first}, a bolt has sheared on the infant climbing frame. Nobody was on it and I've fenced it off, so the kids can't get near. {rest}

    {caretaker.first}
items:
  kit:
    task: Order a replacement bolt kit for the climbing frame
    does: order
    about: [bolt|kit|part|spare]
    due: needed
  bulletin:
    task: Put a line about the closure in the staff bulletin
    does: record|write|tell|include|mention
    about: [bulletin|staff|newsletter]
    due: needed
variants:
  order-today:
    category: incident
    open: [kit, bulletin]
    why: The frame is fenced off, and the kit and the bulletin line are due today.
  order-this-week:
    slots: {needed: "workday(3, 4)"}
    category: incident
    open: [kit, bulletin]
    why: The frame is fenced off, and the kit and the bulletin line are due within the week.
  mended:
    text:
      rest: "Update before I even hit send: found a spare in the shed, fitted it and tested it. Fence is down and it's back in use."
    category: incident
    why: The frame broke but is already mended, and nothing is asked.
