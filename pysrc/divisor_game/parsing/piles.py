"""Text to the sizes of several piles."""

import re

from ..errors import InputError, Reason, refusal
from ..limits import LARGEST_PILE, MOST_PILES
from . import parse_number
from .numerals import quoted

_BETWEEN = re.compile(r"[\s,;，；、]+")  # noqa: RUF001


def parse_piles(text: str) -> list[int]:
    words = list(filter(None, _BETWEEN.split(text.strip().strip("()[]"))))
    if any(re.fullmatch(r"0\d\d", word) for word in words):
        raise refusal(
            "too-large",
            "A comma or a space starts a new pile, so it cannot group digits as in 1,000. "
            "A pile has at most {most} counters.",
            most=LARGEST_PILE,
        )
    if not 2 <= len(words) <= MOST_PILES:
        reason: Reason = "too-large" if words[1:] else "too-small" if words else "empty"
        raise refusal(reason, "Give 2 to {most} piles, such as 3 4 5.", most=MOST_PILES)
    return list(map(_size, words))


def _size(word: str) -> int:
    """The parser's own advice is about starting numbers, which may be far larger."""
    try:
        if (size := parse_number(word)) <= LARGEST_PILE:
            return size
        reason: Reason = "too-large"
    except InputError as error:
        reason = error.reason
    raise refusal(
        reason,
        "{text} cannot be a pile. Use whole numbers from 1 to {most}.",
        text=quoted(word),
        most=LARGEST_PILE,
    )
