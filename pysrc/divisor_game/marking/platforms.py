"""The names that course platforms give to what a student has handed in."""

import re
from os.path import commonprefix
from typing import NamedTuple

# Ana Li_1234_assignsubmission_file, as a folder or before a file's own name
MOODLE = re.compile(r"(?P<key>(?P<name>.+?)(_\d+)?)_assignsubmission_[a-z]+_?")
# Test_1_ana_attempt_2026-01-31-09-30-00_solution.py, and a .txt that ends at the time
_BLACKBOARD = re.compile(r"(?P<key>(?P<name>.+))_attempt_\d{4}(-\d\d){5}_?")
# liana_LATE_123_45678_solution.py, liana_123_text.html, and anon_x7Kp2_45678_solution.py
_CANVAS = re.compile(
    r"(LATE_)?(?P<key>(?P<name>anon_[A-Za-z0-9]+)|(?P<named>.+?)(_LATE|_late)?_\d+)"
    r"_(\d{3,}_|(?=(text|link)\.html$))"
)
_GRADESCOPE = re.compile(r"(?P<key>(?P<name>submission_\d+))$")
METADATA = "submission_metadata.yml"  # Gradescope's, beside its folders


class Owner(NamedTuple):
    key: str  # two students may have one name
    name: str
    own_name: str  # of the file, as the student called it


def owners(files: list[str], folders: list[str], metadata: str = "") -> dict[str, Owner]:
    """For each of a folder's names that says whose it is."""
    canvas = _matching(_CANVAS, files)
    # Names such as lab_3_1001_ana.py look alike, and would all be one student's.
    found = canvas if len({it.key for it in canvas.values()}) > 1 else {}
    blackboard = _matching(_BLACKBOARD, files + folders)
    assignment = commonprefix([it.key for it in blackboard.values()]).rfind("_") + 1  # noqa: RUF071
    found |= {name: it._replace(name=it.key[assignment:]) for name, it in blackboard.items()}
    found |= _matching(MOODLE, files + folders)
    names = submitters(metadata)
    gradescope = _matching(_GRADESCOPE, folders)
    return found | {key: it._replace(name=names.get(key) or key) for key, it in gradescope.items()}


def submitters(metadata: str) -> dict[str, str]:
    """Gradescope's names by their folders. Without them, a folder's own name stands."""
    if not metadata:
        return {}
    import yaml  # type: ignore[import-untyped]

    try:
        listed = yaml.load(metadata, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        return {
            folder: ", ".join(it[":name"] for it in about[":submitters"])
            for folder, about in listed.items()
        }
    except (yaml.YAMLError, LookupError, TypeError, AttributeError):
        return {}


def _matching(pattern: re.Pattern[str], names: list[str]) -> dict[str, Owner]:
    matches = filter(None, map(pattern.match, names))
    return {
        it.string: Owner(it["key"], it["name"] or it["named"], it.string[it.end() :])
        for it in matches
    }
