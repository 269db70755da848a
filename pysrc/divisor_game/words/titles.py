"""What the named rules and the reference solutions are called."""

from ..games import rules_for
from . import listed, say


def rules(name: str) -> tuple[str, str]:
    """The title of these rules, and a sentence that states them."""
    by_divisors = {
        "classic": (say("Classic"), say("Classic: Take a divisor smaller than the number.")),
        "misere": (
            say("Misère"),
            say("Misère: Take a divisor smaller than the number. Whoever cannot move wins."),
        ),
        "no-ones": (
            say("No ones"),
            say("No ones: Take a divisor, but not 1 or the number itself."),
        ),
        "take-all": (
            say("Take all"),
            say("Take all: Take any divisor, even the number itself. Whoever reaches 0 loses."),
        ),
        "primes": (say("Primes"), say("Primes: Take a prime divisor smaller than the number.")),
        "own": (say("Your rules"), say("Your rules.")),
    }
    if name in by_divisors:
        return by_divisors[name]
    given = rules_for(name)
    if given.amounts:
        title = say("Take {amounts}", amounts=listed(given.amounts))
        moves = say("A move takes {amounts}.", amounts=listed(given.amounts))
    else:
        title, moves = say("Squares"), say("A move takes a square: 1, 4, 9 and so on.")
    title = say("{title}, misère", title=title) if given.misere else title
    return title, f"{moves} {_ending(given.misere)}"


def _ending(misere: bool) -> str:
    return say("Whoever cannot move wins.") if misere else say("Whoever cannot move loses.")


def rules_in_full(name: str, misere: bool) -> str:
    """With who wins at the end, where the statement does not already say."""
    unsaid = name in ("classic", "no-ones", "primes", "own")
    return rules(name)[1] + (f" {_ending(misere)}" if unsaid else "")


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
