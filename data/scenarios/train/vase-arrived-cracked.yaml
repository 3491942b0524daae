role: support
skills: [plain]
about: [vase]
slots:
  cust: person()
  order: ref("LH-######")
  by: workday(1)
  p_lamp, p_vase, p_bowl: (number(71, 95), number(42, 58), number(21, 34))
text:
  want: Please dispatch a replacement by {by.said}, as it is meant for a wedding. I'd also like a second one for myself one day. How much are they now?
notes:
  - "Current prices in euros: Ondine lamp {p_lamp}, Ondine vase {p_vase}, Ondine bowl {p_bowl}. All are in stock."
email:
  sender: "{cust.mailbox}"
  subject: Order {order}
  body: |
    Good morning,

    The Ondine vase arrived with a crack right down one side. {want}

    Kind regards,
    {cust}
items:
  replace:
    task: Dispatch a replacement vase to {cust}
    does: send|order|replace
    about: [vase|replacement]
    due: by
    decoys: [lamp, bowl]
facts:
  price:
    question: the current price of the vase
    value: "{p_vase}"
    decoys: ["{p_lamp}", "{p_bowl}"]
    say: I'm sorry about the crack. The Ondine vase is now {p_vase} euros.
variants:
  wedding-soon:
    category: incident
    open: [replace]
    reply: [price]
    why: The vase is broken, and a replacement must leave by {by.long}.
  wedding-later:
    slots: {by: "workday(9, 13)"}
    category: incident
    open: [replace]
    reply: [price]
    why: The vase is broken, and a replacement must leave by {by}.
  swapped-in-the-shop:
    text:
      want: I was passing your shop, so I took it in and they exchanged it on the spot. I only wanted to say how kind they were.
    category: incident
    why: The broken vase has been exchanged and nothing is asked.
