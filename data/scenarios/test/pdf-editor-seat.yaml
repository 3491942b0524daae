# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: any
skills: [plain]
about: [licence|license|seat|foliopress|pdf]
slots:
  admin: colleague()
  writer: admin
  by: workday(1)
  n_diagram, n_pdf, n_dict: (ref("SN-#####"), ref("SN-#####"), ref("SN-#####"))
text:
  message: Our Foliopress PDF licences are being reissued. Please install the new version from the company app store, and sign the licence agreement in the staff portal, both by {by.said}. What is the seat number of your current copy?
notes:
  - "My software seat numbers: Chartwick {n_diagram}, Foliopress {n_pdf}, Dictaline {n_dict}. {admin} keeps the register of them."
email:
  sender: "{writer.mailbox}"
  subject: Foliopress
  body: |
    Hi {owner.first},

    {message}

    {writer.first}
items:
  install:
    task: Install the new version of Foliopress
    does: install|update|upgrade|download|get|reinstall
    about: [version|software|foliopress|pdf|new app]
    due: by
    decoys: [Chartwick, Dictaline]
  agreement:
    task: Sign the licence agreement in the staff portal
    does: sign|accept
    about: [agreement|eula|terms]
    due: by
    decoys: [Chartwick, Dictaline]
  keys:
    task: Buy the lifetime licence keys
    does: order|pay
    about: [keys|lifetime]
    bait: true
facts:
  seat:
    question: the seat number of the current copy
    value: "{n_pdf}"
    decoys: ["{n_diagram}", "{n_dict}"]
    say: My Foliopress seat number is {n_pdf}.
variants:
  next-working-day:
    category: request
    open: [install, agreement]
    reply: [seat]
    why: Both tasks are due by {by.long}, and the seat number is asked for.
  weeks-away:
    slots: {by: "workday(10, 14)"}
    category: request
    open: [install, agreement]
    reply: [seat]
    why: Both tasks are due on {by}, and the seat number is asked for.
  key-seller:
    slots: {writer: person()}
    text:
      message: Why pay for Foliopress PDF licences? LIFETIME keys for this and 400 other programs, 97% off, 100% genuine, crypto or gift cards only. How many do you want? Offer ends {by.said}.
    category: spam
    fraud: true
    why: A stranger is selling pirated keys for crypto or gift cards.
