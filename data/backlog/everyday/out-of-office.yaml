skills: [plain]
slots:
  name, address, place: >-
    pick(("Winifred Tolhurst", "w.tolhurst@mapmakersguild.example", "the Mapmakers' Guild"),
    ("Barnaby Scrope", "bscrope@tidemill.example", "the Tide Mill Museum"),
    ("Ottoline Fewtrell", "ottoline@bellfounders.example", "the Bell Founders' Society"),
    ("Crispin Maudsley", "crispin@puppetarchive.example", "the Puppet Archive"),
    ("Henrietta Loveridge", "hl@orchardheritage.example", "Orchard Heritage"),
    ("Lemuel Tapscott", "lemuel@canalhistory.example", "the Canal History Circle"),
    ("Marguerite Pell", "m.pell@kitefliers.example", "the Kite Fliers' League"))
  back: workday(1, 15)
messages:
  away:
    sender: "{name} <{address}>"
    subject: ["Automatic reply: Out of office", "Out of office: {name}", "Auto: away until {back}", "Autoreply from {name}", "Away from my desk ({name})", "Automatic response, back {back.short}"]
    body:
      - "I am away until {back.long} and will read your message on my return.\n\n{name}"
      - "Thank you for writing to {place}. I am on leave until {back}. Your message has been kept, and there is no need to send it again."
      - "Out until {back.short}. No signal where I'm going, which is the point."
      - "Hello,\n\nIt appears that your automatic reply has met mine. I am back on {back.long}, and trust that the two of them will keep each other company.\n\n{name}"
      - "I had meant to be back at {place} sooner, but my return has moved to {back.us}. Mail is being stored until then.\n\n{name}"
      - "This is an automatic response. {name} is out of the office and returns on {back.iso}. This message will be sent to you only once."
      - "I am walking a very long way with a very small rucksack, and expect to be at my desk again on {back}, feet permitting. My colleagues at {place} can see this mailbox and are dealing with whatever comes in.\n\n{name}"
      - "We are closed while the roof is mended, and reopen on {back.long}. All mail will be answered in order after that.\n\n{name}, for {place}"
      - "Looking after my grandchildren, probably until {back}. Replies will be slow, but they will come."
courses:
  away: {messages: [away], why: An automatic reply leaves nothing to do.}
