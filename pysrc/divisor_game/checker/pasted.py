"""Find the Python in what a reader pastes. Every line keeps its number."""

import ast
import keyword
import re
import textwrap
from contextlib import suppress

FILENAME = "<your code>"

_FENCE = re.compile(r"^[ \t]*(```|~~~)[`~]*[ \t]*(\S*).*\n((?s:.*?))(?:\1.*|\Z)", re.MULTILINE)
_DEFINES = re.compile(r"^\s*(def|class)\s|\blambda\b", re.MULTILINE)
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


def parse(source: str) -> tuple[ast.Module, SyntaxError | None]:
    """The code, and the error in the scratch lines after it, if they had to be left out."""
    source = re.sub(r"\r\n?", "\n", source)
    with suppress(SyntaxError, ValueError):
        return ast.parse(source, FILENAME), None
    code = _unfenced(plain(source))
    try:
        return _indented(code), None
    except SyntaxError as error:
        if tree := _before_scratch(code, error):
            return tree, error
        bare = _PROSE.sub("", code)
        language = next((name for name, sign in _LANGUAGES.items() if re.search(sign, bare)), None)
        if language and not re.search(r"(?m)^\s*def \w+\(.*\).*:\s*$", bare):
            raise OtherLanguageError(language) from None
        raise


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


def _before_scratch(source: str, error: SyntaxError) -> ast.Module | None:
    """The code above `error`, if all from there on stands at the margin and defines nothing."""
    lines, at = source.split("\n"), (error.lineno or 1) - 1
    code, rest = "\n".join(lines[:at]), "\n".join(lines[at:])
    first_word = re.split(r"\W", rest)[0]
    misplaced = keyword.iskeyword(first_word) or re.match(r"print\s+[^\s(]", rest)
    if misplaced or re.search(r"(?m)^[ \t]+\S", rest) or _DEFINES.search(rest):
        return None
    return _parses(code) if _DEFINES.search(code) else None
