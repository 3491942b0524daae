skills: [plain]
slots:
  forum, address, topic, other: >-
    pick(("Crumb Club", "digest@crumbclub.example", "Rye loaf like a brick", "Starter smells of pears"),
    ("Spoke and Sprocket", "digest@spokesprocket.example", "Mystery creak on hills", "Forty years on one saddle"),
    ("Loft Railways", "digest@loftrailways.example", "Derails on the same bend", "Moss from tea leaves"),
    ("Family Tree Exchange", "digest@treeexchange.example", "Two great-grandfathers, one name", "Unreadable parish entry"))
  member: pick("quietbadger", "old_kettle", "moth77", "tuesdaychild", "half_a_mile")
  posts: number(21, 180)
  day: workday(2, 15)
messages:
  digest:
    sender: "{forum} <{address}>"
    subject: ["{forum}: {posts} new posts", While you were away, "Digest for {sent.day}", Activity since your last visit, "What you missed on {forum}", "{posts} updates"]
    body:
      - "Popular on {forum}:\n\n- {topic} ({posts} replies)\n- {other}\n- Introductions, part nine\n\nThis is an automatic digest."
      - "{member} marked the discussion '{topic}' as solved. It had {posts} replies, of which the second was right."
      - "A moderator has merged '{other}' into an older discussion and closed it. You are told because you once read it.\n\n{forum}"
      - "{hi}\n\nIt has been a lively spell, with {posts} posts. The most liked was by {member}, in '{topic}': \"Tried everything suggested here and it is now worse, but I have made friends.\"\n\nThe {forum} robot"
      - "Trending: {other}.\nRising: {topic}.\nMember of the month: {member}.\n\nReplies to this address are not read."
      - "{forum} will be read-only for an hour on {day.long} while we move house. Posts and bookmarks come with us automatically. Meanwhile, '{topic}' has passed {posts} replies."
      - "{member} posted an update to '{other}': \"Ignore what I said before, I had it upside down.\"\n\nYou follow this section of {forum}."
      - "Your summary: 0 mentions, 0 private messages, and {posts} new posts in the sections that you follow. The busiest was '{topic}'."
courses:
  digest: {messages: [digest], why: A forum's digest asks nothing of the owner.}
