"""Print every key of the catalogue, for a translator: `python -m tooling.sentences`."""

import ast
import json
import re
from collections.abc import Iterator

from divisor_game.problems import on_leetcode

from .runtime import ROOT, SOURCES


def sentences() -> Iterator[str]:
    yield from (it.statement["sentence"] for it in on_leetcode().values())
    yield from re.findall('<p lang="en">(.*)</p>', (ROOT / "widget/embed.html").read_text("utf-8"))
    yield from re.findall(
        r'LINK_WORDS.* \?\? "(.*)"', (ROOT / "widget/src/embed.ts").read_text("utf-8")
    )
    for path in (*SOURCES.rglob("*.py"), ROOT / "tooling/hooks/builder.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:  # `tell` is `say` or `say_later` with its values already given
                case ast.Call(func, [*_, ast.Constant(str(sentence))]):
                    if re.fullmatch(r"say|say_later|tell|(self\.)?refusal", ast.unparse(func)):
                        yield sentence
    for path in (ROOT / "widget/src").rglob("*.ts"):
        yield from re.findall(r'\bsay\(\s*"(.*?)"', path.read_text("utf-8"))


if __name__ == "__main__":
    print(json.dumps({key: key for key in sorted(sentences())}, ensure_ascii=False, indent=2))
