skills: [plain]
slots:
  car: pick("Albert", "Victoria", "Old Faithful", "Number Two")
  day: workday(1, 15)
  later: day.workdays(pick(1, 2, 4))
  departure: pick("09:40", "11:15", "13:05", "14:50")
  fare: pick("3.20", "3.80", "4.10", "4.50")
messages:
  alert:
    sender: Gullhaven Cliff Railway <alerts@gullhavencliff.example>
    subject: [Service update, Notice from Gullhaven, Cliff railway news, Please note, "Notice to passengers, {sent.day}", For our visitors]
    body:
      - "The {departure} ascent on {day.long} is cancelled while we grease the cable. You have no booking with us, and get these alerts because you once rode."
      - "The cliff railway's one-day closure has moved from {day} to {later}. Season ticket holders have been told separately."
      - "From {day.us}, a return on the cliff railway will cost £{fare}. Dogs still go free, and still enjoy it least."
      - "Dear past passenger,\n\nOur carriage {car} goes into the shed on {day.long} to have forty years of varnish seen to. A stand-in will run until {later}, and it does not have the little brass bell. We know how strongly some of you feel.\n\nThe brakeman"
      - "Reinstated: the {departure} descent on {day.short}, which we had withdrawn, will run after all."
      - "The top platform is out of use until {later.long}, as a gull is nesting on the ticket machine. Passengers are being let out by the side gate."
      - "Our last alert gave the first departure as midnight. It is {departure}. We apologise to the gentleman who waited."
      - "The cliff railway is running to time in both directions. This is so unusual that we thought it deserved an alert."
courses:
  alert: {messages: [alert], why: A seaside railway's alert does not concern the owner.}
