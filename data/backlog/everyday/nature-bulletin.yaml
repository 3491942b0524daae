skills: [plain]
slots:
  reserve: pick("Otterburn Marsh", "Gannet Point", "Heronshaw Fen", "Teal Hollow")
  bird: pick("lapwings", "curlews", "avocets", "redshanks", "oystercatchers")
  count: number(140, 690)
  raised: number(2100, 9400, 10)
  day: workday(3, 20)
messages:
  bulletin:
    sender: Friends of the Wetlands <news@wetlandfriends.example>
    subject: ["News from {reserve}", An update for our supporters, "{reserve}: the latest", Where things stand, Notes from the hide, "Latest from the wardens, {sent.day}"]
    body:
      - "The wardens counted {count} {bird} at {reserve} this month, the most since records began. Thank you for helping to make it possible."
      - "Dear supporter,\n\nOur appeal has closed at £{raised:,}, which is enough to dig the new pond at {reserve}. The digger arrives on {day.long}.\n\nThe wardens"
      - "The reed cutting at {reserve} that was planned for {day} is cancelled, as the {bird} have settled in exactly the wrong place. We are delighted to be inconvenienced."
      - "{hi}\n\nAfter three years of footprints and rumour, the camera at {reserve} has at last caught an otter. It looks into the lens for two seconds, sneezes and leaves. Our head warden has watched the clip {count} times and is not ashamed.\n\nFriends of the Wetlands"
      - "The north boardwalk at {reserve} will now reopen on {day.long}, later than we had hoped. The oak came in at £{raised:,} and was paid for by a legacy."
      - "Seen lately at {reserve}: {bird}, a water vole, two kingfishers and a very lost gannet.\n\nYou get this bulletin as a Friend of the Wetlands."
      - "We reported {count} {bird} in our last bulletin. A recount suggests that some were counted going out and again coming back. We apologise to the {bird}."
      - "Our six ponies have been moved from {reserve} to drier ground, where they will stay until {day.us}. They went into the trailer with no fuss, apart from Pickle."
courses:
  bulletin: {messages: [bulletin], why: A charity's bulletin asks nothing of the owner.}
