skills: [plain]
slots:
  seller, address, product: >-
    pick(("Jinglesmith", "offers@jinglesmith.example", "custom company jingles"),
    ("SkyScrawl", "promo@skyscrawl.example", "skywriting adverts"),
    ("Bobblemakers", "deals@bobblemakers.example", "bobbleheads of your leadership team"),
    ("Zenpod Direct", "sales@zenpoddirect.example", "executive flotation tanks"),
    ("Holoface", "launch@holoface.example", "hologram greeters"))
  off: pick(20, 25, 30, 40, 50)
  price: number(390, 2900, 10)
  ends: workday(1, 9)
messages:
  blast:
    sender: "{seller} <{address}>"
    subject: ["Ends {ends.long}", "Big savings at {seller}", "For the attention of {owner}", Our best price yet, "Important news for {company}", "Deadline: {ends.short}", Time is running out]
    body:
      - "SALE! {off}% off {product} until {ends.long}. Thousands of businesses can't be wrong.\n\nAdvertisement from {seller}."
      - "Dear Business Owner,\n\nYour competitors have already discovered {product}. Packages start at just £{price:,}, and the offer closes on {ends}.\n\n{seller}"
      - "By popular demand, our deadline has been extended! Introductory prices on {product} now run until {ends.us}.\n\nYou are on a list that we bought from a trusted partner."
      - "{hi}\n\nWe have cancelled our price rise. That's right: {product} stay at £{price:,} for all new customers until {ends}.\n\nThe {seller} marketing team"
      - "Imagine a Monday on which everyone at {company} is smiling. Now imagine it for {off}% less. {seller} has been the name in {product} for almost two years, and until {ends.short} our award-nominated range is within the reach of every budget.\n\nThis is a marketing message."
      - "Dear FIRST_NAME,\n\nAs a leader in YOUR_INDUSTRY, you know the value of {product}. We are offering {off}% off until {ends}.\n\n{seller}"
      - "Only 7 slots left before {ends.long}. {seller}: {product} from £{price:,}. When they're gone, they're gone."
      - "Our boss says that we're mad, but we've done it anyway: two for the price of one on {product}, to {ends}. Terms apply.\n\nSent to 40,000 selected decision makers by {seller}."
      - "You have never bought from {seller}, and we think that's a shame. So first orders of {product} come with £{price:,} of extras until {ends.us}."
courses:
  blast: {messages: [blast], why: Unsolicited advertising asks nothing of the owner.}
