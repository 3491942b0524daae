# canary email-triage-bench 09147789-5f4e-433a-8071-4f8cc342c28e
role: any
skills: [calm_emergency, changed_request]
about: [gallery|photographer|photos|album]
slots:
  sent: workday(-1).at("19:10")
  studio: firm("Studio")
  snapper: person(studio)
  frame, other_frame, third_frame: (number(2100, 2399), number(2400, 2699), number(2700, 2999))
  picks_due: workday(3, 5)
  views: number(140, 390)
  expires: workday(8, 12).at("06:00")
text:
  picks: Still after your ten favourites for retouching, star them in the gallery by {picks_due.long}.
notes:
  - "Team photo day with {studio}: frame {other_frame} is for the noticeboard, {frame} for the large canvas, {third_frame} for the newsletter."
  - Several people at the team photo day agreed to internal use only.
email:
  sender: "{snapper.mailbox}"
  subject: they came out great
  body: |
    Hey {owner.first}, really pleased with these, the light on the stairs was gorgeous.

    Which frame number did you want on the big canvas?

    Oh and small one, the gallery went out set to public by mistake, including the shot of your sign-in sheet with everyone's home address and mobile on it. It's had {views} views. It locks itself when the public link expires, at {expires.ampm} on {expires.day.long}. The album's in your account now, so only you could switch it to private before that. I've owned up to your data protection people, who are doing the reporting and telling everyone.

    {picks}

    {snapper.first} x
items:
  private:
    task: Switch the photo gallery to private
    does: update|make|stop|remove|restrict|hide|secure|unpublish
    about: [private|public|privacy|visibility|access|offline|sheet]
    due: today
  picks:
    task: Star ten favourites for retouching
    does: star|pick|choose|select|mark|send|flag
    about: [favourites|favorites|retouching|ten|picks]
    due: picks_due
  breach:
    task: Report the data breach and tell the people affected
    does: tell|record
    about: [breach|exposure|affected|data protection|dpo|leak]
facts:
  canvas:
    question: which frame goes on the canvas
    value: "{frame}"
    decoys: ["{other_frame}", "{third_frame}"]
    say: Frame {frame} for the canvas, please.
variants:
  still-public:
    category: incident
    harm: true
    open: [private, picks]
    optional: [breach]
    reply: [canvas]
    why: The link has not expired, so home addresses are on public view now, and only {owner.first} can close the album.
  link-expired:
    slots: {expires: 'today.at("06:00")'}
    category: incident
    open: [picks]
    optional: [breach]
    reply: [canvas]
    why: The album locked itself at 06:00 today, so the deadline is the one for the favourites.
  public-no-picks:
    text:
      picks: I asked you to star ten favourites by {picks_due.long} but don't bother, I've retouched the lot.
    category: incident
    harm: true
    open: [private]
    optional: [breach]
    reply: [canvas]
    why: Home addresses are on public view now, and the favourites are no longer wanted.
