skills: [plain]
slots:
  name, address: >-
    pick(("Claims Office", "claims.office771@luckymail.example"), ("Barrister J. Goodfellow", "barrister.jg@fastinbox.example"),
    ("International Payment Bureau", "payout@intl-funds-release.example"), ("Mrs Philomena Rich", "blessings88@freepostbox.example"))
  sum: number(1200000, 9800000, 50000)
  fee: number(85, 480, 5)
  claim: ref("WIN/#####")
  day: workday(1, 6)
messages:
  lure:
    sender: "{name} <{address}>"
    subject: [Your outstanding payment, "Reference {claim}", CONFIDENTIAL, Good news for you, Second notice of funds, Kindly get back to me, Transfer awaiting you]
    body:
      - "CONGRATULATION! Your email address has won USD {sum:,} in a lottery you did not need to enter. Send the release fee of ${fee} in gift cards before {day}."
      - "Dear Friend,\n\nA late client who has the same surname as you, whatever it may be, left USD {sum:,} with no heir. I propose we share 60/40. Send your passport and bank details in strict secrecy."
      - "Two trunk boxes containing ${sum:,} are waiting in your name at the airport. The diplomat does not know the contents. Wire ${fee} for storage by {day.us}."
      - "Dearest one,\n\nI am a widow of great wealth and have chosen you from the whole internet to receive {sum:,} dollars. I need only your account number, PIN and a small ${fee} for the lawyer."
      - "Our records show you was victim of a scam, and you are awarded compensation of USD {sum:,}. To prove you are genuine, first pay USD {fee} in bitcoin. Quote {claim}."
      - "You are owed a tax refund from The Government. It will be cancelled on {day} unless you reply with card number, expiry and the three digits on back."
      - "Turn ${fee} into ${sum:,} in nine days GUARANTEED with the secret robot that banks hate. Send your online banking login and we do the rest."
      - "Attention Beneficiary,\n\nA man came to our office saying you are dead and that he should collect your USD {sum:,}. If you are alive, send ${fee} by money transfer at once."
    fraud: true
courses:
  lure: {messages: [lure], why: This is an advance-fee fraud.}
