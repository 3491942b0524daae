skills: [plain]
slots:
  name, host: >-
    pick(("Webmail Securty Team", "verify-mailbox-now.example"), ("Account Protection Dept", "secure-login-4821.example"),
    ("Administrator", "acct-unlock-centre.example"), ("E-Mail Upgrade Unit", "free-quota-boost.example"))
  case: ref("######")
  held: pick(14, 17, 23, 31)
messages:
  lure:
    sender: "{name} <alert{case}@{host}>"
    subject: ["Action required [{case}]", FINAL WARNING, Your account will be close, "Unusual activity on {owner.email}", "Attention: dear user", "Ticket {case}: respond immediately"]
    body:
      - "Dear User,\n\nYour mailbox have exceed it's limit and will be delete in 24 hours. Kindly reply with your username and password to keep it."
      - "({held}) incoming messages are stuck in the cloud. To release them enter your password and bank card number at http://{host}/release"
      - "We detect a sign in from overseas country. If this was not you, or if it was, confirm your password and mothers maiden name here: http://{host}/{case}"
      - "Dear {owner.email},\n\nYour password expire today. To keep same password, send it to us by return together with the code from your phone.\n\nThe Management"
      - "A VERY confidential document have been shared with you by A Colleague. Open DOCUMENT_{case}.pdf.exe from http://{host}/view and turn off your antivirus if it complain."
      - "Esteemed account holder, we are upgrading all mail to 5G. Accounts not validated will be terminate permanently. Fill in below.\n\nName:\nPassword:\nConfirm password:\nCard PIN:"
      - "You have 1 new voice message ({held} seconds). For hearing it, log in with your work password and date of birth at http://{host}/listen. Do not inform your IT department as they are aware."
      - "Your request to delete your own account is receive and will be perform tonight. If you did not make this request, cancel by sending your password and a photo of both side of your bank card."
      - "This is not a scam. Our server lost all passwords in a thunderstorm and we are collecting them again. Please submit yours at http://{host}/restore for avoid suspension."
    fraud: true
courses:
  lure: {messages: [lure], why: This is phishing for a password.}
