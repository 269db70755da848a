"""What we add to Material's header."""

from importlib.resources import files

from mkdocs_divisor_game.attributes import LANGUAGES

_OPTIONS = "".join(
    f'<option value="{it}" lang="{it}">{name}</option>' for it, name in LANGUAGES.items()
)
_SIGN = (files("material") / "templates/.icons/material/translate.svg").read_text("utf-8")
_MENU = f"""<language-menu><span aria-hidden="true">{_SIGN}</span>
<select aria-label="Language of the games" title="It changes the games, not the articles">
<optgroup label="Games only. Articles stay in English.">{_OPTIONS}</optgroup>
</select></language-menu>"""
_PALETTE = '<form class="md-header__option"'


def on_post_page(output: str, **_: object) -> str:
    """A screen reader would find the search dialog unnamed."""
    output = output.replace('role="dialog"', 'role="dialog" aria-label="Search"', 1)
    return output.replace(_PALETTE, _MENU + _PALETTE, 1)
