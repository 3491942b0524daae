# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
skills: [conditional, corrected_fact, moved_deadline]
slots:
  work: job()
  goods: purchase()
  supplier: firm("Commercial")
  rep: person(supplier)
  asker: colleague()
  enquirer: colleague()
  limit: number(2000, 6000, 100)
  higher_limit: limit + pick(500, 600, 700)
  high: limit + pick(220, 260, 340, 380)
  low: limit - pick(120, 160, 180)
  big_cut: pick(450, 520, 610)
  small_cut: pick(70, 90, 140)
  extra: pick(240, 310, 370)
  cut: big_cut
  price: high
  first: workday(2, 6)
  second: first.workdays(pick(2, 3, 4, 5))
  due: first
items:
  work: {job: work, due: due}
facts:
  price:
    question: the current quote for {goods}
    value: "{price}"
    decoys: ["{high}", "{low}"]
    say: The quote now stands at GBP {price:,}.
messages:
  ask:
    sender: "{asker.mailbox}"
    subject: ["{work.subject}, possibly", "{work.subject} - depends on a price", "Maybe yours: {work}", "A standby request: {work}", One that may not happen]
    body:
      - "{hi}\n\nYou'll be sent a quote for {goods}. If it's over £{limit:,} I'll be tied up finding a rival bid, so in that case please {work.do} by {due.long}. Otherwise I'll do it myself. If they revise it, their latest total decides.\n\n{bye}"
      - "If the quote for {goods} ends up above GBP {limit:,} after any revisions, pls {work.do} by {due.short}. If not, leave it with me."
      - "{hi}\n\nThis is a bit of a chain, so bear with me. I had meant to {work.do} myself, but a price is on its way to you for {goods}, and a big one means days of justifying it. So: if their total, as it stands after any second thoughts on their side, is more than £{limit:,}, I need you to take that job on and finish by {due.long}. At that figure or less it stays with me. I did try drawing this as a flowchart, and it was worse.\n\n{bye}"
      - "A conditional request. Should the most recent quoted total for {goods} exceed GBP {limit:,}, please {work.do}, with a deadline of {due}. Should it not, I shall have the time and you are not needed.\n\n{bye}"
      - "{hi}\n\nI need you to {work.do} by {due.us}, but only if we're quoted more than £{limit:,} for {goods}, since then I'll be busy haggling. It's the supplier's latest figure that counts, up or down.\n\n{bye}"
  high_quote:
    sender: "{rep.mailbox}"
    thread: quote
    subject: &quote_subjects [Our quotation, Figures as promised, Following our visit, Thank you for your enquiry, "Pricing from {supplier.short}"]
    body: &quote
      - "{hi}\n\nOur quote for {goods.also} is £{price:,}, tax included.\n\n{rep}\n{supplier}"
      - "GBP {price:,} all in for {goods.also}.\n\n{rep}, {supplier}"
      - "{hi}\n\nIt was a pleasure to be shown round, and I am still thinking about the coffee. I've now been through everything with our estimator, who is thorough to the point of gloom. For {goods.also} we arrive at a total of £{price:,}, with tax already in it. The offer stays open for three months, so there is no hurry on our account, and I hope that your time away has been restful.\n\n{rep}\n{supplier}"
      - "{supplier} is pleased to quote an inclusive total of GBP {price:,} in respect of {goods.also}. This is for information and is not an invoice.\n\n{rep}"
      - "{hi}\n\nSorry for the wait. I've priced up {goods.also} and it comes to £{price:,}, tax and all.\n\n{rep}\n{supplier}"
    opens: [work]
  low_quote:
    sender: "{rep.mailbox}"
    thread: quote
    subject: *quote_subjects
    body: *quote
    sets: {price: low}
  slashed:
    sender: "{rep.mailbox}"
    thread: revised
    subject: &cut_subjects [Sharpened pencil, A second look, Some better news, After a word with my director, Revised terms]
    body: &cut
      - "{hi}\n\nI've found a saving, and the total I quoted you comes down by £{cut}.\n\n{rep}\n{supplier}"
      - "Revised total: GBP {price:,}, inclusive as before.\n\n{rep}, {supplier}"
      - "{hi}\n\nWe had our monthly sales meeting this morning, which is usually an hour I don't get back. This time, though, somebody pointed out that you qualify for our local rate, so I have taken £{cut} off the total that I sent you, with no strings attached. What you would be getting is exactly the same. I may start attending with more enthusiasm.\n\n{rep}\n{supplier}"
      - "One line in our quotation was counted twice. With the duplicate cancelled, the inclusive total is GBP {cut} lower.\n\n{rep}\n{supplier}"
      - "{hi}\n\nOur own costs have eased, so I can do it for £{price:,} all in. That replaces my earlier figure.\n\n{rep}\n{supplier}"
    sets: {price: price - big_cut}
    closes: [work]
  trimmed:
    sender: "{rep.mailbox}"
    thread: revised
    subject: *cut_subjects
    body: *cut
    sets: {price: price - small_cut, cut: small_cut}
  raised:
    sender: "{rep.mailbox}"
    thread: revised
    subject: [Something I left out, An awkward one, A second look at our sums, Amended figure, With apologies]
    body:
      - "{hi}\n\nI left a line out of your quote. It adds £{extra} to the total, tax included.\n\n{rep}\n{supplier}"
      - "Amended total: GBP {price:,}, inclusive as before.\n\n{rep}, {supplier}"
      - "{hi}\n\nThis is the sort of email that I put off until after lunch. Our estimator has been back over my workings with a red pen, and found that I was using last year's rates. The total I gave you therefore goes up by £{extra}, tax and all. I argued your corner and lost. What you would be getting hasn't changed, and the old rate card is now in the bin.\n\n{rep}\n{supplier}"
      - "We regret that our quotation omitted travel costs. The inclusive sum is accordingly GBP {extra} higher than stated.\n\n{rep}\n{supplier}"
      - "{hi}\n\nI can't hold the figure I sent you, I'm afraid. It's now £{price:,} all in.\n\n{rep}\n{supplier}"
    sets: {price: price + extra}
    opens: [work]
  limit_lifted:
    sender: "{asker.mailbox}"
    thread: ceiling
    subject: [More headroom, Moving the line, Budget news, A different trigger, Found some money]
    body:
      - "{hi}\n\nThe line I drew for the {supplier.short} quote moves to £{higher_limit:,}. The job that I hung on it is yours only above that.\n\n{bye}"
      - "new trigger for my standby request on {goods.also}: over GBP {higher_limit:,}. Same arrangement otherwise."
      - "{hi}\n\nI went upstairs braced for a fight about {goods.also} and was given a biscuit instead. It seems there is more slack in that budget than anyone had told me. So where my earlier request named a sum, read £{higher_limit:,}: it takes a quote above that for the job to come to you, whatever has been quoted up to now. I left before they could change their minds.\n\n{bye}"
      - "The threshold that I set on the price from {supplier} is replaced by GBP {higher_limit:,}. Up to that amount, I keep the work I had lined up for you.\n\n{bye}"
      - "{hi}\n\nI can live with anything up to £{higher_limit:,} for {goods.also} after all, so I only need that favour from you if the quote tops that.\n\n{bye}"
    closes: [work]
  move:
    sender: "{asker.mailbox}"
    thread: date
    subject: [Dates, If it comes to it, Calendar shuffle, A little longer, Small amendment]
    body:
      - "{hi}\n\nIf the price does land you with {work.also}, the date is now {due.long}. Same condition as before.\n\n{bye}"
      - "the job I tied to the {supplier.short} quote: deadline now {due.short}, condition unchanged"
      - "{hi}\n\nI've been moving coloured squares around my planner for an hour and it finally looks like something a person could do. One of the squares was the request that I made depend on the price of {goods.also}. It still depends on it in just the same way, but its deadline becomes {due.long}. I haven't seen any figures myself, as they all go to you. The planner is very pretty now.\n\n{bye}"
      - "My conditional request about {work.also} stands on the same terms, save that it would fall due on {due}.\n\n{bye}"
      - "{hi}\n\nWhether {work.also} will be yours still hangs on that quote. If so, you have until {due.us}.\n\n{bye}"
    sets: {due: second}
  question:
    sender: "{enquirer.mailbox}"
    thread: figure
    subject: [Spending summary, Latest figure, For my spreadsheet, A gap in column F, Costs]
    body:
      - "{hi}\n\nWhat does the quote for {goods} stand at now?\n\n{bye}"
      - "how much are we being quoted for {goods}? latest total pls"
      - "{hi}\n\nI'm putting together the page of upcoming spending that everyone asks for and nobody reads. Most of it I've been able to get by loitering near the right desks, but the supplier only writes to you. What is their current total for {goods}? I'd like it to the pound, because last time I rounded something and heard about it for a month.\n\n{bye}"
      - "For the commitments schedule: what is the most recent price that we have been given for {goods}?\n\n{bye}"
      - "{hi}\n\nI have a blank against {goods}. What's the supplier asking, as things stand?\n\n{bye}"
    asks: [price]
courses:
  falls-under: {messages: [ask, high_quote, question, move, slashed], why: "The revised quote is under {asker.first}'s limit, so the task is not needed."}
  climbs-over: {messages: [ask, low_quote, move, raised], why: "The revised quote is over the limit, and {asker.first} moved the date."}
  stays-over: {messages: [ask, high_quote, trimmed, question], why: The quote came down but is still over the limit.}
  limit-lifted: {messages: [ask, low_quote, raised, limit_lifted], why: "The quote rose over the first limit, but is under {asker.first}'s new one."}
  stays-over-and-moves: {messages: [ask, high_quote, trimmed, move], why: "The reduced quote is still over the limit, and {asker.first} moved the date."}
