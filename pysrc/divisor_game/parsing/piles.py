"""Text to the sizes of several piles."""

import re

from ..errors import InputError, OtherReason, Reason, checked_n, refusal
from ..limits import LARGEST_PILE, MANY_PILES, MOST_PILES
from . import parse_from
from .numerals import quoted

_BETWEEN = re.compile(r"[\s,;，；、]+")  # noqa: RUF001
_GROUPED = re.compile(r"[0-9]{1,3}(,[0-9]{3})+[,;]?")


def parse_piles(text: str, least: int = 1) -> list[int]:
    """As many and as large as a board holds."""
    words = _words(text)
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
    return [_size(word, least) for word in words]


def parse_many_piles(text: str, least: int) -> list[int]:
    """As a contest gives them."""
    words, spaced = _words(text), text.split()
    # In 1,500 2,500 the commas may be meant either way.
    mixed = spaced[1:] and any(map(_GROUPED.fullmatch, spaced))
    if mixed or any(re.fullmatch(r"0\d\d", word) for word in words):
        advice = "A comma or a space starts a new pile, so write 1500 and not 1,500."
        raise InputError("ambiguous", advice)
    if not 1 <= len(words) <= MANY_PILES:
        reason: Reason = "too-large" if words else "empty"
        raise InputError(reason, f"Give 1 to {MANY_PILES:,} piles, such as 3 4 5.")
    sizes = []
    for pile, word in enumerate(words, 1):
        try:
            plain = word.isascii() and word.isdigit() and len(word) < 99  # and quick to read
            sizes.append(checked_n(int(word), least) if plain else parse_from(least, word))
        except InputError as error:
            raise InputError(error.reason, f"Pile {pile}: {error}") from None
    return sizes


def _words(text: str) -> list[str]:
    return list(filter(None, _BETWEEN.split(text.strip().strip("()[]"))))


def _size(word: str, least: int) -> int:
    """The parser's own advice is about starting numbers, which may be far larger."""
    try:
        if (size := parse_from(least, word)) <= LARGEST_PILE:
            return size
        reason: Reason | OtherReason = "too-large"
    except InputError as error:
        reason = error.reason
    raise refusal(
        reason,
        "{text} cannot be a pile. Use whole numbers from {least} to {most}.",
        text=quoted(word),
        least=least,
        most=LARGEST_PILE,
    )
