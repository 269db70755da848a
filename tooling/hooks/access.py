"""Give names to the parts of Material's markup that a screen reader finds unnamed."""

import re


def on_post_page(output: str, **_: object) -> str:
    output = output.replace('role="dialog"', 'role="dialog" aria-label="Search"', 1)
    # Nested lists of links are not landmarks of their own, and several would share one name.
    return re.sub(r'<nav class="md-nav( md-nav--secondary)?"', r'\g<0> role="group"', output)
