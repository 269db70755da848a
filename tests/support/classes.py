"""Random classes, as each course platform and each teacher lays them out."""

from tests.support.homework import RIGHT, WRONG, notebook, zipped

NAMES = ["ana", "bo-wu", "jose\u0301", "李四", "Test Lee", "o'neil", "src", "docs", "test_di"]
_TEST = "import pytest\nfrom sol import solve\ndef test_two(): assert solve(2)"
# What one student hands in, and whether that is a right solution.
_WORK = [
    ({"sol.py": RIGHT}, True),
    ({"sol.py": RIGHT, "report.pdf": "", "test_sol.py": _TEST, "README.md": ""}, True),
    ({"sol.py": f"import utils\n{RIGHT}", "utils.py": "def odd(n): return n % 2"}, True),
    ({"work.ipynb": notebook(RIGHT)}, True),
    ({"work.zip": zipped({"my/sol.py": RIGHT})}, True),
    ({"test_divisor.py": WRONG}, False),
    ({"sol.py": f"import utils\n{WRONG}", "utils.py": RIGHT.replace("solve", "even")}, False),
    ({"sol.py": RIGHT, "old.py": WRONG}, False),
    ({"report.pdf": ""}, False),
    ({"test_sol.py": _TEST}, False),
    ({"work.zip": zipped({"photo.jpg": ""})}, False),
]

# Each gives the path of a student's file, from their number, their name and its own name.
LAYOUTS = {
    "a folder each": lambda i, name, file: f"{name}/{file}",
    "a folder in a folder each": lambda i, name, file: f"{name}/homework/{file}",
    "sections": lambda i, name, file: f"section {i % 2}/{name}/{file}",
    "Moodle": lambda i, name, file: f"{name}_{i + 11}_assignsubmission_file/{file}",
    "Moodle, flat": lambda i, name, file: f"{name}_{i + 11}_assignsubmission_file_{file}",
    "Canvas": lambda i, name, file: f"{name}{'_LATE' * (i % 2)}_{i + 11}_{9000 + len(file)}_{file}",
    "Blackboard": lambda i, name, file: f"Test_1_{name}_attempt_2026-01-31-09-30-0{i}_{file}",
    "Gradescope": lambda i, name, file: f"submission_{i + 700}/{file}",
}


def a_class(layout, random):
    """Its files, and for each student whether they are right."""
    names = random.sample(NAMES, random.randint(4, 7))
    if layout.startswith("Moodle"):
        names[0] = ". Li"
    files, students, metadata = {}, {}, ""
    for i, name in enumerate(names):
        work, students[name] = random.choice(_WORK) if i > 1 else _WORK[i]
        files |= {LAYOUTS[layout](i, name, file): content for file, content in work.items()}
        metadata += f'submission_{i + 700}:\n  :submitters:\n  - :name: "{name}"\n'
        if layout == "Blackboard":
            files[LAYOUTS[layout](i, name, "")[:-1] + ".txt"] = f"Name: {name}"
    notes = ["README.md", "roster.csv", *["section 0/README.md"] * (layout == "sections")]
    files |= dict.fromkeys(random.sample(notes, random.randint(0, len(notes))), "")
    return files | (
        {"submission_metadata.yml": metadata} if layout == "Gradescope" else {}
    ), students
