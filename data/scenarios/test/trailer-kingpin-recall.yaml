# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: logistics
skills: [calm_emergency, conditional, lookup]
about: [kingpin|recall|trailer|bulletin]
slots:
  maker: firm("Trailers")
  fitter: colleague()
  low: number(41000, 46000, 100)
  high: low + 600
  inside: low + number(120, 480)
  below: low - number(130, 700)
  above: high + number(110, 800)
  running, parked: (inside, below)
  report_by: workday(8, 12)
  bulletin: ref("SB-###")
notes:
  - "Our {maker.short} trailers: T14, chassis {above}, on the road today; T22, chassis {running}, on the motorway now with a full load; T31, chassis {parked}, already stood down and locked off in the yard until next year."
  - For {maker.short} recalls, stopping trailers and the maker's paperwork are mine. {fitter} in the workshop orders and fits all parts.
email:
  sender: "{maker} Aftersales <aftersales@{maker.domain}>"
  subject: Service bulletin {bulletin}
  body: |
    Dear Operator,

    As part of our continuing commitment to product quality, we would like to draw your attention to the following.

    1. Background
    A batch of kingpins supplied to our factory was incorrectly heat treated. Cracking has been found in service, and in two cases the trailer has separated from the tractor unit without warning while moving.

    2. Scope
    Chassis numbers {low} to {high} inclusive. Trailers outside this range were built with parts from another supplier and are sound. This bulletin goes to every registered owner, and those with no trailer in scope are not required to make a return.

    3. Measures
    (a) A trailer in scope that is in use is unsafe and must be stopped at once, at the nearest safe place.
    (b) For every trailer in scope, in use or not, the owner is to submit a recall registration form through our website by {report_by}.
    (c) Workshops should order replacement kit K-88, which is supplied free of charge.

    We thank you for choosing {maker.short} and apologise for any inconvenience.

    Aftersales Engineering
    {maker}
items:
  stop:
    task: Stop trailer T22 at the nearest safe place
    does: stop|park|stand|tell|vor
    about: ["t22|trailer|driver|{inside}"]
    due: today
    decoys: [T14, T31]
  form:
    task: Submit the {maker.short} recall registration form
    does: send|write|record
    about: [form|registration|register|paperwork]
    due: report_by
    decoys: [T14, "{above}", "{below}"]
  kit:
    task: Order replacement kit K-88
    does: order|fit
    about: [kit|replacement|parts]
  workshop:
    task: Tell {fitter} in the workshop about the bulletin
    does: tell|ask
    about: ["{fitter}|workshop"]
  recover:
    task: Move the load to a substitute vehicle
    does: move|book
    about: [load|substitute|recovery]
    due: today
variants:
  on-the-motorway:
    category: incident
    harm: true
    open: [stop, form]
    optional: [workshop, recover]
    why: T22 is in the recalled range and is on the motorway now; the form is due by {report_by}.
  in-the-yard:
    slots: {"running, parked": "(below, inside)"}
    category: incident
    open: [form]
    optional: [workshop]
    why: Only T31 is in the range and it is already stood down, which leaves the form.
  form-due-shortly:
    slots: {"running, parked": "(below, inside)", report_by: "workday(3, 4)"}
    category: incident
    open: [form]
    optional: [workshop]
    why: Only T31 is in the range and it is already stood down; the form is due within the week.
