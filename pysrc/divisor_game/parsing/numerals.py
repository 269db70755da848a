"""Read one written number, such as 1,000.0 or 1.5e3 or 0xFF, exactly."""

import re

from ..errors import refusal, too_many_digits
from ..limits import MAX_DIGITS

# A number as numerator and denominator. The fractions module would slow the browser's start.
Ratio = tuple[int, int]

NUMERAL = r"0x[0-9a-f_]+|0o[0-7_]+|0b[01_]+|\.?[0-9]+(?:[.,_' ][0-9]+)*(?:e[+-]?[0-9]+)?"
_GROUPINGS = (
    r"[0-9]+(?:_[0-9]+)*",  # 1_0000, as in code
    r"[1-9][0-9]{0,2}([.,' ])[0-9]{3}(?:\1[0-9]{3})*",  # 1,000,000
    r"[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}",  # 10,00,000, as in India
)


def quoted(text: str) -> str:
    """The start of someone's text, for a message."""
    text = "".join(c if c.isprintable() else " " for c in text.strip()[:21])
    return f"“{text}”" if len(text) <= 20 else f"“{text[:17]}…”"


def split_numeral(numeral: str, scientific: bool) -> tuple[int, int]:
    """The digits of `numeral` as an int, and the power of ten to scale them by.

    `scientific` says that a power of ten follows, as in 1.234 * 10^5.
    """
    if numeral[:2] in ("0x", "0o", "0b"):
        return int(numeral[:2] + "0" + numeral[2:].replace("_", ""), 0), 0
    mantissa, _, exponent = numeral.partition("e")
    whole, decimals = _split_at_decimal_mark(mantissa, scientific or bool(exponent))
    if whole and not _is_grouped(whole):
        raise refusal(
            "not-a-number",
            "{text} is not one number. Group its digits in threes, or not at all.",
            text=quoted(numeral),
        )
    decimals = decimals.rstrip("0")
    sign = -1 if exponent.startswith("-") else 1
    return _digits(whole + decimals), sign * _digits(exponent) - len(decimals)


def _digits(text: str) -> int:
    digits = re.sub("[^0-9]", "", text).lstrip("0")
    if len(digits) > MAX_DIGITS + 1:  # one to spare, for a number like 10...0 - 1
        raise too_many_digits()
    return int(digits or "0")


def _is_grouped(digits: str) -> bool:
    return any(re.fullmatch(grouping, digits) for grouping in _GROUPINGS)


def _split_at_decimal_mark(mantissa: str, scientific: bool) -> tuple[str, str]:
    match = re.fullmatch(r"(.*)([.,])([0-9]+)", mantissa)
    if not match or match[2] in match[1]:  # a mark that repeats is grouping
        return mantissa, ""
    whole, mark, decimals = match.groups()
    if _is_grouped(mantissa):  # 1,000 or 1.000
        if (mark, scientific) == (",", False):
            return mantissa, ""
        in_doubt = (mark, scientific) != (".", True)
    else:  # 1,0000 is more likely a slip than the number 1
        zeros = decimals.startswith("000") and not decimals.strip("0")
        in_doubt = mark == "," and zeros and whole.isdigit() and not scientific
    if in_doubt:
        small = f"{whole}.{decimals}".rstrip("0").rstrip(".")
        raise refusal(
            "ambiguous",
            "{text} could mean {small} or {large}. Type the one you mean.",
            text=quoted(mantissa),
            small=small[:20],
            large=(whole + decimals)[:20],
        )
    return whole, decimals
