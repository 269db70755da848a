MARKUP = "<img src=x onerror=heard.error.push(1)>"

# Each view, and something that it draws once Python has answered.
VIEWS = {
    "watch": ".option",
    "verdict": ".winner",
    "table": "button.cell",
    "play": ".option",
    "code": ".cm-content",
    "lab": ".lab:has(.lost) .outcome",
    "trace": ".traced[aria-busy=false]",
}
# A trace needs a solution of its own for other rules. test_trace.py gives it one.
FOR_ANY_RULES = {view: sign for view, sign in VIEWS.items() if view != "trace"}
