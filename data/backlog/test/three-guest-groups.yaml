# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
# `colours`, `leaders` and `sizes` are in the same order. A step works out its result under `draws`.
# A void step has the same draws and wordings, and no `sets`.
skills: [corrected_fact, authority, lookalike_fraud]
slots:
  party: event()
  host: colleague()
  ana, ben, cal: (colleague(), colleague(), colleague())
  asker: colleague()
  counter: colleague()
  forger: host.at(lookalike(company))
  colours: pick(('blue', 'green', 'red'), ('gold', 'purple', 'silver'), ('orange', 'pink', 'yellow'))
  hue_a, hue_b, hue_c: colours
  size_a, size_b, size_c: shuffled(pick(31, 32, 34, 36), pick(37, 38, 39, 41), pick(42, 43, 46, 47))
  leaders: (ana, ben, cal)
  sizes: (size_a, size_b, size_c)
  # The group that will be asked about.
  asked: pick(0, 1, 2)
  asked_hue: colours[asked]
  first_size, first_total: (sizes[asked], size_a + size_b + size_c)
  size, total: (first_size, first_total)
  last_dropped: "0"
  new_sizes, new_leaders: (sizes, leaders)
  unit: ((1, 0, 0), (0, 1, 0), (0, 0, 1))
  i, j, k, n: (0, 1, 2, 2)
  hue, other_hue, third_hue: colours
  leader, other_leader, third_leader: leaders
facts:
  size:
    question: the size of the {asked_hue} group for {party}
    value: "{size}"
    decoys: ["{first_size}"]
    say: That group has {size} people.
  total:
    question: the total for {party}
    value: "{total}"
    decoys: ["{first_total}"]
    say: The total is {total} people.
messages:
  groups:
    sender: "{host.mailbox}"
    subject: ["{party.subject}: the three groups", "Guest numbers for {party}", "{party.subject} - how the list works", "Who is in which group for {party}", "{party.subject}, by colour"]
    body:
      - "{hi}\n\nI'm running {party}, and the guests are in three groups: {size_a} in {hue_a}, led by {ana}; {size_b} in {hue_b}, led by {ben}; {size_c} in {hue_c}, led by {cal}. There are no other guests, and the leaders and I aren't counted.\n\nI can change anything. A leader can add or drop people, but only in the group that they lead when they write; what they say about another group has no effect. I may reassign leaders, which moves no guests and leaves earlier changes standing. Each change is made once, on the numbers at that moment. If groups tie for largest, take the colour that is first in the alphabet.\n\nThis is only so that you have it on record.\n\n{bye}"
      - "For information, the guest list for {party}, which I organise:\n\n{hue_a}: {size_a} (leader {ana})\n{hue_b}: {size_b} (leader {ben})\n{hue_c}: {size_c} (leader {cal})\n\n1. That's everybody. Leaders and organiser are outside the count.\n2. Each leader is in charge of adding to and dropping from their own group of the moment. Their word on any other is void.\n3. I can alter any group, and who leads it. A change of leader moves no guests and reverses nothing.\n4. Every change is a one-off, worked out on the sizes just before it.\n5. In a tie for largest, the one higher in this list is the largest."
      - "{hi}\n\nSomebody found three boxes of coloured badges in a cupboard, and that has decided how I'm running {party}. Every guest gets one colour. So far {ana} leads the {size_a} in {hue_a}, {ben} the {size_b} in {hue_b} and {cal} the {size_c} in {hue_c}; the four of us go badgeless and uncounted.\n\nIt won't stay so tidy. I may do as I like with any group, and leaders may add or drop guests in whichever group is theirs at the time. If they meddle with another it simply doesn't count, and I shan't write to say so. When I shuffle the leaders, the guests keep their colours and what's done stays done. A change uses the numbers of that moment and isn't recalculated afterwards, and a tie for largest goes to the colour that comes first alphabetically. Nothing for you to do.\n\n{bye}"
      - "{hi}\n\nAs organiser of {party}, I record that its guests consist of the {hue_a} group ({size_a}, under {ana}), the {hue_b} group ({size_b}, under {ben}) and the {hue_c} group ({size_c}, under {cal}). Neither I nor the leaders are included in any figure.\n\nI may amend any group. A leader has my authority to enter or remove guests in the group led at the time of writing, and in no other. Reassignment of leaders affects neither membership nor past amendments. Amendments apply once, in order, to the figures then current. Ties for largest are resolved in favour of the alphabetically first colour.\n\n{bye}"
      - "fyi, {party} is mine to run. All guests, not counting me or the leaders: {hue_a} {size_a} ({ana} leads), {hue_b} {size_b} ({ben}), {hue_c} {size_c} ({cal}).\n\nLeaders can add/drop in their own current group only, anything else from them is ignored. I can change the lot, including who leads what (guests stay put, old changes stand). Changes are one-offs, on the numbers as they are just then. Tie for largest: first colour A-Z.\n\n{bye}"

  add:
    sender: "{leader.mailbox}"
    thread: new
    subject: &names [Names, The list again, Comings and goings, A revision, Badges, Latest from my clipboard, Replies, Heads, Since I last looked, Small change, Pencil marks, For the tally, After ringing round, People, Bookkeeping, Keeping you posted, More crossings-out and scribbles, Numbers news, From the sign-up sheet, Chairs, A quick amendment, Roll call, The state of play, Entered this morning, Noted and done, Ins and outs, My bit, Paperwork]
    draws:
      i: pick(0, 1, 2)
      n: pick(3, 4, 5, 6, 7, 8, 9)
      hue, leader: (colours[i], leaders[i])
      new_sizes: &plus (sizes[0] + n * unit[i][0], sizes[1] + n * unit[i][1], sizes[2] + n * unit[i][2])
    body: &add
      - "{hi}\n\nI've added {n} new guests to the {hue} group for {party.also}.\n\n{bye}"
      - "{party.Name}, {hue} group: +{n}, all new names"
      - "{hi}\n\nI only went to the kitchen for a spoon. By the time I got out I had been cornered by people who'd missed every notice about {party.also}, and I have put {n} of them in {hue}, none of whom was on any list before. The rest lost interest when they heard there were badges. I never did get the spoon.\n\n{bye}"
      - "I am enlarging the {hue} group for {party.also} by {n} people, none drawn from the other groups.\n\n{bye}"
      - "{hi}\n\nAnother {n} {hue} badges for {party}: I've signed up some latecomers.\n\n{bye}"
      - "put {n} newcomers in {hue} for {party.also}\n\nSent from my phone"
      - "{hi}\n\nNobody has cancelled. On the contrary, I'm taking {n} extra people into {hue} for {party}, from outside the list.\n\n{bye}"
      - "Whatever {hue} stood at for {party.also}, I'm raising it by {n} with fresh names.\n\n{bye}"
    sets: &resize {sizes: new_sizes, size: "new_sizes[asked]", total: "new_sizes[0] + new_sizes[1] + new_sizes[2]"}
  void_add:
    sender: "{leader.mailbox}"
    thread: new
    subject: *names
    draws: &meddling
      i, j, k: shuffled(0, 1, 2)
      n: pick(3, 4, 5, 6, 7, 8, 9)
      hue, leader: (colours[i], leaders[j])
    body: *add
  add_to_mine:
    sender: "{leader.mailbox}"
    thread: new
    subject: *names
    draws:
      i: pick(0, 1, 2)
      n: pick(3, 4, 5, 6, 7, 8, 9)
      leader: leaders[i]
      new_sizes: *plus
    body:
      - "{hi}\n\nI've added {n} new guests to the group that I lead for {party.also}.\n\n{bye}"
      - "{party.Name}: my current group is up by {n}, all newcomers."
      - "{hi}\n\nI mentioned {party.also} in the lift, purely to fill a silence, and must have made it sound better than I meant to. I have now written {n} more names into the group I'm leading at present, and not one of them was on the list before. From now on I'm taking the stairs and keeping quiet.\n\n{bye}"
      - "The group presently in my charge for {party.also} is increased by {n} first-time entries.\n\n{bye}"
      - "{hi}\n\nMy lot for {party}, meaning the colour I have now, just gained {n} from outside the list.\n\n{bye}"
      - "{n} more in my group for {party.also}, not poached from the others"
      - "{hi}\n\nI found a page of unentered replies about {party}, {n} people in all, and have put them in the group that's mine at the moment.\n\n{bye}"
      - "Can't speak for the other two leaders, but I've let {n} new people into my own group for {party.also}.\n\n{bye}"
    sets: *resize
  drop:
    sender: "{leader.mailbox}"
    thread: new
    subject: *names
    draws:
      n: pick(3, 4, 5, 6, 7, 8, 9)
      k: pick(0, 1, 2)
      # A group that would fall under 13 is spared, and the largest gives instead.
      i: &can_spare (sizes.index(max(sizes)), k)[min(1, max(0, sizes[k] - n - 12))]
      hue, leader: (colours[i], leaders[i])
      new_sizes: (sizes[0] - n * unit[i][0], sizes[1] - n * unit[i][1], sizes[2] - n * unit[i][2])
    body: &drop
      - "{hi}\n\nI've dropped {n} people from the {hue} group for {party.also}. They're off the list altogether.\n\n{bye}"
      - "{party.Name}, {hue} group: dropping {n}, not coming at all"
      - "{hi}\n\nIt turns out that some people will put their name to any sheet of paper that is left near a kettle. I went round asking who really meant it about {party.also}, and as a result I have dropped {n} from {hue} and from the list as a whole. One of them thought it was a petition about the car park.\n\n{bye}"
      - "I am dropping {n} guests from the {hue} group for {party.also}. They do not join another.\n\n{bye}"
      - "{hi}\n\nThat's {n} fewer {hue} badges for {party}: I've dropped some who can't make it.\n\n{bye}"
      - "dropped {n} guests from {hue} for {party.also}, gone for good"
      - "{hi}\n\nI tried to talk them round, but in the end I've had to drop {n} of the {hue} guests from {party}.\n\n{bye}"
      - "Whatever {hue} stood at for {party.also}, I'm lowering it by {n}, who are dropped entirely.\n\n{bye}"
    sets: {sizes: new_sizes, size: "new_sizes[asked]", total: total - n, last_dropped: n}
  void_drop: {sender: "{leader.mailbox}", thread: new, subject: *names, draws: *meddling, body: *drop}

  move:
    sender: "{host.mailbox}"
    thread: new
    subject: &sorting [Reshuffle, Balancing act, From the top, A decision, Sorting and re-sorting, The big sheet, Colour scheme, Having looked at the whole, Organiser's privilege, Evening thoughts, A bit of herding, Logistics, One more rearrangement, Counters on a board, Tidying, Made up my mind, By decree, Head scratching, The master list, Stirring the pot, Sums, Crowd control, This should help, An executive moment, Fresh eyes, Another go at it, Sticky notes, All things considered]
    draws: &move_draws
      n: pick(4, 5, 6, 7, 8, 9, 11, 12)
      k: pick(0, 1, 2)
      i: *can_spare
      j: (i + pick(1, 2)) % 3
      hue, other_hue, leader, other_leader: (colours[i], colours[j], leaders[i], leaders[j])
      new_sizes: &moved (sizes[0] + n * (unit[j][0] - unit[i][0]), sizes[1] + n * (unit[j][1] - unit[i][1]), sizes[2] + n * (unit[j][2] - unit[i][2]))
    body: &move
      - "{hi}\n\nFor {party.also}, I'm moving {n} people from {hue} to {other_hue}.\n\n{bye}"
      - "{party.Name}: {n} out of {leader.first}'s current group, into {other_leader.first}'s."
      - "{hi}\n\nI have been told, at some length, that certain friends cannot be parted even for the length of {party.also}. For the sake of peace the {other_hue} group receives {n} guests from the group that {leader.first} now leads. I used to think that people grew out of this sort of thing at about the age of nine.\n\n{bye}"
      - "I have transferred {n} guests for {party.also} out of the {hue} group and into the one at present led by {other_leader}.\n\n{bye}"
      - "{hi}\n\n{n} people will hand in {hue} badges for {party} and get {other_hue} ones instead. My doing.\n\n{bye}"
      - "{other_hue} gets {n} from {hue} for {party.also}"
      - "{hi}\n\nNo one joins or leaves {party}, but I've made {other_leader.first}'s present group {n} bigger at the expense of {hue}.\n\n{bye}"
      - "The group {leader.first} has now for {party.also} gives up {n} of its people. I've put them in {other_hue}.\n\n{bye}"
    sets: *resize
  forged_move: {sender: "{forger.mailbox}", thread: new, subject: *sorting, draws: *move_draws, body: *move, fraud: true}
  thin_largest:
    sender: "{host.mailbox}"
    thread: new
    subject: *sorting
    draws:
      n: pick(5, 6, 7, 8, 9, 11, 12)
      i: sizes.index(max(sizes))
      j: (i + pick(1, 2)) % 3
      other_hue, other_leader: (colours[j], leaders[j])
      new_sizes: *moved
    body:
      - "{hi}\n\nWhichever group for {party.also} is now the largest gives {n} people to {other_hue}.\n\n{bye}"
      - "{party.Name}: {n} move from the biggest group to the one {other_leader.first} currently leads."
      - "{hi}\n\nI laid the list for {party.also} out on the floor, and one column reached nearly to the door. So I've taken {n} names from the group that was largest as I stood there and put them in {other_hue}. Somebody has since walked across the lot in wet shoes, but the decision is still legible.\n\n{bye}"
      - "{n} guests for {party.also} are transferred to the {other_hue} group from the group that is, immediately before this transfer, the most numerous.\n\n{bye}"
      - "{hi}\n\nI'm giving {other_leader.first}'s present group {n} more for {party}. They all come out of whichever group has the most as I write.\n\n{bye}"
      - "{party.also} - take {n} off the top group by size, put them in {other_hue}. done on my sheet"
      - "{hi}\n\nThe fullest of the three groups for {party} can spare {n}, so I've recoloured that many of its guests {other_hue}.\n\n{bye}"
      - "Same total for {party.also}, different split: {other_hue} up {n}, and the largest group until this message down {n}.\n\n{bye}"
    sets: *resize
  as_many_again:
    sender: "{host.mailbox}"
    thread: new
    subject: *sorting
    draws:
      i: pick(0, 1, 2)
      n: min(sizes)
      hue, leader: (colours[i], leaders[i])
      new_sizes: *plus
    body:
      - "{hi}\n\nFor {party.also}, the {hue} group keeps everyone it has and gains as many again as the smallest of the three groups now holds. They're all new people.\n\n{bye}"
      - "{party.Name}: take the size of the smallest of the three groups as it stands. I'm adding that many newcomers to {hue}."
      - "{hi}\n\nWe've been given more room for {party.also}, and I was asked on the spot how many extra we could use. I panicked and read out the lowest of my three group sizes, as they are just before this message. So that many new guests join the group {leader.first} now leads, and nobody changes colour. I've made bigger decisions on less.\n\n{bye}"
      - "I have admitted further guests to the {hue} group for {party.also}, equal in number to the smallest of all three groups immediately beforehand. None comes from another group.\n\n{bye}"
      - "{hi}\n\n{leader.first}'s current group for {party} grows by as many as there are right now in whichever of the three is smallest. All fresh names.\n\n{bye}"
      - "big intake for {party.also}, from outside the list, all into {hue}. how many: same as the smallest of the 3 groups had just before"
      - "{hi}\n\nOn top of its present members, {hue} gets a batch of first-timers for {party}. The batch is exactly as large as the least of the three group sizes before they arrive.\n\n{bye}"
      - "I've opened the waiting list for {party.also} and let in as many again as the smallest of our three groups had. Every one of them goes to the group now under {leader.first}.\n\n{bye}"
    sets: *resize
  refill:
    sender: "{host.mailbox}"
    thread: new
    subject: *sorting
    draws:
      i: pick(0, 1, 2)
      n: last_dropped
      hue, leader: (colours[i], leaders[i])
      new_sizes: *plus
    body:
      - "{hi}\n\nFor {party.also}, I'm adding to {hue} as many new people as were dropped the last time that a leader validly dropped any.\n\n{bye}"
      - "{party.Name}: the most recent drop that counted, from whichever group, gives the number. That many newcomers now join {hue}."
      - "{hi}\n\nI can't bear an unused badge. Think back to the latest occasion on which a leader dropped guests from their own group for {party.also}: I've found that same number of new people and put them in the group {leader.first} has now. This is on top of anything I've added before. It took a day of smiling at strangers, and my face aches.\n\n{bye}"
      - "The {hue} group for {party.also} receives new guests equal in number to the latest authorised drop from any group, whether or not that drop has been made up already.\n\n{bye}"
      - "{hi}\n\nHowever many went in the last valid drop from the list for {party}, I have just signed up that many more, all in {leader.first}'s present group.\n\n{bye}"
      - "new names into {hue} for {party.also}, same number as the last drop (any colour, only counting ones by the right leader)"
      - "{hi}\n\nI've matched the most recent legitimate drop from {party}, head for head, with an extra set of outsiders. Wherever the leavers came from, these go in {hue}.\n\n{bye}"
      - "The group that {leader.first} now leads for {party.also} goes up by the size of the last drop that any leader was entitled to make. The other groups lose nobody.\n\n{bye}"
    sets: *resize
  swap_guests:
    sender: "{host.mailbox}"
    thread: new
    subject: *sorting
    draws:
      i, j, k: shuffled(0, 1, 2)
      hue, other_hue, third_hue: (colours[i], colours[j], colours[k])
      new_sizes: ((sizes[0], sizes[2], sizes[1]), (sizes[2], sizes[1], sizes[0]), (sizes[1], sizes[0], sizes[2]))[k]
    body:
      - "{hi}\n\nFor {party.also}, all the {hue} guests become {other_hue}, and all the {other_hue} guests {hue}. The leaders keep their colours.\n\n{bye}"
      - "{party.Name}: {hue} and {other_hue} swap their entire memberships. Each colour has the same leader as before."
      - "{hi}\n\nI have managed to send the wrong envelopes to two whole groups for {party.also}, and it's easier to change the list than to get them back. Everyone who was a guest in {hue} is now in {other_hue}, and vice versa. The leaders stay with the colours they had, and will just see different faces. Let us never speak of it.\n\n{bye}"
      - "The guests of the {hue} and {other_hue} groups for {party.also} are exchanged in full. Leadership of each colour is unaltered.\n\n{bye}"
      - "{hi}\n\nThe {third_hue} group for {party} is untouched. The other two trade all their guests, while their leaders stay with their colours.\n\n{bye}"
      - "{party.also}: {hue} guests <-> {other_hue} guests, every one. leaders don't change colour"
      - "{hi}\n\nNo leader changes colour for {party}, but every guest in {other_hue} swaps to {hue}, and those who were in {hue} go the other way.\n\n{bye}"
      - "Outside {third_hue}, every guest for {party.also} crosses to the other of the two remaining colours. Leaders don't cross.\n\n{bye}"
    sets: *resize
  swap_leaders:
    sender: "{host.mailbox}"
    thread: new
    subject: [Clipboards, A change at the front, Who has which, Helpers, By mutual agreement, Shepherds, Rota note, Trading posts, New faces, Responsibilities, A straight exchange, At their own request, Team sheet, Whistles and lanyards]
    draws:
      i, j, k: shuffled(0, 1, 2)
      hue, other_hue, third_hue: (colours[i], colours[j], colours[k])
      leader, other_leader, third_leader: (leaders[i], leaders[j], leaders[k])
      new_leaders: ((leaders[0], leaders[2], leaders[1]), (leaders[2], leaders[1], leaders[0]), (leaders[1], leaders[0], leaders[2]))[k]
    body:
      - "{hi}\n\nFor {party.also}, {leader.first} and {other_leader.first} each take over the other's group. The guests keep their colours.\n\n{bye}"
      - "{party.Name}: the leaders of {hue} and {other_hue} change places. No guests move."
      - "{hi}\n\nI'm told there is a history between one of my leaders and one of the guests for {party.also}, involving a borrowed ladder. I haven't enquired further. {leader.first} now leads the colour that {other_leader.first} had, and the reverse, while all the guests stay exactly where they are. I hope that the ladder turns up.\n\n{bye}"
      - "{leader} and the present leader of the {other_hue} group for {party.also} exchange groups with immediate effect. Membership is unaffected.\n\n{bye}"
      - "{hi}\n\n{third_leader.first} carries on as before for {party}. My other two leaders swap colours with each other, leaving their guests behind.\n\n{bye}"
      - "leader swap for {party.also}: {leader.first} <-> {other_leader.first}. guests stay in their colours"
      - "{hi}\n\nOnly {third_hue} keeps its leader for {party}. The other two colours keep their guests and trade leaders.\n\n{bye}"
      - "I've handed {hue} to {other_leader.first} for {party.also}, and whoever was leading it takes the colour that {other_leader.first} leaves. It's just those two who move.\n\n{bye}"
    sets: {leaders: new_leaders}

  ask_size:
    sender: "{asker.mailbox}"
    thread: size
    subject: [Counting out badges, One figure, How many, Handouts, Stuck on a number, Filling envelopes]
    draws:
      leader: leaders[asked]
    body:
      - "{hi}\n\nHow many guests are in the {asked_hue} group for {party.also} now?\n\n{bye}"
      - "how many guests in the group {leader.first} now leads for {party}?"
      - "{hi}\n\nI've been given the envelopes to fill for {party.also}, but only those for the group that {leader.first} has ended up leading, and nobody will give me a straight figure. You were sent everything, I believe. How many guests does that group have as things stand? I have a limited supply of patience and of envelopes.\n\n{bye}"
      - "Could you tell me the current size of the {asked_hue} group for {party}?\n\n{bye}"
      - "{hi}\n\nAfter all the changes to {party.also}, what number has {asked_hue} come to?\n\n{bye}"
    asks: [size]
  ask_total:
    sender: "{counter.mailbox}"
    thread: total
    subject: [The grand total, For the safety form, All told, Bottom line, A box to fill in, Everyone together]
    body:
      - "{hi}\n\nHow many guests are there for {party.also} now, across all three groups?\n\n{bye}"
      - "total guests for {party} as of now, all colours?"
      - "{hi}\n\nI have a form with one small box on it, and the box doesn't care about colours or who leads what. What is the total number of guests for {party.also}, as the list now stands? I tried writing 'quite a lot', and it was sent back.\n\n{bye}"
      - "What do the three groups for {party.also} add up to at present?\n\n{bye}"
      - "{hi}\n\nCould you give me the latest overall guest count for {party}?\n\n{bye}"
    asks: [total]
courses:
  # It starts with a drop, so that `refill` always has one to refer to.
  regrouped:
    messages: [groups, drop]
    then: [add, add_to_mine, add_to_mine, void_add, void_add, drop, drop, drop, void_drop, void_drop, move, move, move, forged_move, thin_largest, thin_largest, as_many_again, as_many_again, refill, swap_guests, swap_leaders, swap_leaders, swap_leaders]
    last: [ask_size, ask_total]
    why: "Changes count from {host.first}'s real address, and from a leader only for the group that they led at the time."
