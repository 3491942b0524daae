role: any
skills: [plain]
about: [congress|delegate|badge|attendee]
slots:
  congress: firm("Congress")
  broker: firm("Data")
  seller: person(broker)
  due: today
  count: number(4200, 8900)
notes:
  - I am registered for the {congress} and take their delegate emails.
email:
  sender: "{congress} <delegates@{congress.domain}>"
  subject: "{congress} attendees"
  body: |
    Hi {owner.first},

    Please upload a photo for your badge to the delegate site by the end of {due.said}. Badges go to print after that.

    The {congress} team
items:
  photo:
    task: Upload a badge photo to the {congress} delegate site
    does: send|add
    about: [photo|picture|headshot|portrait|image]
    due: due
variants:
  photo-today:
    category: request
    open: [photo]
    why: The badge photo is due today.
  weekly-bulletin:
    email:
      body: |
        Hi {owner.first},

        In this week's delegate bulletin: {count:,} people have now registered, the main hall has new seats, and badges will be waiting at the door.

        The {congress} team
    category: info
    bulk: true
    why: It is a routine bulletin that {owner.first} signed up for.
  list-seller:
    email:
      sender: "{seller.mailbox}"
      body: |
        Hi,

        Are you interested in acquiring the {congress} attendee list? {count:,} verified contacts with direct dials, unlimited usage. We hold lists for 900+ other shows also. Revert for pricing.

        {seller.first}, Demand Generation
        To opt out reply "leave out"
    category: spam
    why: It is a cold mass pitch from a list broker.
