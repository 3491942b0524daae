skills: [plain]
slots:
  friend: colleague()
  favour: >-
    pick("the plum jam", "the flapjack recipe", "the tip about the coast path", "the tomato seedlings", "the old roller skates",
    "the bag of cooking apples", "the box of comics", "the name of your piano tuner", "the spare wool", "the jigsaw")
messages:
  thanks:
    sender: "{friend.mailbox}"
    subject: [Thank you, Meant to say, Overdue, A quick word, Credit where due, Before I forget, Belatedly, "Much obliged, {owner.first}"]
    body:
      - "{hi}\n\nThank you for {favour}. A great success at home.\n\n{bye}"
      - "I never thanked you for {favour} before you went off, and it has been nagging at me. Consider yourself thanked.\n\n{bye}"
      - "just to say {favour} went down a storm. you're a star\n\nSent from my phone"
      - "{hi}\n\nI expect that you're opening each of these with a sense of dread, so here is one that wants nothing. My family has decided, on the strength of {favour}, that you are the best person I work with. They haven't met the others, but I didn't argue.\n\n{bye}"
      - "My mother has asked me to pass on her thanks for {favour}. She has now asked three times, so here they are in writing.\n\n{bye}"
      - "{hi}\n\nI had my doubts about {favour}, and I withdraw them all. Thanks again.\n\n{bye}"
      - "There's a bar of chocolate in your top drawer, in return for {favour}. It was two bars, but it's been a long week."
      - "{hi}\n\nIt was kind of you to think of me with {favour}. It came at the end of a rotten day and quite turned it round.\n\n{bye}"
      - "Ten out of ten for {favour}. That is the whole message.\n\n{bye}"
courses:
  thanks: {messages: [thanks], why: A thank-you needs no answer.}
