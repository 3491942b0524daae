skills: [plain]
slots:
  name, address, seller, service: >-
    pick(("Chad Brightling", "chad@ghostquill.example", "GhostQuill", "ghostwritten memoirs for executives"),
    ("Tiffany Strake", "tiffany@viralvole.example", "Viral Vole", "dance videos for serious brands"),
    ("Brock Hennessey", "brock@mindsummit.example", "MindSummit", "ice bath coaching for leaders"),
    ("Kayleigh Dunnock", "kayleigh@coinharbour.example", "CoinHarbour", "collectable digital tokens"),
    ("Preston Gault", "preston@aurametrics.example", "AuraMetrics", "horoscopes for business strategy"))
  gain: pick(140, 210, 300, 340, 475)
  price: number(900, 4900, 50)
  day: workday(2, 12)
messages:
  pitch:
    sender: "{name} <{address}>"
    subject: [Following up, "{owner.first} / {seller}", Bumping this, "An idea for {company}", Closing the loop, Thought of you, In case you missed it, One last try]
    body:
      - "{hi}\n\nWe haven't met, but I help people like you with {service}. Clients see {gain}% more impact on average.\n\n{name}\n{seller}\n\nThis is a marketing email."
      - "Just floating my last sales email to the top of your inbox. {seller} does {service}, from £{price:,}. That's it, that's the pitch.\n\n{bye}"
      - "{hi}\n\nI've written three times about {service} and heard nothing, so I'm closing your file. No hard feelings.\n\n{name}, {seller}"
      - "{hi}\n\nI came across your profile and was blown away by your journey at {company}. It reminded me of my own, from sleeping in a van to founding {seller}, the region's fastest-growing provider of {service}. I'm sharing that story with a few thousand hand-picked professionals today.\n\nStay hungry,\n{name}"
      - "I'll be honest, this is a cold email. We sell {service}, we're good at it, and our launch price of £{price:,} lasts until {day.long}.\n\n{name}"
      - "{hi}\n\nA client has cancelled, which leaves {seller} with a rare opening on {day} for {service}. I'm telling everyone on our prospect list, first come, first served.\n\n{bye}"
      - "Most organisations the size of {company} have no plan at all for {service}. I find that sad, and so I started {seller}.\n\n{name}\nSent by an automated outreach tool"
      - "{hi}\n\nMy colleague used to send you our promotions, and I've now taken over that list. So you'll be hearing about {service} from me from {day.us} onwards. Exciting times!\n\n{name}, {seller}"
courses:
  pitch: {messages: [pitch], why: A stranger's sales pitch needs no answer.}
