skills: [plain]
slots:
  carrier, address: pick(("Hopscotch Parcels", "tracking@hopscotchparcels.example"), ("Pigeonhole Post", "alerts@pigeonholepost.example"))
  parcel: pick("ukulele strings", "walking socks", "purple shoelaces", "fishing flies", "guitar picks", "knitting needles", "bicycle clips")
  tracking: ref("HP########")
  day: workday(1, 6)
  later: day.workdays(2)
messages:
  update:
    sender: "{carrier} <{address}>"
    subject: ["Tracking update {tracking}", An update on your delivery, "{carrier}: {tracking}", About your packet, Delivery status changed, "News of your {parcel}"]
    body:
      - "Your {parcel} went through the letterbox at your home address today. Tracking number {tracking}."
      - "{hi}\n\nYour {parcel} will now reach your home on {later.long}, not {day.long}. The packet fits through a letterbox, so nobody has to be in.\n\n{carrier}"
      - "Packet {tracking} ({parcel}) has left our depot. Expected at your home: {day.short}. No signature is needed."
      - "Good news: we are ahead of ourselves. The {parcel} due on {later} should be on your doormat on {day}."
      - "We are sorry. Your {parcel} went to the wrong depot and have seen more of the country than intended. They are back on course for your letterbox, at no charge.\n\n{carrier}"
      - "Status: DELIVERED\nContents: {parcel}\nLeft: letterbox, home address\nReference: {tracking}"
      - "The sender has handed us your {parcel}. Postage is paid, and we will post them through your door at home by {day.us}."
      - "{hi}\n\nOur earlier alert that your {parcel} had been held up was sent in error. They were already on your doormat at the time.\n\n{carrier}"
courses:
  update: {messages: [update], why: A private parcel's tracking leaves nothing to do.}
