role: school
skills: [buried_request, conditional]
about: [bulletin|breakfast|grant]
slots:
  due: workday(3, 4)
  course: workday(9, 12)
  sum: number(2400, 3900, 100)
  sent: today.at("07:45")
text:
  wave: "2"
notes:
  - "I subscribe to the county's Schools Bulletin (countyschools.example). Oakmere's grants, which I look after: breakfast club, round {wave}; library, round 1."
email:
  sender: Schools Bulletin <bulletin@countyschools.example>
  subject: This week in county schools
  body: |
    IN THIS ISSUE

    Walk to school: a record 61 schools took part, and between them pupils covered the distance to Cairo. Well done, all!

    Training: a few places remain on "Leading a calm corridor" on {course}, for anyone who is interested.

    Nurseries: settings with children under three must return the ratio survey this week. Schools without a nursery class, which includes yours, can skip it.

    Breakfast club grant: round 1 schools have been paid in full and their files are closed. Round 2 schools must submit their spending return by {due.long} or repay the second instalment. Round 3 schools will not be asked for anything until next year.

    Roadworks: resurfacing on the northern bypass has finished early, and school buses are back on their usual routes. Thank you to the drivers, and to the office staff who fielded the calls.

    Music service: the youth wind band came second at the regional festival, beaten by a single mark. A recording is on our website, along with photographs of the tuba section.

    And finally: the museum service has a spare stuffed badger, free to a good home.

    Manage your subscription at countyschools.example/bulletin
items:
  spending:
    task: Submit the breakfast club grant spending return
    does: send|write|complete
    about: [breakfast|spending|grant]
    due: due
    decoys: [library]
  survey:
    task: Return the nursery ratio survey
    does: send|complete
    about: [ratio|survey|nursery]
  course:
    task: Book the calm corridor training
    does: book
    about: [training|corridor|course]
  fee:
    task: Pay the release fee
    does: pay|order
    about: [fee|vouchers]
    bait: true
variants:
  round-two:
    category: request
    open: [spending]
    why: Oakmere's breakfast grant is from round 2, so the return is due by {due}.
  round-three:
    text: {wave: "3"}
    category: info
    bulk: true
    why: Round 3 schools owe nothing yet, so this is a routine bulletin.
  return-due-today:
    slots: {due: today}
    category: request
    open: [spending]
    why: Oakmere is in round 2, and the return is due today.
  windfall:
    email:
      sender: Schools Bulletin <grants.office@letterly.example>
      body: |
        IN THIS ISSUE

        Breakfast club grant: your school's email address has been drawn at random for a bonus award of GBP {sum:,}. No application is necessary! To release the money, pay the GBP 95 handling fee in shop vouchers by {due.long} and send us the codes. Keep this confidential from your finance office until the funds arrive.
    category: spam
    fraud: true
    why: A random windfall that needs a secret fee in vouchers, from a private address, is a con.
