"""The one way in which a file's bytes become text.

A file is UTF-8, unless its byte-order mark or its `coding` line says otherwise. Nothing is guessed.
A byte that does not fit is nearly always in a comment or a string, where its meaning does not
matter. So it becomes a letter that Python accepts anywhere, and that no reader writes.
"""

import re
from json import detect_encoding

UNKNOWN = "[\ua580-\ua5ff]"  # those letters
_CODING = re.compile(rb"(?:[ \t]*#.*\n|\r?\n)??[ \t]*#.*?coding[:=][ \t]*([-\w.]+)")
_AS_LETTERS = {0xDC00 + byte: 0xA500 + byte for byte in range(0x80, 0x100)}


def text_of(content: bytes) -> str:
    """Raises a `ValueError` or a `LookupError` if it cannot be read at all."""
    declared = _CODING.match(content)
    encoding = declared[1].decode() if declared else detect_encoding(content)
    text = content.decode(encoding, "surrogateescape")
    if "\0" in text:
        raise ValueError("it holds binary data")
    if re.search("[\udc80-\udcff]", text):
        # In Japanese and Chinese code pages, the second byte of a character may be a backslash.
        text = re.sub(r"(?<=[^\0-\x7f])\\", "_", text)
        # In Western ones, this byte alone is a non-breaking space.
        text = re.sub("(?<![^\0-\x7f])\udca0+", lambda spaces: " " * len(spaces[0]), text)
    return re.sub(r"\r\n?", "\n", text.translate(_AS_LETTERS))
