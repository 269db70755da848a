"""What the named rules and the reference solutions are called."""

from . import say


def rules(name: str) -> tuple[str, str]:
    """The title of these rules, and a sentence that states them."""
    return {
        "classic": (say("Classic"), say("Classic: Whoever cannot move loses.")),
        "misere": (say("Misère"), say("Misère: Whoever cannot move wins.")),
        "no-ones": (say("No ones"), say("No ones: Subtracting 1 is forbidden.")),
        "take-all": (
            say("Take all"),
            say("Take all: x = N is allowed, and whoever reaches 0 loses."),
        ),
        "primes": (say("Primes"), say("Primes: The divisor must be prime.")),
        "own": (say("Your rules"), say("Your rules.")),
    }[name]


def rules_in_full(name: str, misere: bool) -> str:
    """With who wins at the end, where the statement does not already say."""
    ending = say("Whoever cannot move wins.") if misere else say("Whoever cannot move loses.")
    return rules(name)[1] + ("" if name in ("classic", "misere", "take-all") else f" {ending}")


def rule_change(name: str) -> str:
    return "" if name == "classic" else rules(name)[1]


def solution(name: str) -> str:
    return {
        "own": say("My own solution"),
        "recursion": say("Recursion"),
        "memoised": say("Memoised recursion"),
        "table": say("Bottom-up table"),
        "sieve": say("Sieve"),
        "parity": say("Parity test"),
    }[name]
