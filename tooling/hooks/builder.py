"""Give each empty `<select>` of the embed builder the values of the attribute that it names."""

import re

from mkdocs_divisor_game.attributes import CHOICES


def on_page_content(html: str, **_: object) -> str:
    def filled(select: re.Match[str]) -> str:
        return select[0] + "".join(f"<option>{value}</option>" for value in CHOICES[select[1]])

    return re.sub(r'<select name="(\w+)">', filled, html)
