"""Tell whose work is whose, so that every student gets a row.

Names from a course platform say whose work each file is. Otherwise, each folder, zip and solution
in the class's folder is one student. A folder with more folders in it is a section, unless it
plainly holds one student's work, and its contents are students in the same way.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from .entries import Entry, File, Folder, Mark, files_in, is_zip
from .platforms import METADATA, Owner, owners, submitters
from .roles import Solution, rows_of

# Beside the students' own files, a teacher keeps such notes and lists.
_NOTES = re.compile(r"^[^.]*$|\.(md|rst|txt|csv|tsv|xlsx?|ods|json|ya?ml)$", re.IGNORECASE)
_MISSING = "This student handed in no solution: no .py file or notebook, apart from tests."


class Student(NamedTuple):
    name: str | None  # nobody's, for a teacher's notes
    place: str  # for a row of their own
    entries: list[Entry]


@dataclass
class Roll:
    functions: list[str]  # the names that the problem's solution may have

    def rows(self, named: list[Entry]) -> list[Solution | Mark]:
        """A row for each file, and an error for each student whose files hold no solution."""
        students = list(self._students(self._class_in(named)))
        names = Counter(it.name for it in students)
        found: list[Solution | Mark] = []
        for name, place, entries in students:
            student = f"{name} ({place})" if name and names[name] > 1 else name
            rows = rows_of(list(files_in(entries)), self.functions)
            if name and not any(map(_is_work, rows)):
                rows = [
                    Mark(place, "error", None, _MISSING),
                    *(it for it in rows if it.file != place),
                ]
            found += [it._replace(student=student) for it in rows]
        return found

    def _class_in(self, named: list[Entry]) -> Folder:
        """Each of several paths may be a student's. A zip often has a folder around it all."""
        first = named[0]
        if len(named) > 1 or not isinstance(first, Folder) or not self._count([first]):
            return Folder("", "", named)
        while len(inner := _folders(first)) == 1 and ".zip" in inner[0].file.lower():
            loose = [it for it in first.entries if it is not inner[0]]
            if self._count(loose) or self._count([inner[0]]) < 2:
                break
            first = first._replace(entries=[*loose, *inner[0].entries])
        return first

    def _students(self, folder: Folder) -> Iterator[Student]:
        named, students = _owners(folder), dict[object, Student]()
        loose = [it for it in folder.entries if isinstance(it, File) and it.name not in named]
        has_loose_work = any(self._count([it]) for it in loose)
        for entry in folder.entries:
            if owner := named.get(entry.name):
                student = students.setdefault(owner.key, Student(owner.name, entry.file, []))
                student.entries.append(entry._replace(name=owner.own_name))
            elif isinstance(entry, File):
                is_note = (
                    bool(entry.mark)
                    and not self._count([entry])
                    and bool(_NOTES.search(entry.name) or not has_loose_work)
                )
                stem = re.sub(r"(\.py)?\.\w+$", "", entry.name)
                # One student's ana.py and ana.pdf lie side by side.
                key = (entry.file if is_note else entry.file.removesuffix(entry.name), stem)
                student = Student(None if is_note else stem, entry.file, [])
                students.setdefault(key, student).entries.append(entry)
            elif self._is_section(entry):
                students |= {(entry.file, i): it for i, it in enumerate(self._students(entry))}
            else:
                name = entry.name[:-4] if is_zip(entry.name) else entry.name
                students[len(students), entry.file] = Student(name, entry.file, [entry])
        yield from students.values()
        for missing, name in submitters(_metadata(folder)).items():
            if missing not in named:
                yield Student(name, f"{folder.file}/{missing}", [])

    def _is_section(self, folder: Folder) -> bool:
        """In doubt it is one, since a false alarm can be seen and a missing student cannot."""
        inner = _folders(folder)
        if _owners(folder):
            return True
        if not inner:
            return False
        rows = rows_of(list(files_in([folder])), self.functions)
        work = {it.file for it in rows if _is_work(it)}
        direct = work & {it.file for it in folder.entries}
        if direct:
            return len(work) > 1
        return len(inner) > 1 or self._is_section(inner[0])

    def _count(self, entries: list[Entry]) -> int:
        return sum(map(_is_work, rows_of(list(files_in(entries)), self.functions)))


def _is_work(row: Solution | Mark) -> bool:
    return isinstance(row, Solution) or row.status != "skipped"


def _folders(folder: Folder) -> list[Folder]:
    return [it for it in folder.entries if isinstance(it, Folder)]


def _metadata(folder: Folder) -> str:
    files = (it for it in folder.entries if isinstance(it, File))
    return next((it.source for it in files if it.name == METADATA), "")


def _owners(folder: Folder) -> dict[str, Owner]:
    folders = [it.name for it in _folders(folder) if not is_zip(it.name)]
    files = [it.name for it in folder.entries if it.name not in folders]
    return owners(files, folders, _metadata(folder))
