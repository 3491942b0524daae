skills: [handover, moved_deadline, answered_elsewhere]
slots:
  asker: colleague()
  helper: colleague()
  other: colleague()
  curious: colleague()
  work: job()
  first: workday(2, 6)
  second: first.workdays(pick(2, 3, 4, 5))
  due: first
  holder: helper
items:
  work: {job: work, due: due}
facts:
  holder:
    question: who has taken on {work}
    value: "{holder}"
    decoys: ["{helper}", "{other}"]
    say: "{holder} has taken that on."
messages:
  ask:
    sender: "{asker.mailbox}"
    subject: ["{work.subject}", "Your name came up: {work.name}", "{work.subject} needs a pair of hands", "Short straw: {work.name}"]
    body:
      - "{hi}\n\nWould you {work.do} by {due.long}, please? You seemed the natural person.\n\n{bye}"
      - "Nobody put a hand up, so it falls to you to {work.do}. The date is {due.short}."
      - "{hi}\n\nThere is a long tradition here of giving things to whoever isn't in the room, and I'm sorry to say that I've upheld it. I need you to {work.do}, and I need it by {due}. In fairness you'd have been my first choice anyway. Everything else from the meeting went to people who were there to defend themselves.\n\n{bye}"
      - "{owner.first}, i've put you down for {work.also}, i.e. {work.do}. by {due.us} please"
      - "Please {work.do} on your return. I can't accept it later than {due.long}.\n\n{asker}"
    opens: [work]
  offer:
    sender: "{helper.mailbox}"
    thread: offer
    subject: [Might be able to help, No promises, Spare capacity (maybe), Half an offer]
    body:
      - "{hi}\n\nI may be able to take {work.also} off your hands. It stays with you unless I write again to say I have.\n\n{bye}"
      - "Tempted to volunteer for {work.also}. Not committing yet, I need to look at my diary first."
      - "{hi}\n\nYou bailed me out once and I haven't forgotten it. I gather {asker.first} has given you {work.also}, and if a couple of my own things fall the right way I'd be glad to do that for you. It's a real if, so don't cross anything off on the strength of this. I only wanted you to know that someone is thinking of you.\n\n{bye}"
      - "could possibly pick up {work.also} for you, about 50/50 at the moment. still yours for now"
      - "{hi}\n\nI'm seeing whether I can free myself up for {work.also}. Nothing is agreed, and I'll write once I know.\n\n{bye}"
  takes:
    sender: "{helper.mailbox}"
    thread: yes-then
    subject: [Diary cleared, Good as my word, That offer of mine, Consider it mine]
    body:
      - "{hi}\n\nThe maybe is now a yes: I've taken over {work.name}.\n\n{bye}"
      - "{work.Also}: mine from here on. Enjoy the shorter list."
      - "{hi}\n\nTwo of my meetings were cancelled within ten minutes of each other, which I took as a sign. So I'm the one who will {work.do}, and you can put it out of your head. I've already found the folder and made a mug of tea, and in my experience that's the harder half of any job. No thanks needed, though biscuits are accepted.\n\n{bye}"
      - "found the time! have taken {work.also} off you, definitely this time"
      - "Further to my offer, I have now assumed responsibility for {work.also} in your place.\n\n{helper}"
    sets: {holder: helper}
    closes: [work]
  backs_out:
    sender: "{helper.mailbox}"
    thread: no-then
    subject: [Spoke too soon, Diary says no, About that offer, Eyes bigger than my calendar]
    body:
      - "{hi}\n\nI've looked, and I can't fit in {work.name} after all. Sorry to have raised your hopes.\n\n{bye}"
      - "My offer on {work.also} is cancelled, I'm afraid. I never got as far as starting."
      - "{hi}\n\nI sat down with my diary and a red pen, honestly meaning to find a gap. What I found was two things I'd promised other people and then forgotten. So I won't be the one to rescue you from {work.also}, and you should carry on as though I had never opened my mouth. Next time I'll look first and be generous afterwards.\n\n{bye}"
      - "no good, can't help with {work.also}. it's as if i never offered"
      - "{hi}\n\nRegretfully, the time I hoped to give to {work.also} has gone elsewhere, so I am not taking that on.\n\n{bye}"
  other_takes:
    sender: "{other.mailbox}"
    thread: rescue
    subject: [Stepping in, Cavalry, Picked something up for you, Second volunteer]
    body:
      - "{hi}\n\nWhat {helper.first} couldn't manage, I can: I've taken over {work.also} from you.\n\n{bye}"
      - "{work.Also}: that's with me now, not you."
      - "{hi}\n\n{helper.first} was looking guilty by the kettle and eventually confessed to having offered you help and then run out of hours. As it happens I have a few going spare, so I've made {work.also} my job and you needn't touch it. I did something very like it at my last place and rather enjoyed it, which you mustn't repeat.\n\n{bye}"
      - "heard your helper fell through. i've grabbed {work.also}, so strike it off"
      - "Please note that I will {work.do} instead of you. This is settled, and I have begun.\n\n{other}"
    sets: {holder: other}
    closes: [work]
  move:
    sender: "{asker.mailbox}"
    thread: timing
    to: ["{owner.email}", "{helper.email}"]
    subject: [To both of you, Whoever has this, A later date, Revised timing]
    body:
      - "Both,\n\nI've lost track of which of you has {work.also}, but the date is now {due.long}.\n\n{bye}"
      - "Whoever ends up with {work.also} can have until {due.short}."
      - "Hello both,\n\nI hear there has been some horse-trading, and I don't mind in the least who does what. My only news is that the step after yours has slipped, so I shan't need {work.also} until {due}. That's a change of date and nothing more; I'm not reassigning anything, having learned long ago to stay out of such arrangements.\n\n{bye}"
      - "fyi new deadline on {work.also} = {due.us}, whichever desk it's on"
      - "I have put back my deadline for {work.also} to {due.long}. This applies regardless of who does the work.\n\n{asker}"
    sets: {due: second}
  hands_back:
    sender: "{helper.mailbox}"
    thread: return
    subject: [With my tail between my legs, Returning something, Bit off too much, You won't like this]
    body:
      - "{hi}\n\nI have to give {work.name} back to you, untouched. The deadline is whatever {asker.first} last said.\n\n{bye}"
      - "{work.Also}: yours again, sorry. I can't do it."
      - "{hi}\n\nI've written this three times and it doesn't get any nicer. I took on {work.also} in a burst of goodwill, and then something of my own blew up and ate every hour I had set aside. So it's over to you once more, with nothing done that's worth keeping. I know that's worse than if I'd never offered, and lunch is on me.\n\n{bye}"
      - "really sorry, handing {work.also} back. you'll have to do it after all"
      - "{hi}\n\nI overestimated myself. From today it is you, not I, who has to {work.do} for {asker.first}.\n\n{bye}"
    opens: [work]
  who:
    sender: "{curious.mailbox}"
    thread: who
    subject: [Who do I talk to?, Looking for a name, Whose desk?, Point me in the right direction]
    body:
      - "{hi}\n\nWho has ended up doing {work.also}? I have some background that they might like.\n\n{bye}"
      - "Whose name should go next to {work.also} on my chart?"
      - "{hi}\n\nI'm trying to keep a table of who is doing what, a hobby that I don't recommend. Most rows filled themselves in, but I've heard two different stories about {work.also} and believe neither. Who is actually doing that now? You were the starting point, so I thought you'd be the one to know where it came to rest.\n\n{bye}"
      - "quick one, who's got {work.also} these days?"
      - "{hi}\n\nI understand that {work.name} may have changed hands. Which of us is doing the work?\n\n{bye}"
    asks: [holder]
  told:
    sender: "{asker.mailbox}"
    to: ["{curious.email}"]
    cc: ["{owner.email}"]
    thread: told
    subject: [The name you wanted, Saving you a wait, For your chart, Mystery solved]
    body:
      - "{curious.first}, you were asking {owner.first} who has {work.name}. It's {holder}.\n\n{bye}"
      - "{work.Name}: {holder.first} is your person. Copying {owner.first}, whom you asked."
      - "Hi {curious.first},\n\nYou mentioned in the corridor that you'd written to {owner.first} and had only an out-of-office for your trouble. Since the request was mine in the first place, I can tell you that {holder} has taken over {work.name}. I take no credit for the arrangement, which was made entirely without me and is probably the better for it.\n\n{bye}"
      - "{curious.first} - it's {holder.first} doing {work.also} now"
      - "In answer to your enquiry to {owner.first}: responsibility for {work.name} has passed to {holder}.\n\n{asker}"
    settles: [who]
courses:
  taken: {messages: [ask, offer, who, takes], why: "{helper.first} offered, then took the task over."}
  taken-and-told: {messages: [ask, offer, takes, who, told], why: "{helper.first} took the task over, and {asker.first} has told {curious.first} so."}
  someone-else: {messages: [ask, offer, who, backs_out, other_takes], why: "{helper.first}'s offer fell through, but {other.first} took the task over."}
  fell-through: {messages: [ask, offer, move, backs_out], why: "{helper.first} never took the task, and {asker.first} moved its date."}
  handed-back: {messages: [ask, offer, takes, move, hands_back], why: "{helper.first} handed the task back after {asker.first} had moved its date."}
