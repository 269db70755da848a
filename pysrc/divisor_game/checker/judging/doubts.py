"""A solution has failed. Before that is called its fault, experiments look for another reading."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations

from ...answers import is_right, truth_of
from ...games import read_rules
from ...limits import NEUTRAL_METHOD
from ...problems import Case, on_leetcode
from ...words import Message, say_later
from ..findings import Finding, finding, with_remarks
from ..reading.entry import is_called, name_in
from ..running.failures import Fault
from ..solution import Loaded
from .trial import SMALL, Trial

_ENOUGH = 16  # answers, from an experiment that ran out of steps
_OTHER_INPUTS = ("12", "[3, 4, 5, 1]")
_MOST_TRIED = 8  # helpers


def reconsidered(trial: Trial, loaded: Loaded, failure: Finding, assumed: bool) -> Finding:
    """`assumed` says that nobody has named the problem."""
    cases = trial.problem.cases
    small = [*cases[: min(SMALL, trial.problem.large_from)]]
    failed = [it for it in cases if it.input == failure["input"]]
    answers = trial.solution.try_out(trial.entry, [it.input for it in small])
    if loaded["lacks"]:
        return finding("unchecked", None, Fault(*loaded["lacks"]).message)
    if doubt := next(_doubts(trial, loaded, [*failed, *small], answers, assumed), None):
        as_asked = say_later("Taken as the solution here: {why}", why=failure["message"])
        is_a_test = answers[:1] == ["None"]  # which never meant to give an answer
        return with_remarks(finding("unchecked", None, doubt), *[as_asked] * (not is_a_test))
    inputs = [it.input for it in (*failed, *small)]
    if passes(trial.solution.try_as_python_2(trial.entry, inputs), [*failed, *small]):
        hint = say_later(
            "The likely cause is /, which gives a fraction in Python 3: 3 / 2 is 1.5. "
            "Write // to divide as Python 2 does."
        )
        return with_remarks(failure, hint)
    if trial.problem.game and _is_opposite(answers, small):
        hint = say_later(
            "Up to {n}, every answer is the opposite of the right one. Return True when "
            "Alice wins.",
            n=len(answers),
        )
        return with_remarks(failure, hint)
    return failure


def _doubts(
    trial: Trial, loaded: Loaded, cases: list[Case], answers: list[str], assumed: bool
) -> Iterator[Message]:
    solution, entry, function = trial.solution, trial.entry, trial.problem.function
    if loaded["is_named"] and function != NEUTRAL_METHOD:
        return
    if set(answers) == {"!TypeError"} and any(
        it[0] != "!" for it in solution.try_out(entry, list(_OTHER_INPUTS))
    ):
        yield say_later(
            "{name} takes another kind of input, so it seems to be for another problem. Choose "
            "that problem, or write it as a file of your own.",
            name=entry,
        )
    for helper in [] if loaded["is_named"] else loaded["helpers"][:_MOST_TRIED]:
        if passes(solution.try_out(helper, [it.input for it in cases]), cases):
            yield cannot_tell([entry, helper], function)
    if not assumed:
        return
    if title := _other_game(answers):
        yield say_later(
            "{name} gives the answers of another game: {title}. If that is your problem, choose "
            "its rules.",
            name=entry,
            title=title,
        )
    is_elsewhere = any(is_called(name_in(entry), it.function) for it in on_leetcode().values())
    # LeetCode's methods look like this, and a name that a student makes up seldom does.
    if is_elsewhere or (
        re.fullmatch(r"Solution\.[a-z]+[A-Z]\w*", entry) and not loaded["is_named"]
    ):
        yield say_later(
            "{name} seems to be for another problem. If it is for this one, call it {function}.",
            name=entry,
            function=function,
        )


def cannot_tell(titles: list[str], function: str) -> Message:
    return say_later(
        "We cannot tell which function is the solution, and they do not give the same result: "
        "{names}. Call the solution {function}.",
        names=", ".join(titles),
        function=function,
    )


def passes(answers: list[str], cases: Sequence[Case]) -> bool:
    right = (is_right(it, case.answer) for it, case in zip(answers, cases, strict=False))
    return len(answers) >= min(_ENOUGH, len(cases)) and all(right)


def _is_opposite(answers: list[str], cases: Sequence[Case]) -> bool:
    return passes([{True: "False", False: "True", None: ""}[truth_of(it)] for it in answers], cases)


def _other_game(answers: list[str]) -> Message | None:
    """The squares or a short list of amounts, if those are its answers from 1 on.

    A slip in a solution to 1025 often solves another game of divisors, so we try none.
    """
    wins = [False, *map(truth_of, answers)]
    if len(answers) < _ENOUGH or set(wins[1:]) != {True, False}:
        return None
    lists = (it for size in (1, 2, 3, 4) for it in combinations(range(1, 11), size))
    games = {"squares": (1, 4, 9, 16, 25)} | {"-".join(["take", *map(str, it)]): it for it in lists}
    for name, amounts in games.items():
        if all(it == any(not wins[n - x] for x in amounts if x <= n) for n, it in enumerate(wins)):
            # Wins and losses in equal runs, as for one amount, are more likely a slip.
            return read_rules(name).title if amounts[1:] else None
    return None
