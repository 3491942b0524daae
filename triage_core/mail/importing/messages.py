"""Turns an RFC 822 message into the email that a mail client would show."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from email import message_from_bytes, policy
from email.headerregistry import HeaderRegistry
from email.message import EmailMessage
from email.utils import getaddresses, parsedate_to_datetime
from typing import cast

from inscriptis import get_text

from triage_core.mail.cases import Email
from triage_core.mail.importing.dates import read_date

_SHOWN_HEADERS = ("From", "To", "Date", "Subject")
# Senders declare these and send their supersets.
_AS_CLIENTS_READ = {"us-ascii": "utf-8", "iso-8859-1": "cp1252", "gb2312": "gb18030", "ks_c_5601-1987": "cp949"}
# Every header is read as plain text. The structured readers are slower, and raise on addresses that clients accept.
_POLICY = policy.default.clone(header_factory=HeaderRegistry(use_default_map=False))


def email_from(raw: bytes) -> Email | None:
    """None if the bytes are not a message."""
    message = message_from_bytes(raw.removeprefix(codecs.BOM_UTF8).lstrip(), policy=_POLICY)
    if not any(name in message for name in _SHOWN_HEADERS):
        return None
    attachments: list[str] = []
    body = "\n\n".join(text for part in _texts(message, attachments) if (text := part.strip()))
    if attachments:
        body = f"{body}\n\n[Attachments: {', '.join(attachments)}]".strip()
    return Email(
        id=_header(message, "Message-ID").strip("<>"),
        sender=", ".join(_addresses(message, "From")),
        to=_addresses(message, "To"),
        cc=_addresses(message, "Cc"),
        date=_date(message),
        subject=_header(message, "Subject"),
        body=_storable(body),
    )


def _storable(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\0", "").encode(errors="replace").decode()


def _header(message: EmailMessage, name: str) -> str:
    return " ".join(_storable(str(message.get(name, ""))).split())


def _addresses(message: EmailMessage, name: str) -> list[str]:
    """Split before decoding, since a decoded name may hold a comma."""
    raw = [value for header, value in message.raw_items() if header.lower() == name.lower()]
    pairs = [(_decoded(label), _decoded(address)) for label, address in getaddresses(raw) if address]
    if not all("@" in address for _, address in pairs) or not pairs:
        return [text] if (text := _header(message, name)) else []
    return [f"{label} <{address}>" if label else address for label, address in pairs]


def _decoded(text: str) -> str:
    return text if text.isascii() and "=?" not in text else _storable(str(_POLICY.header_fetch_parse("x", text)))


def _date(message: EmailMessage) -> datetime | None:
    """The Date header, or else the time at which the mail arrived."""
    for text in (_header(message, "Date"), _header(message, "Received").rpartition(";")[2]):
        with suppress(ValueError, OverflowError):
            if not re.search(r"[ap]m\b", text, re.I) and 1900 <= (moment := parsedate_to_datetime(text)).year <= 2100:
                return moment
        if found := read_date(text, day_first=None):
            return found
    return None


def _texts(part: EmailMessage, attachments: list[str]) -> Iterator[str]:
    kind = part.get_content_type()
    children = cast(list[EmailMessage], part.get_payload()) if part.is_multipart() else []
    if kind == "message/rfc822" and children:
        headers = "".join(f"{name}: {text}\n" for name in _SHOWN_HEADERS if (text := _header(children[0], name)))
        yield f"---------- Forwarded message ----------\n{headers}"
        yield from _texts(children[0], attachments)
    elif kind == "multipart/alternative":
        # The plain one comes first; an empty one is only a placeholder.
        versions = ["\n\n".join(_texts(child, attachments)) for child in children]
        yield next((version for version in versions if version.strip()), "")
    elif kind == "message/delivery-status":
        yield from (f"{name}: {value}" for block in children for name, value in block.items())
    elif children:
        for child in children:
            yield from _texts(child, attachments)
    elif (
        part.get_filename()
        or part.get_content_disposition() == "attachment"
        or not kind.startswith(("text/", "multipart/"))
    ):
        attachments.append(_decoded(part.get_filename() or f"unnamed {kind}"))
    else:
        yield _text(part)


def _text(part: EmailMessage) -> str:
    content = part.get_payload(decode=True)
    assert isinstance(content, bytes)
    charset = part.get_content_charset("utf-8")
    try:
        text = content.decode(_AS_CLIENTS_READ.get(charset, charset), errors="replace")
    except (LookupError, ValueError):
        text = content.decode(errors="replace")
    if part.get_content_subtype() == "html":
        return html_as_text(text)
    if str(part.get_param("format", "")).lower() == "flowed":
        joint = "" if str(part.get_param("delsp", "")).lower() == "yes" else " "
        return re.sub(r"(?<!^--) \r?\n(?![>\r\n])", joint, text, flags=re.M)
    return text


def html_as_text(html: str) -> str:
    lines = (" ".join(line.split()) for line in get_text(html).split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines))
