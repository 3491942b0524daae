role: any
skills: [plain]
about: [polish|translation|translator|leaflet]
slots:
  bureau: firm("Translations")
  mill: firm("Lingua")
  tr: person(bureau)
  seller: person(mill)
  due: workday(1)
  bill_due: today + 28
notes:
  - "Our welcome leaflet is being put into Polish by {tr} of {bureau}. I have never dealt with any other translation firm."
email:
  sender: "{tr.mailbox}"
  subject: Polish translation
  body: |
    Dear {owner.first},

    The Polish leaflet is ready in our portal. Please approve the layout there by {due.said}, and please pay our invoice by {bill_due}.

    Kind regards,
    {tr.first}
items:
  layout:
    task: Approve the layout of the Polish leaflet
    does: approve|review
    about: [layout|leaflet|proof]
    due: due
  bill:
    task: Pay the invoice from {bureau}
    does: pay
    about: [invoice|bill]
    due: bill_due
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
        {tr.first}
    category: info
    why: The job is approved, paid and delivered.
  cold-offer:
    email:
      sender: "{seller.mailbox}"
      body: |
        Dear Sir/Madam,

        Polish and 140 more languages are ready in our portal, from only USD 0.03 per word!! Please upload your documents there by {due.said} for 40% new customer discount.

        Kind regards,
        {seller.first}

        We found your address in a business directory. To stop these offers write REMOVE.
    category: spam
    why: It is a bulk sales pitch from a firm that {owner.first} has never dealt with.
