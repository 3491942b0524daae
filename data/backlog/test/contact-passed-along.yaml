# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
skills: [handover, corrected_fact, answered_elsewhere, authority]
slots:
  party: event()
  organiser: colleague()
  first: colleague()
  second: colleague()
  third: colleague()
  helper: colleague()
  outside: firm("Associates")
  caller: person(outside)
  contact: first
  told: first
facts:
  contact:
    question: whom to speak to about {party}
    value: "{contact}"
    decoys: ["{first}", "{second}", "{third}"]
    say: Please speak to {contact}.
messages:
  named:
    sender: "{organiser.mailbox}"
    subject: ["{party.subject}: point of contact", "Enquiries about {party}", "{party.subject} - who takes the calls", "Who's who for {party}", In case anyone asks]
    body:
      - "{hi}\n\nI'm running {party}, and {first} is the contact for outside enquiries. Whoever holds that role can pass it on; nobody else can, apart from me.\n\n{bye}"
      - "FYI, as organiser of {party} I've made {first} the contact for outsiders. It changes only if I, or whoever has it at the time, hand it over."
      - "{hi}\n\nI'm in charge of {party} this time, and have learned from last time, when I took a call about parking while at the dentist. People from outside are to speak to {first}, not to me. Diaries being what they are, I've said that the contact of the moment may hand the role to a colleague, who may do the same, without coming back to me. There's nothing for you to do. The tooth is fine now.\n\n{bye}"
      - "For information: I have responsibility for {party} and have appointed {first} as its external contact. The holder of that role may name a successor at any time.\n\n{bye}"
      - "{hi}\n\nI organise {party}, but the person whom outsiders should talk to is {first}. If that gets passed along, the one giving it up will say so, and that's good enough for me.\n\n{bye}"
  to_second:
    sender: "{first.mailbox}"
    thread: baton
    subject: [Passing the baton, A swap, Too many hats, New name on the door, Handing over]
    body:
      - "{hi}\n\n{second} has taken over from me as the contact for {party.also}.\n\n{bye}"
      - "outside enquiries on {party.also} -> {second} from now on, not me. all agreed"
      - "{hi}\n\nI said yes to several things in one afternoon, and have been quietly finding homes for them ever since. The latest to be adopted is being the outside world's contact for {party.also}, which now belongs to {second}, along with a ring binder and my sincere gratitude. It cost me a sandwich. I'm told that saying no in the first place is cheaper, and mean to try it.\n\n{bye}"
      - "With immediate effect I have transferred the role of external contact for {party.also} to {second}, who has accepted.\n\n{bye}"
      - "{hi}\n\nNo, {party.also} hasn't been cancelled; I've just stopped being the one whom outsiders ring about it. That's {second} now.\n\n{bye}"
    sets: {contact: second}
  to_third:
    sender: "{second.mailbox}"
    thread: onward
    subject: [Musical chairs, Short reign, And on it goes, Another change of hands, Pass the parcel]
    body:
      - "{hi}\n\nThe role that {first.first} passed me for {party.also} has gone on to {third}, who was happy to have it.\n\n{bye}"
      - "{third} now has what I inherited from {first.first} on {party.also}. I'm out of it."
      - "{hi}\n\nI had barely got started when I noticed that I was double-booked for most of the run-up. I mentioned this in the kitchen, in a sad voice, and it worked: {third} has relieved me of the part that I took from {first.first} for {party.also}, starting now. I'd like to think that I leave things much as I found them.\n\n{bye}"
      - "Having succeeded {first} in connection with {party.also}, I have in turn handed that role to {third}. The handover is complete.\n\n{bye}"
      - "{hi}\n\nI was going to ask {helper.first}, but in the end it's {third} who has replaced me as the contact for {party.also}.\n\n{bye}"
    sets: {contact: third}
  handed_back:
    sender: "{third.mailbox}"
    thread: back
    subject: [Return to sender, Bit off too much, Back one step, That didn't last, Giving it back]
    body:
      - "{hi}\n\nI've given the contact role for {party} back to the person I had it from, who has agreed.\n\n{bye}"
      - "can't field the calls on {party} after all. whoever passed it to me has it again, as of now"
      - "{hi}\n\nI volunteered in a warm glow and without my diary, which is how I do most of my volunteering. Having now seen the diary, I've been to the colleague who handed me the enquiries for {party}, and that same colleague has taken them back for good. It was all very civil. I have been asked, gently, to look at the diary first another time.\n\n{bye}"
      - "I have stepped down as external contact for {party} and returned the role to my immediate predecessor, who resumes it at once.\n\n{bye}"
      - "{hi}\n\nWe've undone the last handover for {party}, the one to me. The contact is whoever it was just before.\n\n{bye}"
    sets: {contact: second}
  suggestion:
    sender: "{helper.mailbox}"
    thread: suggestion
    subject: [Obvious choice, My two pence, Just a notion, Square pegs, Overheard]
    body:
      - "{hi}\n\nIf you ask me, {third} should be the contact for {party.also}. I haven't said so to anyone involved.\n\n{bye}"
      - "rumour is {third} might end up taking the calls on {party.also}. only a rumour"
      - "{hi}\n\nI've nothing to do with the arrangements, which leaves me free to have opinions. I once heard {third} talk a furious caller round to sending a thank-you card, and that is who I'd have as the contact for {party.also} if it were up to me. It isn't, and neither {organiser.first} nor {third.first} has heard my theory. I just like to see talent used.\n\n{bye}"
      - "In my personal opinion, enquiries about {party.also} would sit better with {third}, though I have no standing in the matter.\n\n{bye}"
      - "{hi}\n\nSomebody on the stairs guessed that {third} was the contact for {party.also} these days. They didn't sound sure.\n\n{bye}"
  question:
    sender: "{caller.mailbox}"
    thread: outsider
    subject: [Looking for the right person, A name please, "Enquiry from {outside.short}", Pointed in your direction, Who handles this]
    body:
      - "{hi}\n\nWhom should I speak to about {party}? Yours is the only address I have.\n\n{caller}\n{outside}"
      - "Who's your contact for {party}? Just need a name.\n\n{caller}, {outside}"
      - "{hi}\n\nWe met briefly last year, by a coat rack, and I have kept your card ever since in the hope of needing it. I have a few practical points to raise about {party}, none of which I'll bore you with, and your switchboard has twice put me through to a room where nobody was. Who is the person dealing with outside enquiries about it? I'll take it from there.\n\n{caller}\n{outside}"
      - "I write on behalf of {outside} regarding {party}. To which of your colleagues should our enquiries be addressed?\n\n{caller}"
      - "{hi}\n\nI don't want to pester the wrong people about {party}. Who is the right one for someone from outside to talk to?\n\n{caller}\n{outside}"
    asks: [contact]
  answered:
    sender: "{helper.mailbox}"
    to: ["{caller.email}"]
    cc: ["{owner.email}"]
    thread: pointed
    subject: &pointed_subjects [The name you wanted, Your enquiry, "Replying for {owner.first}", Pointing you onward, Sorry for the wait]
    body: &pointed
      - "Dear {caller.first},\n\nI heard that you had written to {owner.first}. The name I have for you is {told}.\n\n{bye}"
      - "{caller.first} - going by my notes, it's {told} you want."
      - "Hello {caller.first},\n\nYou mentioned on the phone that you'd emailed {owner.first} and were waiting for a name, and then we were cut off, for which I blame our handsets. I'm not involved in the arrangements myself, but the last I heard, the person to speak to was {told}. Our switchboard can put you through, and usually manages it by the second attempt.\n\n{bye}"
      - "Dear {caller},\n\nIn answer to your enquiry to {owner}, my understanding is that the contact is {told}.\n\n{bye}"
      - "{caller.first}, to save you waiting on {owner.first}: I have {told} down as the one to talk to.\n\n{bye}"
    sets: {told: contact}
    settles: [question]
  misdirected:
    sender: "{helper.mailbox}"
    to: ["{caller.email}"]
    cc: ["{owner.email}"]
    thread: pointed
    subject: *pointed_subjects
    body: *pointed
    sets: {told: second}
courses:
  passed-twice: {messages: [named, to_second, question, to_third], why: "The role went from {first.first} to {second.first} to {third.first}."}
  handed-back: {messages: [named, question, to_second, to_third, handed_back], why: "{third.first} handed the role back to {second.first}."}
  misdirected: {messages: [named, to_second, to_third, question, misdirected], why: "{helper.first} named {second.first}, who had already passed the role to {third.first}."}
  answered: {messages: [named, to_second, to_third, question, answered], why: "{helper.first} has already given the right name."}
  only-suggested: {messages: [named, question, to_second, suggestion], why: "{first.first} passed the role to {second.first}; {helper.first} has no say in it."}
