role: any
skills: [conditional, lookup]
about: [podcast|episode]
slots:
  show: firm("Audio")
  host: person(show)
  agency: firm("Amplify")
  bot: person(agency)
  tip: colleague()
  mic_by: workday(1)
  taping: workday(8, 10)
  release_by: taping.workdays(-2)
  price: number(1900, 3400, 100)
text:
  kit: I only have my laptop's built-in microphone.
notes:
  - "{tip} put me forward for {host}'s podcast, Ordinary Tuesdays, and I have decided to do it. {kit}"
  - "Rooms for recording a podcast: the Annexe echoes, the Snug is the quiet one to use, the Boardroom has a noisy fan."
email:
  sender: "{host.mailbox}"
  subject: Be our guest?
  body: |
    Hi {owner.first},

    {tip.first} says you're the best explainer at {company}, so I'd love to have you on Ordinary Tuesdays. We'd tape remotely on {taping.us}. Are you in, and which room would you record from? I need to know by {release_by.us}, and our guest release has to be signed on the site by then too.

    Guests who don't have a proper USB mic should order a loaner at {show.domain}/kit by {mic_by.said}, since shipping is slow. Don't prepare any answers, it's better cold.

    {host.first}
items:
  mic:
    task: Order a loaner microphone from {show}
    does: order|book|borrow
    about: [mic|microphone|loaner]
    due: mic_by
  release:
    task: Sign the podcast guest release
    does: sign|complete|send
    about: [release|waiver|consent]
    due: release_by
  prep:
    task: Prepare answers for the podcast
    does: write
    about: [answers|talking points]
facts:
  room:
    question: which room to record from
    value: Snug
    decoys: [Annexe, Boardroom]
    say: I'm in, and I'll record from the Snug.
variants:
  needs-a-mic:
    category: collaboration
    open: [mic, release]
    reply: [room]
    answer_by: release_by
    why: "{owner.first} has no USB microphone, so a loaner must be ordered by the next working day."
  has-a-mic:
    text: {kit: I own a good USB microphone.}
    category: collaboration
    open: [release]
    reply: [room]
    answer_by: release_by
    why: "{owner.first} has a USB microphone, so only the release is left."
  pay-to-appear:
    email:
      sender: "{bot.mailbox}"
      body: |
        Hi FIRST_NAME,

        Our research says you're a top thought leader at COMPANY_NAME, so I'd love to get you on 12 top podcasts, guaranteed. We'd start on {taping.us}. Are you in?

        Guests should order the Authority Package (${price:,}) at {agency.domain}/go by {mic_by.said}, since spots are limited. Not the right person? Opt out of this sequence here.

        {bot.first}
    category: spam
    why: It is a mass sales mailing with its merge fields unfilled.
