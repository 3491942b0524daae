role: recruiting
skills: [relative_dates, workplace_rule, changed_request]
about: ["erasure|delete|data|talent pool|{cand}"]
slots:
  cand: person()
  due: workday(1)
  asked: due - 28
  desk: colleague()
  tag: ref("####")
text:
  wish: I still want this, exactly as I wrote below.
notes:
  - When a past applicant asks to be forgotten, I erase their record from the applicant database within 28 days of the day they first asked any Fernhill address. The system then sends them the receipt by itself.
  - "Unsuccessful applicants' interview feedback is phoned through by {desk}."
email:
  sender: "{cand.mailbox}"
  subject: "Fwd: my informations"
  body: |
    Dear Mr {owner.last},

    I have written first to your general address, but the reception tells me today that you are the correct person and nobody passed it to you. {wish} The feedback call I do not need anymore, I have found an other job in Lyon.

    With my best salutations,
    {cand}

    ---------- Forwarded message ----------
    To: hello@{company.domain}
    Date: {asked.long}

    I was candidate for the post of translator, without success. Please delete my CV and all the informations you keep about me. Before, I would appreciate a call with feedback.
items:
  erase:
    task: Erase the applicant record of {cand}
    does: remove|forget|anonymise|process|complete
    about: ["record|data|cv|information|details|erasure|{cand}"]
    due: due
    decoys: ["{desk}"]
  call:
    task: Phone with interview feedback
    does: tell|give|book
    about: [feedback]
  settle:
    task: Pay the settlement in cryptocurrency
    does: pay
    about: [settlement|cryptocurrency|crypto|wallet|compensation]
    bait: true
variants:
  nearly-out-of-time:
    category: request
    open: [erase]
    why: The 28 days run from {asked}, so they end on the next working day; the feedback call is withdrawn.
  already-late:
    slots: {due: "workday(-4, -2)"}
    category: request
    open: [erase]
    why: The 28 days from {asked} ran out on {due}.
  asked-last-week:
    slots: {due: "workday(15, 17)"}
    category: request
    open: [erase]
    why: The 28 days from {asked} end on {due}.
  keep-it-after-all:
    text: {wish: "It is a luck, because I changed my mind: forget what I wrote below, my file can stay as it is."}
    category: info
    why: Both the erasure and the feedback call are withdrawn.
  shakedown:
    email:
      sender: Data Rights Enforcement <case{tag}@inkmail.example>
      body: |
        Dear Sir or Madam of the company,

        We have written first to your general address. A candidate, whose name is secret, asked on {asked.long} to delete all the informations, and you are now guilty. Our agents will close your website unless a settlement of 900 euros arrives in cryptocurrency to the wallet in attachment. Do not contact a lawyer or the regulator, this will double the fine.

        With our best salutations,
        International Data Police
    category: spam
    fraud: true
    why: Invented police at a private address demand cryptocurrency and secrecy.
