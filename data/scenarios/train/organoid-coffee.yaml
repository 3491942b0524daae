role: research
skills: [plain]
about: [organoid|coffee|leads]
slots:
  newcomer: colleague()
  vendor: firm("Leadgen")
  office, culture: (number(110, 149), number(250, 289))
  answer: workday(1)
text:
  when: The door system also needs you to approve my card access by {answer.said}.
notes:
  - "Organoid work is done in room {culture}; its microscope is in room {office}. I'm always glad to show people round."
email:
  sender: "{newcomer.mailbox}"
  subject: Organoids
  body: |
    Hi {owner.first},

    I've just joined upstairs and I grow organoids too. Shall we meet for coffee and see what we could do together? Which room do you grow yours in? {when}

    {newcomer.first}
items:
  access:
    task: Approve {newcomer.first}'s card access
    does: approve
    about: [access|door|entry|keycard|swipe]
    due: answer
  meet:
    task: Arrange coffee with {newcomer.first}
    does: book
    about: [coffee|meeting]
facts:
  room:
    question: the room where the organoids are grown
    value: "{culture}"
    decoys: ["{office}"]
    say: I'd love to. We grow them in room {culture}.
variants:
  access-to-approve:
    category: collaboration
    open: [access]
    optional: [meet]
    reply: [room]
    why: It is a personal invitation, with card access to approve by the next working day.
  open-invitation:
    text: {when: Security has already given me card access.}
    category: collaboration
    optional: [meet]
    reply: [room]
    why: It is a personal invitation with only a question to answer.
  list-seller:
    email:
      sender: "Data Sales <sales@{vendor.domain}>"
      body: |
        Hi Sir/Madam,

        We sell verified email lists: 85,000 organoid researchers, 200,000 dentists, any industry you like. Shall we meet and see what we could do together? Only USD 299 this week.

        Not the right person? Reply LEAVE OUT to come off our mailing.
    category: spam
    why: It is an unsolicited mass mailing that sells address lists.
