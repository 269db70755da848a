"""Name Material's search dialog, which a screen reader would otherwise find unnamed."""


def on_post_page(output: str, **_: object) -> str:
    return output.replace('role="dialog"', 'role="dialog" aria-label="Search"', 1)
