"""The marks as text, CSV or JSON."""

import csv
import io
import json
import re
from collections import Counter, defaultdict

from .entries import Mark

_LONGEST_LINE = 240  # characters of a message in a list of several; CSV and JSON have it whole
# Where a spreadsheet would see a formula begin. Some split cells at a semicolon.
_FORMULA = re.compile(r"(^|;)(?=[\s\"]*[=+\-@])")


def line(mark: Mark, whole: bool) -> str:
    message = mark.message if whole else mark.message[:_LONGEST_LINE]
    return f"{mark.file}: {mark.status}: {message}{'…' * (message != mark.message)}"


def total(marks: list[Mark]) -> str:
    statuses = defaultdict[str, set[str]](set)
    for mark in marks:
        if mark.student and mark.status != "skipped":
            statuses[mark.student].add(mark.status)
    mixed = [student for student, some in statuses.items() if len(some) > 1]
    counts = Counter("mixed" if len(some) > 1 else min(some) for some in statuses.values())
    each = ", ".join(f"{count} {status}" for status, count in sorted(counts.items()))
    lines = [f"Total of {len(statuses)} student{'s' * (len(statuses) != 1)}: {each}"]
    return "\n".join(lines + [f"The rows disagree for {', '.join(mixed)}."] * bool(mixed))


def as_text(marks: list[Mark]) -> bytes:
    lines = [*(line(mark, whole=True) for mark in marks), total(marks)]
    return "".join(f"{it}\n" for it in lines).encode()


def as_json(marks: list[Mark]) -> bytes:
    return json.dumps([mark._asdict() for mark in marks], indent=2).encode() + b"\n"


def as_csv(marks: list[Mark]) -> bytes:
    table = csv.writer(text := io.StringIO())
    table.writerow(Mark._fields)
    for mark in marks:
        table.writerow(_FORMULA.sub(r"\1'", it) if isinstance(it, str) else it for it in mark)
    # Excel takes a file for UTF-8 only if it starts with a byte-order mark.
    return text.getvalue().encode("utf-8-sig")


FORMS = {"text": as_text, "json": as_json, "csv": as_csv}
