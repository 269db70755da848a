"""Find the Python in what a reader pastes. Every line keeps its number."""

import ast
import re
import textwrap
from contextlib import suppress
from keyword import iskeyword

from ...decoding import UNKNOWN

FILENAME = "<your code>"
CELL = "# %% notebook cell "  # with its number, before each cell of a notebook

_FENCE = re.compile(r"^[ \t]*(```|~~~)[`~]*[ \t]*(\S*).*\n((?s:.*?))(?:\1.*|\Z)", re.MULTILINE)
_DEFINES = re.compile(r"^\s*(def|class)\s|\blambda\b", re.MULTILINE)
_STARTS_CODE = re.compile(r"(def|class|import|return)\b|from \S+ import\b|(for|while|if)\b.*:|@")
_STATEMENT = re.compile(r"[\w.]+[(\[]|\w+(, *\w+)* *[-+*/]?=")
_LONG_STRING = re.compile(r"""('{3}|"{3}).*?\1""", re.DOTALL)
_PROSE = re.compile(
    r"""('{3}|"{3})(?s:.*?)(?:\1|\Z)|/\*(?s:.*?)\*/|(?:#(?!include)|//).*"""
    r"""|(['"])(?:\\.|.)*?(?:\2|$)""",
    re.MULTILINE,
)
# Tried in order, and only on text that Python has already refused.
_LANGUAGES = {
    "C++": r"#include|\bpublic:|\bstd::|\bvector<",
    "C#": r"\bpublic\s+(static\s+)?bool\b",
    "Java": r"\bboolean\s+\w+\s*\(|\bpublic\s+class\b",
    "C or C++": r"\b(bool|int)\s+\w+\s*\(\s*int\b",
    "Rust": r"\bfn\s+\w+\s*\(|\bimpl\s+\w+",
    "Swift": r"\bfunc\s+\w+\s*\(.*\)\s*->",
    "Go": r"\bfunc\s+\w+\s*\(",
    "Kotlin": r"\bfun\s+\w+\s*\(",
    "PHP": r"\bfunction\s+\w+\s*\(\s*\$",
    "TypeScript": r"\(\s*\w+\s*:\s*number\b",
    "JavaScript": r"\bfunction\s*\w*\s*\(|\b(const|let|var)\s+\w+\s*=",
    "Ruby": r"(?ms)^\s*def\s[^:\n]+$.*^\s*end\s*$",
}


class OtherLanguageError(Exception):
    """Its text is the language's name."""


def parse(source: str) -> tuple[ast.Module, list[SyntaxError]]:
    """The code, and the errors in the lines around it that had to be left out."""
    source = re.sub(r"\r\n?", "\n", source)
    with suppress(SyntaxError, ValueError):
        return ast.parse(source, FILENAME), []
    code = _unfenced(plain(source))
    lines: list[str] = code.split("\n")
    skipped: list[SyntaxError] = []
    while True:
        try:
            return _indented("\n".join(lines)), skipped
        except SyntaxError as error:
            at = min(error.lineno or 1, len(lines)) - 1
            gap = _no_part_of_the_solution(lines, at)
            rest = ["" if i in gap else line for i, line in enumerate(lines)]
            if rest == lines or not _DEFINES.search("\n".join(rest)):
                _refuse_other_languages(code)
                raise
            # Python blames the indent that follows a line of prose, and not the prose.
            error.lineno = min(error.lineno or 1, gap.stop)
            lines = rest
            skipped.append(error)


def parse_cells(source: str) -> tuple[ast.Module, list[tuple[SyntaxError, str]]]:
    """Of a notebook. A cell that Python refuses costs only itself, and is given with its error."""
    body, refused, before = list[ast.stmt](), [], 0
    for cell in re.split(f"(?m)^(?={CELL})", source):
        try:
            tree = ast.parse("\n" * before + plain(cell), FILENAME)
            compile(tree, FILENAME, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
            body += tree.body
        except SyntaxError as error:
            refused.append((error, cell))
        before += cell.count("\n")
    return ast.Module(body, []), refused


def has_unknown_bytes(line: str) -> bool:
    """Outside its strings and its comment."""
    return bool(re.search(UNKNOWN, _PROSE.sub("", line)))


def old_print(line: str) -> str | None:
    """If `line` has Python 2's print statement, the same call in Python 3."""
    found = re.search(r"(?:^|[:;])\s*print\b\s*([^\s(=].*)", line)
    return f"print({found[1].rstrip(', ')[:80]})" if found else None


def _refuse_other_languages(code: str) -> None:
    bare = _PROSE.sub("", code)
    language = next((name for name, sign in _LANGUAGES.items() if re.search(sign, bare)), None)
    if language and not re.search(r"(?m)^\s*def \w+\(.*\).*:\s*$", bare):
        raise OtherLanguageError(language) from None


def plain(text: str) -> str:
    """Without the invisible characters and odd spaces that web pages add."""
    text = re.sub("[\u200b-\u200f\u2060\ufeff]", "", text)
    return re.sub("[\xa0\u2000-\u200a\u202f\u3000]", " ", text)


def _unfenced(text: str) -> str:
    """Of a note, its Python fences, or else those that look like code. Other text is left whole."""
    masked = _LONG_STRING.sub(lambda string: re.sub("[`~]", " ", string[0]), text)
    fences = list(_FENCE.finditer(masked))
    python = [fence for fence in fences if fence[2].lower().startswith("py")]
    untitled = [fence for fence in fences if not fence[2]]
    usable = [f for f in python or untitled if _DEFINES.search(f[3]) or (f[2] and _parses(f[3]))]
    code = ""
    for fence in usable or python or [f for f in fences if f[2]][:1] or fences[:1]:
        code += "\n" * (text.count("\n", 0, fence.start(3)) - code.count("\n"))
        code += textwrap.dedent(text[fence.start(3) : fence.end(3)])
    return code if fences else text


def _indented(source: str) -> ast.Module:
    def attempt(text: str) -> ast.Module:
        # A comment at the margin must not hold back the code's own indent.
        return ast.parse(textwrap.dedent(re.sub(r"(?m)^#.*", "", text)), FILENAME)

    try:
        return attempt(source.expandtabs(4))
    except IndentationError:
        return attempt(source.expandtabs(8))


def _parses(source: str) -> ast.Module | None:
    try:
        return _indented(source)
    except SyntaxError:
        return None


def _no_part_of_the_solution(lines: list[str], at: int) -> range:
    """The lines to leave out for an error in line `at`, or none if it may be a typo."""
    margin = [i for i, line in enumerate(lines) if re.match(r"[^\s#]", line)]
    start = max((i for i in margin if i <= at), default=at)
    end = min((i for i in margin if i > at), default=len(lines))
    line, below = lines[start], "\n".join(lines[start + 1 : end]).strip("\n")
    if re.match(r"if\s+__name__\s*==", line):
        return range(start, end)
    if line.startswith("//") and start == at:
        return range(start, start + 1)
    if start == at and start in margin and not below.strip() and _reads_as_prose(line):
        return range(start, start + 1)
    if start not in margin or old_print(line) or _STARTS_CODE.match(line):
        return range(0)
    if below.strip():  # only whole code may be indented under prose, as Markdown has it
        return range(start, start + bool(re.match(r"\s+(class |def \w+\((?!self))", below)))
    # Above a definition, what looks like a statement may be needed there.
    needed = _STATEMENT.match(line) and _DEFINES.search("\n".join(lines[start:]))
    return range(start, start + (not needed))


def _reads_as_prose(line: str) -> bool:
    """In Python, two names never stand side by side. In a sentence, words do."""
    bare = _PROSE.sub("", line)
    pairs = re.findall(r"\b([A-Za-z]{2,}) (?=([A-Za-z]{2,})\b)", bare)
    plain = any(not iskeyword(a) and not iskeyword(b) and a != "print" for a, b in pairs)
    return not _DEFINES.search(line) and (plain or bool(re.search("[\u4e00-\u9fff]{2}", bare)))
