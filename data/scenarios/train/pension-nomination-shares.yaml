role: any
skills: [lookup, changed_request]
about: [pension|nomination|beneficiary|expression of wish]
slots:
  admin: colleague()
  member, old_member, staff_no: (ref("M######"), ref("M######"), ref("E#####"))
  due: workday(6, 9)
  asked: today.workdays(-6)
text:
  birth: The birth certificate I mentioned turns out not to be required after all.
  wish: "Your nomination form reached me, but the shares come to 90%, so a fresh one has to go to the trustees by {due.long}."
notes:
  - "Pension numbers: my old job's scheme {old_member}; the {company} scheme {member}. Staff number {staff_no}."
email:
  sender: "{admin.mailbox}"
  subject: "RE: RE: who gets what"
  body: |
    Hello {owner.first},

    {wish} {birth}

    We seem to have two people with your surname on file. What is your member number in our pension scheme?

    Regards
    {admin}
    Pensions & Benefits

    -----Original Message-----
    Sent: {asked.long}
    Please complete a nomination form, and upload a copy of your birth certificate to the pensions portal. Both by {due}.
items:
  form:
    task: Send the trustees a fresh nomination form
    does: send|write|update
    about: [nomination|form|shares|beneficiary]
    due: due
    decoys: ["{old_member}", old job|old scheme]
  certificate:
    task: Upload a copy of the birth certificate to the pensions portal
    does: send
    about: [birth|certificate]
    due: due
  unlock:
    task: Sign the transfer authority and pay the release fee
    does: sign|pay|send
    about: [transfer|authority|fee]
    bait: true
facts:
  number:
    question: the member number
    value: "{member}"
    decoys: ["{old_member}", "{staff_no}"]
    say: My member number is {member}.
variants:
  redo-form:
    category: request
    open: [form]
    reply: [number]
    why: The form has to be redone by {due}, and the certificate is withdrawn.
  both-outstanding:
    text: {birth: "The birth certificate I mentioned has not turned up at all."}
    category: request
    open: [form, certificate]
    reply: [number]
    why: The form has to be redone and the certificate is still owed, both by {due}.
  all-in-order:
    text: {wish: "Your nomination form reached me, the shares come to 100%, and it has gone to the trustees."}
    category: request
    reply: [number]
    why: The form is in and the certificate is withdrawn, so only the question is left.
  early-release-con:
    slots: {admin: 'person(firm("Wealth"))'}
    text:
      wish: You don't know us, but a legal loophole lets you cash in your whole pension now, tax free, with a guaranteed 18% on top.
      birth: Just sign our transfer authority and pay the 350 release fee by {due.long}.
    category: spam
    fraud: true
    why: A stranger promises a guaranteed return in exchange for a fee and control of the pension.
