# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: support
skills: [workplace_rule, lookup]
about: [throw|blanket]
slots:
  cust: person()
  batch: ref("HT####")
  safety: colleague()
  order: ref("LH-######")
  hot: 60
  wash, line: shuffled(30, 40)
  overheating, no_timer, all_well: shuffled("P7", "P8", "P9")
  code: overheating
notes:
  - "Machine wash limits: towels {hot} degrees, heated throws {wash} degrees (controller off), linen sheets {line} degrees."
  - "Heated throw display codes: {no_timer}, the timer is broken, which is harmless; {overheating}, the wiring is overheating and can catch fire; {all_well}, the ordinary comfort setting."
  - "For an overheating throw I phone the customer at once to stop them using it, and report the batch to {safety} in product safety. For a broken timer I order a replacement controller within two working days."
email:
  sender: "{cust.mailbox}"
  subject: Washing question
  body: |
    Hello,

    I bought the heated throw for my mother (order {order}, the label says batch {batch}) and she will not be parted from it. The little screen on the controller has taken to saying {code}, but it heats beautifully and Mum has it on her knees as I type.

    The dog has also discovered it, which is why I'm writing. What temperature can it be washed at?

    Many thanks,
    {cust}
    07700 900418
items:
  phone:
    task: Phone {cust} to stop them using the throw
    does: tell
    about: ["{cust}|customer|mother|mum|unplug|stop using"]
    due: today
  report:
    task: Report batch {batch} to {safety} in product safety
    does: tell|record
    about: ["{safety}|safety|batch"]
    due: today
  controller:
    task: Order a replacement controller
    does: order|send|replace
    about: [controller|control|remote|timer]
    due: workday(2)
facts:
  wash:
    question: the temperature at which the throw can be washed
    value: "{wash}"
    decoys: ["{hot}", "{line}"]
    say: Heated throws can be washed at {wash} degrees with the controller off.
variants:
  overheating:
    skills: [calm_emergency, buried_request]
    category: incident
    harm: true
    open: [phone, report]
    optional: [controller]
    reply: [wash]
    why: A chatty washing question mentions code {code}, which means overheating, on a throw that is in use now.
  broken-timer:
    slots: {code: no_timer}
    category: incident
    open: [controller]
    reply: [wash]
    why: Code {code} is a broken timer, a harmless fault for which the notes want a controller ordered within two working days.
  only-the-dog:
    slots: {code: all_well}
    category: request
    reply: [wash]
    why: Code {code} is an ordinary setting, so there is only the washing question.
