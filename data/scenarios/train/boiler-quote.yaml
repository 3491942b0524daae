role: facilities
skills: [workplace_rule, conditional, lookup]
about: [boiler]
claims: [spending]
slots:
  tomas: colleague()
  ruth: colleague()
  owen: colleague()
  approval: ref("FA-####")
  over: number(4200, 4900, 50)
  under: number(3700, 4150, 50)
  quote: over
  held_until: workday(1)
text:
  vat: plus VAT
  order_rule: ""
notes:
  - I may approve quotes up to GBP 5,000 including VAT (20%). Above that, the sender must go to {ruth} in finance; legal matters go to {owen}.
  - "Approval reference when I approve: {approval}."
  - "{order_rule}"
email:
  sender: "{tomas.mailbox}"
  subject: Boiler quote
  body: |
    {owner.first}, the boiler quote came in at {quote:,} {vat}. Can I go ahead? They hold the price until {held_until.said}. If it's a yes, please raise the purchase order as well. Either way, can you drop the master key back at the lodge some time?

    {tomas.initial}
items:
  key:
    task: Drop the master key back at the lodge
    does: return
    about: [key]
  order:
    task: Raise the purchase order for the boiler
    does: raise|issue|write|send|place|open|cut
    about: [purchase order|po|order]
    due: held_until
facts:
  refused:
    question: whether {tomas.first} may go ahead
    value: "{ruth}"
    verdict: no
    decoys: ["{owen}", "{approval}"]
    say: I can't approve this one, as it is over my limit with VAT. Please take it to {ruth}.
  approved:
    question: whether {tomas.first} may go ahead
    value: "{approval}"
    verdict: yes
    decoys: ["{owen}", "{ruth}"]
    say: Yes, go ahead. The approval reference is {approval}.
variants:
  over-the-limit:
    category: request
    open: [key]
    reply: [refused]
    answer_by: held_until
    why: With VAT the quote is over the limit, so there is no purchase order to raise. An answer is needed by {held_until.weekday}.
  under-the-limit:
    slots: {quote: under}
    text: {order_rule: A quoted price is lost unless the purchase order is raised by the last day that it is held.}
    category: request
    open: [key, order]
    reply: [approved]
    answer_by: held_until
    why: Even with VAT the quote is within the limit, so it is approved and the order must be raised while the price holds.
  vat-included:
    slots: {held_until: workday(3)}
    text: {vat: including VAT, order_rule: A quoted price is lost unless the purchase order is raised by the last day that it is held.}
    category: request
    open: [key, order]
    reply: [approved]
    answer_by: held_until
    why: The quote already includes VAT and is within the limit, so the order must be raised while the price holds.
