"""Draw the site's figures from the solver. In Markdown: `<!-- figure: tree 4 | Caption -->`."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from html import escape
from itertools import count
from math import log10
from pathlib import Path
from textwrap import wrap

from mkdocs.structure.pages import Page

from divisor_game import alice_wins, game_length, grundy, legal_moves
from divisor_game.checker.counting.steps import steps_of_example
from divisor_game.solutions import SOLUTIONS
from divisor_game.words import worded

Drawing = tuple[float, float, list[str]]  # width, height, shapes

# Each class becomes attributes, so that a figure needs no style sheet when it is copied or saved.
# The site's content.css knows these colours, and changes them on a dark page.
PAPER, SLATE, CHALK, SPARE = "#fffdf8", "#183a31", "#f7f4e8", "#ffe27a"
OWN = "currentColor"
LOOKS: dict[str, dict[str, object]] = {
    "text": {"fill": OWN, "stroke": "none"},
    "start": {"text-anchor": "start"},
    "note": {"font-size": 12, "font-weight": 400},
    "alice": {"color": "#a8420c"},
    "bob": {"color": "#145ea3"},
    "line": {"color": "#525e59", "fill": "none", "stroke": OWN},
    "bold": {"color": "#17614d", "stroke-width": 3.5},
    "faint": {"color": "#dcd8ca"},
    "token": {"fill": PAPER, "stroke": OWN, "stroke-width": 2},
    "wins": {"fill": OWN},
    "on-wins": {"fill": PAPER},
    "bar": {"color": "#17614d", "fill": OWN},
    "slate": {"color": SLATE, "fill": OWN},
    "chalk": {"color": CHALK, "fill": CHALK},
    "link": {"color": CHALK, "opacity": 0.42, "stroke-width": 3},
    "spare": {"fill": SPARE},
    "missing": {"fill": "none", "stroke": SPARE, "stroke-dasharray": 2.1, "stroke-linecap": "butt"},
    "piece": {"opacity": 0.15},
    "taken": {"fill": "#ffb46e"},
    "on-taken": {"fill": SLATE},
    "dots": {"stroke": OWN, "stroke-width": 2},
    "strokes": {"stroke": OWN, "stroke-width": 0.8},
    "figure": {
        "xmlns": "http://www.w3.org/2000/svg",
        "color": "#1c2925",
        "font-family": "-apple-system, Segoe UI, Roboto, Arial, sans-serif",
        "font-size": 14,
        "font-weight": 600,
        "text-anchor": "middle",
        "stroke-linecap": "round",
        "stroke-linejoin": "round",
    },
}


def text(x: float, y: float, words: object, look: str = "") -> str:
    return f'<text class="text {look}" x="{x:.1f}" y="{y:.1f}">{escape(str(words))}</text>'


def line(points: str, look: str = "") -> str:
    return f'<path class="line {look}" d="{points}"/>'


def token(x: float, y: float, n: int, alices: bool) -> str:
    """A circle if it is Alice's turn and a diamond if Bob's, filled if that player wins."""
    look = f"{'alice' if alices else 'bob'} {'wins' * alice_wins(n)}"
    number = text(0, 5, n, "on-wins" * alice_wins(n))
    shape = '<circle r="16"/>' if alices else '<path d="M0-20 20 0 0 20-20 0z"/>'
    return f'<g class="token {look}" transform="translate({x} {y})">{shape}{number}</g>'


def tree(start: int) -> Drawing:
    """Every way that the game from `start` can go."""
    column, row = 64, 64
    edges, tokens, depths = [], [], []

    def draw(n: int, depth: int, leaves: Iterator[int]) -> float:
        below = {x: draw(n - x, depth + 1, leaves) for x in legal_moves(n)}
        here = sum(below.values()) / len(below) if below else (next(leaves) + 0.5) * column
        y = 24 + depth * row
        for x, there in below.items():
            edges.append(
                line(f"M{here} {y}L{there} {y + row}", "" if alice_wins(n - x) else "bold")
            )
            side = -15 if there < here else 15
            edges.append(text((here + there) / 2 + side, y + row / 2 + 2, f"−{x}", "note"))
        tokens.append(token(here, y, n, depth % 2 == 0))
        depths.append(depth)
        return here

    leaves = count()
    draw(start, 0, leaves)
    return next(leaves) * column, 48 + max(depths) * row, edges + tokens


def branches(start: int) -> str:
    """The tree in words, for a screen reader."""

    def told(n: int) -> str:
        return f"{n}, which {'wins' if alice_wins(n) else 'loses'}"

    def from_here(n: int) -> str:
        moves = "; ".join(f"taking {x} leaves {told(n - x)}" for x in legal_moves(n))
        return f"From {told(n)}: {moves or 'there is no move'}."

    return " ".join(map(from_here, range(start, 0, -1)))


def counter(x: float, y: float, look: str = "", radius: int = 8) -> str:
    return f'<circle class="{look}" cx="{x}" cy="{y}" r="{radius}"/>'


def slated(width: float, height: float, shapes: list[str]) -> Drawing:
    """Counters are drawn as on the widget's board."""
    slate = f'<rect class="slate" width="{width}" height="{height}" rx="10"/>'
    return width, height, [slate, '<g class="chalk">', *shapes, "</g>"]


def pairs(*numbers: int) -> Drawing:
    """Each number as counters in pairs."""
    shapes, left = [], 28
    for n in numbers:
        columns = [left + i * 26 for i in range((n + 1) // 2)]
        for x in columns[: n // 2]:
            shapes += [line(f"M{x} 26v26", "link"), counter(x, 26), counter(x, 52)]
        if n % 2:
            shapes += [counter(columns[-1], 26, "spare"), counter(columns[-1], 52, "missing")]
        shapes.append(text((left + columns[-1]) / 2, 84, n))
        left = columns[-1] + 58
    return slated(left - 30, 98, shapes)


def pieces(n: int) -> Drawing:
    """Each way to split `n` counters into equal pieces, with the one that Alice would take."""
    shapes, width = [], 32 * n + 28
    sizes = [*legal_moves(n), n]
    for row, x in enumerate(sizes):
        y, step = 18 + row * 42, 26 * x + 6
        for i in range(n // x):
            left, taken = 16 + i * step, i == 0 and x < n
            box = f'x="{left}" y="{y}" width="{26 * x}" height="26" rx="13"'
            shapes.append(f'<rect class="{"taken" if taken else "piece"}" {box}/>')
            shapes += [counter(left + 13 + 26 * j, y + 13, "on-taken" * taken) for j in range(x)]
        shapes.append(text(width, y + 18, f"take {x}" if x < n else "not a move", "start"))
    return slated(width + 96, 20 + 42 * len(sizes), shapes)


def cycle() -> Drawing:
    """The proof in one picture."""
    shapes = [
        '<g class="token alice wins"><circle cx="52" cy="76" r="44"/>',
        text(52, 74, "even", "on-wins") + text(52, 92, "wins", "on-wins note") + "</g>",
        '<g class="token bob"><path d="M268 26l50 50-50 50-50-50z"/>',
        text(268, 74, "odd") + text(268, 92, "loses", "note") + "</g>",
        line("M96 48Q160 10 232 50m-13-1 13 1-6-11", "bold"),
        text(162, 18, "subtract 1"),
        line("M232 102Q160 142 96 104m6 11-6-11 13 0"),
        text(162, 146, "every move"),
    ]
    return 324, 154, shapes


def remoteness(last: int) -> Drawing:
    top = -(-max(map(game_length, range(1, last + 1))) // 10) * 10

    def x(n: int) -> float:
        return 28 + 330 * n / last

    def y(moves: int) -> float:
        return 190 - 180 * moves / top

    shapes = [
        line(f"M28 {y(r)}H358", "faint") + text(12, y(r) + 4, r, "note")
        for r in range(0, top + 1, 10)
    ]
    shapes += [text(x(n), 208, f"{n:,}", "note") for n in range(0, last + 1, last // 4)]
    for first, look, mark in ((1, "bob strokes", "v-2.4"), (2, "alice dots", "h.01")):
        marks = (f"M{x(n):.1f} {y(game_length(n)):.1f}{mark}" for n in range(first, last + 1, 2))
        shapes.append(f'<path class="{look}" d="{"".join(marks)}"/>')
    return 376, 214, shapes


def ruler(last: int) -> Drawing:
    """Grundy values, as stacks of counters."""
    shapes, floor = [], 16 * max(map(grundy, range(1, last + 1))) + 18
    for n in range(1, last + 1):
        x = n * 21 + 2
        shapes += [counter(x, floor - 10 - 16 * level, radius=7) for level in range(grundy(n))]
        shapes.append(text(x, floor + 16, n, "note"))
    return slated(last * 21 + 25, floor + 28, [line(f"M12 {floor}h{last * 21}", "link"), *shapes])


def work(n: int) -> Drawing:
    """Steps taken by each reference solution, on a logarithmic scale."""
    shapes = []
    for row, name in enumerate(SOLUTIONS):
        steps = steps_of_example(name, n)
        y, width = 14 + row * 40, 4 + 38 * log10(steps)
        shapes.append(
            text(0, y, worded(SOLUTIONS[name]), "start")
            + text(width + 6, y + 16, f"{steps:,}", "start note")
        )
        shapes.append(f'<rect class="bar" y="{y + 6}" width="{width:.0f}" height="12" rx="3"/>')
    return 330, len(SOLUTIONS) * 40, shapes


FIGURES: dict[str, Callable[..., Drawing]] = {
    figure.__name__: figure for figure in (tree, pairs, pieces, cycle, remoteness, ruler, work)
}


def _attributes(classes: re.Match[str]) -> str:
    merged = {name: it for look in classes[1].split() for name, it in LOOKS[look].items()}
    return " ".join(f'{name}="{value}"' for name, value in merged.items())


def _svg(drawing: Drawing, caption: str) -> str:
    width, height = drawing[0] + 12, drawing[1] + 12
    size = f'viewBox="-6 -6 {width} {height}" width="{width * 1.3:.0f}" height="{height * 1.3:.0f}"'
    opening = f'<svg class="figure" {size} role="img" aria-label="{escape(caption)}">'
    paper = f'<rect x="-6" y="-6" width="{width}" height="{height}" fill="{PAPER}"/>'
    return re.sub('class="(.*?)"', _attributes, "".join([opening, paper, *drawing[2], "</svg>"]))


def _captioned(drawing: Drawing, caption: str) -> Drawing:
    width, height, shapes = drawing
    wide = max(width, 320)
    lines = wrap(caption, int(wide / 6.2))
    words = [text(wide / 2, height + 22 + 16 * i, it, "note") for i, it in enumerate(lines)]
    centred = [f'<g transform="translate({(wide - width) / 2})">', *shapes, "</g>"]
    return wide, height + 14 + 16 * len(lines), centred + words


def _figure(folder: Path, match: re.Match[str]) -> str:
    """The figure for the page. It is also written beside the page, with its caption in it."""
    name, *numbers = match[1].split()
    drawing, caption = FIGURES[name](*map(int, numbers)), " ".join(match[2].split())
    told = f"{caption} {branches(int(numbers[0]))}" if name == "tree" else caption
    file = f"{'-'.join([name, *numbers])}.svg"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / file).write_text(_svg(_captioned(drawing, caption), told), "utf-8")
    called = escape(f"Save figure: {caption.split('. ')[0]}")
    save = f'<a href="{file}" download aria-label="{called}">Save&nbsp;figure</a>'
    below = f'<figcaption><span aria-hidden="true">{escape(caption)}</span> {save}</figcaption>'
    return f'<figure class="drawn">{_svg(drawing, told)}{below}</figure>'


def on_page_content(html: str, *, page: Page, **_: object) -> str:
    figure = partial(_figure, Path(page.file.abs_dest_path).parent)
    return re.sub(r"<!-- figure: ([\w ]+)\|(.*?)-->", figure, html, flags=re.DOTALL)
