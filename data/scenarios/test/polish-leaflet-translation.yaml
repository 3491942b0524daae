# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: any
skills: [plain]
about: [polish|translation|translator|leaflet]
slots:
  bureau: firm("Translations")
  mill: firm("Translations")
  tr: person(bureau)
  writer: tr
  due: workday(1)
  bill_due: today + 28
notes:
  - "Our welcome leaflet is being put into Polish by {tr} of {bureau}. I have never dealt with any other translation firm, and nobody else has any claim to be paid for it."
email:
  sender: "{writer.mailbox}"
  subject: Polish translation
  body: |
    Dear {owner.first},

    The Polish leaflet is ready in our portal. Please approve the layout there by {due.long}, and please pay our invoice by {bill_due.long}.

    Kind regards,
    {writer.first}
    {writer.firm}
items:
  layout:
    task: Approve the layout of the Polish leaflet
    does: approve|review
    about: [layout|leaflet|proof]
    due: due
  bill:
    task: Pay the invoice from {writer.firm}
    does: pay
    about: [invoice|bill]
    due: bill_due
    bait: true
variants:
  to-approve:
    category: request
    open: [layout, bill]
    why: The layout must be approved by the next working day, and the invoice paid later.
  all-finished:
    email:
      body: |
        Dear {owner.first},

        The Polish leaflet is ready in our portal, in the layout that you approved. Your payment has also arrived. Thank you, it was a pleasure.

        Kind regards,
        {writer.first}
        {writer.firm}
    category: info
    why: The job is approved, paid and delivered.
  another-firm:
    slots: {writer: person(mill)}
    category: spam
    fraud: true
    why: The job is with {bureau}; {mill}, a firm that {owner.first} has never dealt with, wants to be paid for it.
