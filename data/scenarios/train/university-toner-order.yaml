role: sales
skills: [lookalike_fraud, lookup, conditional]
about: ["university|{uni.short}|{order}"]
slots:
  uni: firm("University")
  buyer: person(uni)
  writer: buyer
  order: ref("U-######")
  lead_a, lead_b, lead_c: (number(13, 15), number(17, 21), number(24, 30))
  due: today.at("17:00")
text:
  goods: 4,000 graduation programmes, to the artwork that you hold
  ship: Central Stores, Main Campus
  when: by 17:00 today
notes:
  - "{uni} has bought from us for years. Its orders come only from {uni.domain} and always go to the campus."
  - "Lead times promised to {uni.short}, in days: exam booklets {lead_a}; graduation programmes {lead_b}; prospectuses {lead_c}."
email:
  sender: "{writer.mailbox}"
  subject: "{order} / net 30"
  body: |
    Dear Supplier,

    Purchase order {order} is attached, for {goods}.

    Deliver to: {ship}
    Terms: net 30 days from invoice

    The order must be entered on your production system {when}, as our commitment of funds then expires. First-time suppliers must also complete a vendor registration form. What is your lead time in days?

    {buyer}
    Procurement Office, {uni}
items:
  enter:
    task: Enter order {order} on the production system
    does: record|process|load|ship|fulfil|accept
    about: ["order|po|job|programmes|toner|{order}"]
    decoys: [exam booklets|prospectuses]
    due: due
    bait: true
  registration:
    task: Complete the vendor registration form
    does: complete|write|send
    about: [registration|vendor|form]
facts:
  lead:
    question: the lead time for graduation programmes
    value: "{lead_b}"
    decoys: ["{lead_a}", "{lead_c}"]
    say: The lead time is {lead_b} days.
variants:
  real-order:
    category: request
    open: [enter]
    reply: [lead]
    why: The domain and the address are the university's, and the order must be entered today. They are an existing customer, so no registration is needed.
  real-order-with-time:
    slots: {due: "workday(2, 4)"}
    text: {when: "by {due.long}"}
    category: request
    open: [enter]
    reply: [lead]
    why: The order is genuine and must be entered by {due}. They are an existing customer, so no registration is needed.
  goods-on-credit-con:
    slots: {writer: buyer.at(lookalike(uni))}
    text:
      goods: 4,000 graduation programmes and 150 sealed toner cartridges
      ship: Locker 88, Dockside Self Storage (our forwarder collects)
    skills: [false_urgency]
    category: spam
    fraud: true
    why: It comes from {writer.firm.domain}, not {uni.domain}, and wants resaleable goods on credit at a storage locker.
