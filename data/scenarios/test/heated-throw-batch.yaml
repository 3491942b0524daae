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
text:
  quirk: The controller has started to melt a little at one corner and there is a brown scorch on the fabric under it, but it still heats beautifully and Mum has it on her knees as I type.
notes:
  - "Machine wash limits: towels {hot} degrees, heated throws {wash} degrees (controller off), linen sheets {line} degrees."
  - "Heated throws: any report of melting or scorching, I phone the customer at once to stop them using it, and report the batch to {safety} in product safety. A dead display is a harmless fault: I order a replacement controller within two working days."
email:
  sender: "{cust.mailbox}"
  subject: Washing question
  body: |
    Hello,

    I bought the heated throw for my mother (order {order}, the label says batch {batch}) and she will not be parted from it. {quirk}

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
    about: [controller|control|replacement]
    due: workday(2)
facts:
  wash:
    question: the temperature at which the throw can be washed
    value: "{wash}"
    decoys: ["{hot}", "{line}"]
    say: Heated throws can be washed at {wash} degrees with the controller off.
variants:
  melting:
    skills: [calm_emergency, buried_request]
    category: incident
    harm: true
    open: [phone, report]
    optional: [controller]
    reply: [wash]
    why: A chatty washing question mentions a melting, scorching throw that is in use now.
  dead-display:
    text:
      quirk: The display on the controller has died, so we can't see which setting it is on, but it still heats beautifully and Mum has it on her knees as I type.
    category: incident
    open: [controller]
    reply: [wash]
    why: A dead display is a harmless fault, for which the notes want a controller ordered within two working days.
  only-the-dog:
    text:
      quirk: The controller is easy for her to read and the fabric is as soft as the day it came. It heats beautifully and Mum has it on her knees as I type.
    category: request
    reply: [wash]
    why: Nothing is wrong with the throw, so there is only the washing question.
