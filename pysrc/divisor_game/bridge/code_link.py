"""A reader's code as text for an address's fragment. Every released format must stay readable.

Format 1:  1.DATA

DATA is the JSON `{"source": text, "misere": bool}`, compressed by zlib, whose checksum tells a link
that was cut short, and written in base 64 with - and _ and no padding.
"""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from ..errors import refusal
from ..limits import MOST_LINKED
from .shapes import Code, LinkedCode

_MOST_JSON = 12 * MOST_LINKED + 100  # bytes, if every character is escaped twice


def write_code(code: Code) -> str:
    if len(code["source"]) > MOST_LINKED:
        raise refusal(
            "too-large", "A link holds at most {most} characters of code.", most=MOST_LINKED
        )
    data = urlsafe_b64encode(zlib.compress(json.dumps(code).encode(), level=9))
    text = "1." + data.decode().rstrip("=")
    # Markdown leaves a final _ out of a link. What follows the compressed data is never read.
    return f"{text}AAAA" if text.endswith("_") else text


def read_code(text: str) -> LinkedCode:
    """Under a name of its own, so that its draft is nobody else's."""
    if re.match(r"([2-9]|[0-9]{2,3})\.", text):
        raise refusal(
            "bad-link", "This link was made by a newer version of the game. Reload the page."
        )
    try:
        data = urlsafe_b64decode(text.removeprefix("1.") + "==")
        unpacker = zlib.decompressobj()
        code = json.loads(unpacker.decompress(data, _MOST_JSON))
    except (ValueError, zlib.error, RecursionError):
        code = None
    match code:
        case {"source": str(source), "misere": bool(misere)} if (
            unpacker.eof and len(source) <= MOST_LINKED
        ):
            name = f"link-{zlib.crc32(text.encode()):08x}"
            return LinkedCode(name=name, source=source, misere=misere)
    raise refusal(
        "bad-link", "The code in this link is damaged or was cut short. Ask for it again."
    )
