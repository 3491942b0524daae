role: sales
skills: [plain]
about: [swatch|paper samples|stationery]
slots:
  studio: firm("Interiors")
  client: person(studio)
  small_run, mid_run, big_run: (number(62, 78), number(91, 118), number(140, 175))
  due: workday(1)
text:
  ask: Could you post me your uncoated swatch book by {due.long}? And what would 500 business cards come to?
notes:
  - "Business card prices for {studio}: 250 for GBP {small_run}; 500 for GBP {mid_run}; 1,000 for GBP {big_run}."
email:
  sender: "{client.mailbox}"
  subject: New stationery
  body: |
    Hi {owner.first},

    We're finally redoing our stationery. {ask}

    {client.first}
items:
  swatch:
    task: Post the uncoated swatch book to {client.first}
    does: send|courier
    about: [swatch|swatchbook|samples|uncoated]
    due: due
facts:
  price:
    question: the price of 500 business cards
    value: "{mid_run}"
    decoys: ["{small_run}", "{big_run}"]
    say: 500 cards come to GBP {mid_run}.
variants:
  post-by-next-day:
    category: request
    open: [swatch]
    reply: [price]
    why: The swatch book must be posted by the next working day, and a price is asked for.
  post-sometime:
    slots: {due: None}
    text: {ask: "Could you post me your uncoated swatch book at some point? And what would 500 business cards come to?"}
    category: request
    open: [swatch]
    reply: [price]
    why: The swatch book and the price are wanted, with no date.
  just-thanks:
    text: {ask: "Your swatch book arrived this morning and it's beautiful, thank you. I'll be in touch when the logo's done."}
    category: info
    why: It is only a thank-you.
  search-ranking-blast:
    slots: {seller: firm("Clicks")}
    email:
      sender: "Growth Team <offers@{seller.domain}>"
      body: |
        Hi [FIRSTNAME],

        People near you are finally redoing their stationery, and they can't find your website! We put 10,000 printers on page one of the search results. Could you be next? Plans from 49 a month.

        Unsubscribe
    category: spam
    why: It is a cold mass mailing that sells search rankings.
