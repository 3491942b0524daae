skills: [plain]
slots:
  app, address: >-
    pick(("Pinfold Notes", "status@pinfoldnotes.example"), ("Doodlebox", "updates@doodlebox.example"),
    ("Tickety Timer", "team@ticketytimer.example"), ("Wordhoard", "service@wordhoard.example"))
  day: workday(1, 12)
  later: day.workdays(pick(2, 3, 5))
  notice: ref("N-#####")
messages:
  notice:
    sender: "{app} <{address}>"
    subject: ["{app}: service notice", "Notice {notice}", A change on our side, "Important information about {app}", Keeping you informed, "An update from {app}"]
    body:
      - "{app} will be unavailable from 02:00 to 02:30 on {day.long}. Everything will come back by itself."
      - "The overnight maintenance of {app} that we announced for {day} has moved to {later}. We are sorry for the change."
      - "{hi}\n\nWe have cancelled the {app} downtime planned for {day.short}, having found a way to do the work without it.\n\nThe {app} team"
      - "Resolved: some people saw {app} in Portuguese for about twenty minutes. The cause was a mistyped setting. Obrigado for your patience.\n\n{notice}"
      - "From {day.us}, the {app} icon will be green rather than blue. Nothing else changes, although it took us five months to agree on it."
      - "{hi}\n\nWe said that we would retire the classic look of {app} on {day.long}. A great many of you told us what you thought of that, some in capitals, and we have listened. It stays for good, and your settings remain as they are.\n\nThe {app} team"
      - "What's new in {app}: faster start-up, a darker dark mode, and a fix for the bug that made every month begin on a Thursday. You already have this version."
      - "Our paid plan goes up by £2 a month on {later}. You are on the free plan of {app}, which stays free, so this does not affect you."
      - "The company behind {app} has a new postal address from {day}. The law requires us to tell every user, and now we have."
courses:
  notice: {messages: [notice], why: An app's service notice leaves nothing to do.}
