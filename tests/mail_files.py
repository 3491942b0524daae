"""Small mailboxes, written by the standard library."""

import mailbox
from contextlib import closing
from email.message import EmailMessage


def message(subject, body, date="Tue, 09 Mar 2027 09:30:00 +0100", sender="Dev Anand <dev@lifts.example>"):
    made = EmailMessage()
    made["From"], made["To"], made["Subject"] = sender, "ana@firm.example", subject
    if date:
        made["Date"] = date
    made.set_content(body)
    return made


def write_mbox(path, bodies):
    with closing(mailbox.mbox(path)) as box:
        for subject, body in bodies.items():
            box.add(message(subject, body))
