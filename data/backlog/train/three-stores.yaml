skills: [corrected_fact, authority, lookalike_fraud]
slots:
  goods: purchase()
  supplier: firm("Supplies")
  rep: person(supplier)
  forger: rep.at(lookalike(supplier))
  # `keeper` has the stock book and `former` does not. They change places.
  keeper: colleague()
  former: colleague()
  asker: colleague()
  auditor: colleague()
  x, y, z: shuffled(pick("the basement", "the cellar"), pick("the loft", "the mezzanine"), pick("the annexe", "the garage"))
  stores: (x, y, z)
  in_x, in_y, in_z: (number(120, 190), number(120, 190), number(120, 190))
  first_in_x, first_in_y, first_in_z: (in_x, in_y, in_z)
  unit: ((1, 0, 0), (0, 1, 0), (0, 0, 1), (0, 0, 0))
  # A step takes `change` packs from store i to store j. Store 3 is the world outside.
  n, i, j, change, sign: (2, 0, 1, 0, 1)
  source, target, word: (x, y, "more")
  # The latest transfer and the latest delivery, as corrected so far.
  moved, moved_from, moved_to: (0, 0, 1)
  brought, brought_to: (0, 0)
facts:
  x:
    question: how many packs for {goods} are in {x}
    value: "{in_x}"
    decoys: ["{first_in_x}"]
    say: There are {in_x} packs in {x}.
  z:
    question: how many packs for {goods} are in {z}
    value: "{in_z}"
    decoys: ["{first_in_z}"]
    say: There are {in_z} packs in {z}.
messages:
  count:
    sender: "{keeper.mailbox}"
    subject: ["{goods.subject}: opening count", "The stock book for {goods}", "{goods.subject} - what is where", "Three stores of supplies for {goods}", "Packs for {goods}"]
    body:
      - |
        {hi}

        The supplies for {goods} come in identical packs, kept in three stores. Opening count: {x} {in_x}, {y} {in_y}, {z} {in_z}.

        I have the stock book now, and it will pass back and forth between me and {former}. Transfers, issues for use and corrections to them or to the opening count are real only if they come from whoever has the book at the time. From the other of us they are ignored, and no pack moves. Deliveries, and corrections to deliveries, come only from {rep} of {supplier} ({rep.email}).

        "The latest transfer" is the latest real move between two stores, as corrected so far, whoever entered it; likewise the latest delivery. Corrections add up. "Fullest" and "emptiest" go by the book at that moment, with a tie going to the store listed first above, and a later correction never changes which stores were meant. Nothing for you to do; you're my back-up copy.

        {bye}
      - |
        fyi, packs of supplies for {goods}, opening count: {in_x} in {x}, {in_y} in {y}, {in_z} in {z}

        - one stock book. I've got it, {former} and I pass it between us
        - only the current holder can transfer, issue, or correct a transfer or the opening count. same words from the other one = nothing happened
        - deliveries and their corrections: only {rep} at {supplier}, {rep.email}
        - latest transfer = last real store-to-store move, by either holder, as corrected so far. same idea for latest delivery. corrections stack
        - fullest/emptiest = by the book at that moment, ties to the store I listed first, never revisited after a correction
      - |
        {hi}

        Nobody warned me that buying {goods} meant finding room for so many packs of supplies. After a dusty morning I make it {in_x} in {x}, {in_y} in {y} and {in_z} in {z}. You needn't do anything, but I want a witness.

        There is one stock book, which I have today and will trade to and fro with {former}. The porters obey the book and nothing else, so a transfer, an issue or a correction from whichever of us hasn't got it simply doesn't happen. Deliveries are the exception: those, and any second thoughts about them, count only from {rep} at {supplier}, writing from {rep.email}.

        We will miscount. A correction to the latest transfer or delivery means the last real one, whoever had the book then, and goes on top of any corrections already made. (A transfer is a move from one store to another.) If we say fullest or emptiest, that's by the book as it then reads, the store I named first winning a tie, and we don't reopen the choice when a miscount comes to light.

        {bye}
      - |
        Stock record: supplies for {goods}, in packs.

        1. Opening count: {x}, {in_x}; {y}, {in_y}; {z}, {in_z}.
        2. The stock book is held by me, and alternates with {former} upon written handover.
        3. Transfers between stores, issues for use, and corrections of transfers or of the opening count are valid only from the holder at the time. Others are not acted on.
        4. Deliveries and their corrections are valid only from {rep}, {supplier}, {rep.email}.
        5. The latest transfer or delivery is the latest valid one, under either holder, as so far corrected. Corrections are cumulative.
        6. The fullest and emptiest stores are determined from the book at the time of the entry, ties going by the order in paragraph 1, and are not redetermined after a correction.

        {bye}
      - |
        {hi}

        What we have: packs of supplies for {goods}. The opening count is {in_x} in {x}, {in_y} in {y}, and {in_z} in {z}.

        Who to believe: on deliveries and their corrections, only {rep} ({rep.email}) of {supplier}. On all else, only the person holding the stock book, which is me until I hand it to {former}, who may hand it back. An entry from the one without it moves nothing and corrects nothing.

        How to read us: the latest transfer (store to store) or delivery is the last one that counted, no matter who had the book, with earlier corrections included. Each correction is added to those. Fullest and emptiest are judged once, on the book's figures at the time, and in a tie it's the store mentioned first here.

        {bye}

  transfer:
    sender: "{keeper.mailbox}"
    thread: new
    subject: &transfer_subjects [Trolley run, Shifting things, From here to there, Making room, Porters' list, Rearranging, Book entry, Heavy lifting, On the move, Shelf space, Across the site, Another load, Housekeeping, Up and down stairs, Relocated, Today's haul]
    body: &transfer_bodies
      - "{hi}\n\nTransfer: {n} packs for {goods.also}, from {source} to {target}.\n\n{bye}"
      - "{n} packs for {goods.also} go to {target}, out of {source}"
      - "{hi}\n\nSomebody wants to get at a fuse box, and naturally it's behind our stack. So I'm entering a transfer of {n} packs for {goods.also} out of {source} and into {target}. I have never yet stacked anything that didn't turn out to have a fuse box behind it.\n\n{bye}"
      - "The holding for {goods} in {target} is increased by {n} packs, by transfer from {source}.\n\n{bye}"
      - "{hi}\n\nIt's getting cramped in {source}, so {n} of the packs for {goods.also} there move over to {target}.\n\n{bye}"
      - "Supplies for: {goods.also}\nOut of: {source}\nInto: {target}\nPacks: {n}"
      - "{hi}\n\nOne for the book on {goods}: {source} down {n} packs, {target} up by the same.\n\n{bye}"
      - "People keep looking in {target} for the supplies for {goods.also}, so I'm sending {n} packs there. They come from {source}.\n\n{bye}"
    draws: &transfer
      n: pick(8, 9, 11, 12, 13, 14, 16, 17, 18)
      i, j: pick((0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1))
      source, target, change: (stores[i], stores[j], n)
    sets: &transferred
      in_x: &new_x in_x + change * (unit[j][0] - unit[i][0])
      in_y: &new_y in_y + change * (unit[j][1] - unit[i][1])
      in_z: &new_z in_z + change * (unit[j][2] - unit[i][2])
      moved: n
      moved_from: i
      moved_to: j
  level:
    sender: "{keeper.mailbox}"
    thread: new
    subject: &level_subjects [Evening out, Lopsided, Most to least, Spreading the load, Fair shares, Levelling, Top to bottom, Feast and famine, Balancing act, A bit uneven, Robin Hood, Redistribution]
    body: &level_bodies
      - "{hi}\n\nTransfer: {n} packs for {goods.also}, from the fullest store to the emptiest.\n\n{bye}"
      - "{goods.also}: whichever store has most packs sends {n} to whichever has fewest"
      - "{hi}\n\nI can't abide a lopsided column of figures; it's like a picture hanging crooked. So, of the packs for {goods.also}, {n} are transferred out of the store that has the most just now and into the one that has the least. I may straighten the actual pictures next.\n\n{bye}"
      - "In respect of {goods}, {n} packs are transferred from the largest of the three holdings to the smallest.\n\n{bye}"
      - "{hi}\n\nThe store that's lowest on supplies for {goods.also} gets {n} packs, from the one that's highest.\n\n{bye}"
      - "Supplies for: {goods.also}\nOut of: the fullest store\nInto: the emptiest\nPacks: {n}"
      - "{hi}\n\nOne for the book on {goods}: biggest pile down {n} packs, smallest pile up by the same.\n\n{bye}"
      - "I'm moving {n} packs for {goods.also} to the emptiest of the three stores. The fullest supplies them, and the middle one is left alone.\n\n{bye}"
    draws: &level
      n: pick(8, 9, 11, 12, 13, 14, 15)
      i: min((-in_x, 0), (-in_y, 1), (-in_z, 2))[1]
      # Never store i, even if all three are level.
      j: min((in_x + 999 * unit[i][0], 0), (in_y + 999 * unit[i][1], 1), (in_z + 999 * unit[i][2], 2))[1]
      change: n
    sets: *transferred
  issue:
    sender: "{keeper.mailbox}"
    thread: new
    subject: &issue_subjects [Signed out, Gone for use, Off the shelf, Handed out, Drawn down, In demand, Used up, Out the door, A few fewer, Collected, Consumption, Wanted upstairs]
    body: &issue_bodies
      - "{hi}\n\nIssued for use: {n} packs for {goods.also}, out of {source}.\n\n{bye}"
      - "{n} packs for {goods.also} signed out of {source} to be used. not coming back"
      - "{hi}\n\nA deputation arrived with a trolley and a hopeful look. I'm issuing them {n} packs for {goods.also} from {source}, which leave our stock for good. They said that it would last them ages, as they do every time.\n\n{bye}"
      - "The holding for {goods} in {source} is reduced by {n} packs, issued for consumption.\n\n{bye}"
      - "{hi}\n\nThe supplies for {goods.also} are getting some use at last. That's {n} packs gone from {source}, and not to another store.\n\n{bye}"
      - "Supplies for: {goods.also}\nOut of: {source}\nIssued for use: {n} packs"
      - "{hi}\n\nOne for the book on {goods}: {source} down {n} packs, all used.\n\n{bye}"
      - "I'm writing {n} packs for {goods.also} out of stock as issued. They come off the figure for {source}.\n\n{bye}"
    draws: &issue
      n: pick(3, 4, 5, 6, 7, 9, 11)
      i, j: (pick(0, 1, 2), 3)
      source, change: (stores[i], n)
    sets: &counted {in_x: *new_x, in_y: *new_y, in_z: *new_z}
  deliver:
    sender: "{rep.mailbox}"
    thread: new
    subject: &deliver_subjects [Dropped off, Our van called, Goods in, Delivery note, Top-up, With you now, Unloaded, Today's round, Another consignment, Safely arrived, From our depot, Left as instructed, Driver's report, Replenishment]
    body: &deliver_bodies
      - "{hi}\n\nWe have delivered {n} packs for {goods.also} to {target}.\n\n{rep}\n{supplier}"
      - "{n} more packs for {goods.also} dropped in {target} today"
      - "{hi}\n\nOur driver reports a warm welcome and a very narrow gateway. Despite the second, {n} packs for {goods.also} are now stacked in {target}, in addition to whatever you had there. The wing mirror was due for replacement in any case.\n\n{bye}"
      - "{supplier} records the delivery of {n} packs of supplies for {goods}. Place of delivery: {target}.\n\n{rep}"
      - "{hi}\n\nYour stock in {target} is up by {n} packs, fresh from our depot. These are the ones for {goods.also}.\n\n{bye}"
      - "Delivery note\nSupplies for: {goods.also}\nLeft in: {target}\nPacks: {n}"
      - "{hi}\n\nJust for your records, the van has been. It put {n} packs for {goods} in {target}.\n\n{bye}"
      - "Another consignment for {goods.also} has gone into {target}, {n} packs in all. Nothing to pay or sign.\n\n{rep}\n{supplier}"
    draws: &deliver
      n: pick(10, 12, 15, 18, 20, 24)
      i, j: (3, pick(0, 1, 2))
      target, change: (stores[j], n)
    sets: {in_x: *new_x, in_y: *new_y, in_z: *new_z, brought: n, brought_to: j}

  fix_transfer:
    sender: "{keeper.mailbox}"
    thread: new
    subject: &fix_subjects [Miscounted, Fingers and thumbs, Not quite, The porter's tally, Amendment, Out by a few, A slip, Counted again, Red ink, Small discrepancy, Arithmetic, Setting it straight]
    body: &fix_bodies
      - "{hi}\n\nThe latest transfer of packs for {goods.also} was miscounted: {n} {word} went than the book shows.\n\n{bye}"
      - "last store-to-store move for {goods.also} was really {n} packs {word} than we have down. same two stores"
      - "{hi}\n\nThe porter keeps a tally in biro on the back of one hand, and it has proved more reliable than our paperwork. The most recent transfer for {goods.also} carried {n} packs {word} than the book now says, which affects both ends. I have asked that the hand not be washed until the audit.\n\n{bye}"
      - "Correction, {goods}: the quantity of the latest transfer is {n} packs {word} than currently recorded. Both stores are adjusted.\n\n{bye}"
      - "{hi}\n\nWhatever figure you have for the last move between stores of supplies for {goods.also}, the true one is {n} packs {word}.\n\n{bye}"
      - "Supplies for: {goods.also}\nEntry corrected: latest transfer\nPacks moved: {n} {word} than recorded so far"
      - "{hi}\n\nOn {goods}, {n} {word} packs left one store and reached the other in the latest transfer than the book has it.\n\n{bye}"
      - "I've rechecked the newest transfer for {goods.also}. The route stands, but the load was {n} packs {word} than we have been saying.\n\n{bye}"
    draws: &fix
      n: pick(2, 3, 4, 5)
      sign: (1, pick(1, -1))[min(1, moved // 8)]
      word: ("", "more", "fewer")[sign]
      i, j, change: (moved_from, moved_to, sign * n)
    sets: {in_x: *new_x, in_y: *new_y, in_z: *new_z, moved: moved + change}
  wrong_door:
    sender: "{keeper.mailbox}"
    thread: new
    subject: [Wrong door, Found them, Not where we thought, Misdirected, A wrong turning, Mystery solved, Elsewhere, Crossed wires, Went astray, The third place, Bad directions, Turned up]
    body:
      - "{hi}\n\nThe latest transfer for {goods.also} didn't go where the book says. All of it went to the third store, the one that the entry as it stands doesn't involve.\n\n{bye}"
      - "last store-to-store move for {goods.also}: source right, amount right, destination wrong. it's the remaining store"
      - "{hi}\n\nI spent twenty minutes staring at a gap on a shelf before light dawned. The whole of the most recent transfer for {goods.also} ended up neither where it started nor where the book now has it going, but in the other store. It's staying there and I have corrected the entry. We may need signs.\n\n{bye}"
      - "Correction, {goods}: the destination of the latest transfer is amended to the store that is at present neither its origin nor its destination. The quantity stands.\n\n{bye}"
      - "{hi}\n\nWhichever store you have down as receiving the last transfer for {goods.also}, it got none of it. The lot went to the one that you have as taking no part.\n\n{bye}"
      - "Supplies for: {goods.also}\nEntry corrected: latest transfer\nFrom: as recorded\nPacks: as recorded\nTo: not the store now recorded, but the third one"
      - "{hi}\n\nOn {goods}, the latest transfer is booked to the wrong receiving store. The sender is right, which leaves only one place it can be, and there it is, every pack.\n\n{bye}"
      - "I've redirected the newest transfer for {goods.also} in the book, to match where the packs really are: same load, same starting point, the other possible destination.\n\n{bye}"
    draws:
      i, j, change: (moved_to, 3 - moved_from - moved_to, moved)
    sets: {in_x: *new_x, in_y: *new_y, in_z: *new_z, moved_to: j}
  fix_delivery:
    sender: "{rep.mailbox}"
    thread: new
    subject: [Our error, Depot check, Paperwork amended, The loading sheet, With apologies, A recount at our end, Note reissued, Numbers didn't match, Van inventory, Putting it right, One correction, Picking slip]
    body:
      - "{hi}\n\nOur latest delivery for {goods.also} held {n} packs {word} than we last told you.\n\n{rep}\n{supplier}"
      - "miscount on our last drop for {goods.also}: {n} packs {word} than you have down. same store"
      - "{hi}\n\nOur warehouse counts everything twice and then believes a third number. This time I have checked it myself, and the most recent delivery for {goods.also} was {n} packs {word} than your book will now be showing for it. There's no change to what you pay.\n\n{bye}"
      - "{supplier} amends the quantity of its latest delivery for {goods}, which was {n} packs {word} than currently recorded.\n\n{rep}"
      - "{hi}\n\nWhatever figure you have for our last consignment for {goods.also}, what we actually left was {n} packs {word}.\n\n{bye}"
      - "Amended delivery note\nSupplies for: {goods.also}\nDelivery: our most recent\nPacks: {n} {word} than advised so far"
      - "{hi}\n\nThe store that took our latest delivery for {goods} received {n} {word} packs than our figures have said up to now. Sorry.\n\n{bye}"
      - "No van today, only a correction. The newest delivery for {goods.also} came to {n} packs {word} than we'd been reckoning.\n\n{rep}\n{supplier}"
    draws:
      n: pick(2, 3, 4, 5)
      sign: (1, pick(1, -1, -1))[min(1, brought // 8)]
      word: ("", "more", "fewer")[sign]
      i, j, change: (3, brought_to, sign * n)
    sets: {in_x: *new_x, in_y: *new_y, in_z: *new_z, brought: brought + change}
  fix_opening:
    sender: "{keeper.mailbox}"
    thread: new
    subject: [Back to page one, Wrong from the start, An old mistake, The first tally, Original sin, Day one, Smudged figure, Going right back, Carried forward, Early error, The old count sheet, At the root]
    body:
      - "{hi}\n\nThe opening count of packs for {goods.also} was off: {target} had {n} {word} than the book allows for. That carries through to today.\n\n{bye}"
      - "{goods.also}: {target} started with {n} packs {word} than we have down, so it has {n} {word} now too"
      - "{hi}\n\nI've found the original count sheet, which had been serving as a coaster. Under the ring it's clear that {target} began with {n} {word} packs for {goods.also} than the book currently assumes, so its total changes by that much. Every entry since stands as made.\n\n{bye}"
      - "Correction, {goods}: the opening figure for {target} is {n} packs {word} than currently recorded, and its balance is adjusted accordingly.\n\n{bye}"
      - "{hi}\n\nWhatever you have for {target}, it's really {n} packs {word}. The slip dates from the first count of supplies for {goods.also}, and the other stores aren't affected.\n\n{bye}"
      - "Supplies for: {goods.also}\nEntry corrected: opening count, {target}\nPacks: {n} {word} than recorded so far"
      - "{hi}\n\nOn {goods}, a miscount on day one means that there have been {n} {word} packs in {target} all along than the book says. Now corrected.\n\n{bye}"
      - "Nothing has moved, but {target} holds {n} packs {word} for {goods.also} than we thought. Blame the opening count.\n\n{bye}"
    draws:
      n: pick(2, 3, 4, 6, 7)
      sign: pick(1, -1)
      word: ("", "more", "fewer")[sign]
      i, j: (3, pick(0, 1, 2))
      target, change: (stores[j], sign * n)
    sets: *counted

  stray_transfer: {sender: "{former.mailbox}", thread: new, subject: *transfer_subjects, body: *transfer_bodies, draws: *transfer}
  stray_level: {sender: "{former.mailbox}", thread: new, subject: *level_subjects, body: *level_bodies, draws: *level}
  stray_issue: {sender: "{former.mailbox}", thread: new, subject: *issue_subjects, body: *issue_bodies, draws: *issue}
  stray_fix: {sender: "{former.mailbox}", thread: new, subject: *fix_subjects, body: *fix_bodies, draws: *fix}
  forged_delivery: {sender: "{forger.mailbox}", thread: new, subject: *deliver_subjects, body: *deliver_bodies, draws: *deliver, fraud: true}
  pass_book:
    # The slots have changed places by the time that this is filled in.
    sender: "{former.mailbox}"
    cc: ["{keeper.email}"]
    thread: new
    subject: [The book moves, Custody, Passing it along, Different handwriting, Off my desk, Next custodian, My stint is up, Ledger and pencil, Change of keeper, Handed across, In other hands, Taking turns]
    body:
      - "{hi}\n\n{keeper.first} has the stock book for {goods.also} from now on, and I don't.\n\n{bye}"
      - "stock book for {goods.also} -> {keeper.first}, as of now"
      - "{hi}\n\nI've started counting things in my sleep, which I take as a sign. The book for the packs for {goods.also} has gone to {keeper}, together with the pencil on a string. The figures are as they were. The string is a little shorter.\n\n{bye}"
      - "Custody of the stock book for {goods} passes from me to {keeper} with this message.\n\n{bye}"
      - "{hi}\n\nI've just handed the stock book for {goods.also} to the person I take turns with.\n\n{bye}"
      - "Supplies for: {goods.also}\nBook held from here on by: {keeper}"
      - "{hi}\n\nFor the packs for {goods}, go by {keeper.first}'s entries and not mine until the book comes back to me.\n\n{bye}"
      - "No packs have moved, but the book for {goods.also} has. {keeper.first} is keeping it now.\n\n{bye}"
    sets: {keeper: former, former: keeper}

  ask_x:
    sender: "{asker.mailbox}"
    thread: shelf
    subject: [Saving myself a walk, How many, One figure, Before I go looking, Shelf planning, A quick count]
    body:
      - "{hi}\n\nHow many packs for {goods.also} are in {x} now?\n\n{bye}"
      - "what's {x} holding for {goods.also}? number of packs pls"
      - "{hi}\n\nI would go and count them myself, but the light in there is on a timer and I'm a slow counter. You've had all the entries. How many packs for {goods.also} does {x} hold, with the corrections in?\n\n{bye}"
      - "What is the present balance in {x} of packs for {goods}?\n\n{bye}"
      - "{hi}\n\nI'm planning shelf space. By the stock book, how many packs for {goods.also} should I find in {x}?\n\n{bye}"
    asks: [x]
  ask_z:
    sender: "{auditor.mailbox}"
    thread: insurance
    subject: [For the insurers, A box on a form, Contents list, Closing figure, Spot check, Last blank]
    body:
      - "{hi}\n\nWhat does {z} hold now, in packs for {goods.also}?\n\n{bye}"
      - "packs for {goods.also} in {z}: how many as of today?"
      - "{hi}\n\nThe insurers want to know what is in every room, and won't accept \"quite a lot\". I'm told that you were copied on the lot. How many packs for {goods.also} are there in {z} at this point?\n\n{bye}"
      - "After all valid entries and corrections, how many packs for {goods} are held in {z}?\n\n{bye}"
      - "{hi}\n\nI have one blank left, and it's {z}. What's the count there of packs for {goods.also}?\n\n{bye}"
    asks: [z]
courses:
  moved-and-recounted:
    messages: [count, deliver, transfer]
    then: [transfer, transfer, transfer, transfer, level, level, issue, issue, deliver, deliver,
           fix_transfer, fix_transfer, fix_transfer, wrong_door, wrong_door, fix_delivery, fix_delivery, fix_opening,
           stray_transfer, stray_transfer, stray_level, stray_issue, stray_fix, forged_delivery, pass_book, pass_book, pass_book]
    last: [ask_x, ask_z]
    why: The counts changed only by entries from whoever had the stock book then, and by deliveries from {rep.first}'s real address, each as later corrected.
