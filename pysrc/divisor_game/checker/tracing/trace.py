"""The job that records a solution's run for one small input."""

from typing import TypedDict

from ...answers import arguments_of, as_text
from ...limits import LARGEST_TRACED
from ...problems import PackedProblem, Problem, problem_for
from ...words import say_later
from ..author_file import read_file
from ..findings import Finding, Job, calling, error_in, finding, loading
from ..judging.doubts import cannot_tell, passes
from ..judging.judge import chosen_problem
from ..judging.trial import first_inputs, seconds_to_load
from ..reading.entry import name_in
from ..reading.program import Program
from ..running import runner
from ..running.failures import FaultError, explain
from .events import RecordedRun
from .instrument import RECORDER, instrumented
from .meaning import Meaning
from .recorder import Recorder
from .shapes import Trace
from .telling import Teller

_PROBES = (7, 12)  # more runs, which show what the code's values mean
_QUICK_LOAD, _QUICK_RUN = 0.05, 100_000  # seconds and turns of its loops, to be worth repeating
_SECONDS = 10  # for a run that the recorder slows down, on a slow phone


class TracedFile(TypedDict):
    source: str
    problem: str | None  # that it has chosen by its function's name


class Recording:
    def __init__(self, program: Program, problem: Problem, given: str) -> None:
        self._program, self._problem = program, problem
        self.entry = program.entries.likely[-1]
        self.statements = program.without_tests(self.entry, [given, *first_inputs(problem)])

    def run(self, given: str) -> Job[RecordedRun]:
        """From a fresh load."""
        arguments = arguments_of(given)
        recorder = Recorder(_size_of(arguments))
        yield loading(seconds_to_load(self._problem))
        solve = self._program.load(self.entry, self.statements, instrumented, {RECORDER: recorder})
        yield calling(f"{name_in(self.entry)}({given})", None, _SECONDS)
        return recorder.record(solve, arguments, self._program.explain)


def _size_of(arguments: tuple[object, ...]) -> int:
    """How far a table may go: to the number, or to the length of the list."""
    sizes = (len(it) if isinstance(it, list | str | tuple) else it for it in arguments)
    return min(max([1, *(it for it in sizes if type(it) is int)]), LARGEST_TRACED)


def loaded(source: str, problem: PackedProblem, also: list[str]) -> Job[tuple[Program, Problem]]:
    """As a check loads it."""
    yield loading()
    program = Program(source)
    chosen = chosen_problem(program.defined, problem_for(problem), also)
    inputs = first_inputs(chosen)
    yield loading(seconds_to_load(chosen))
    with runner.quietly():
        list(program.run(chosen.function))
        program.prepare(chosen.function, chosen.arity, inputs)
    # A run of a function that may not be the solution must not be shown with a mistake.
    *others, entry = program.entries.likely
    others += [] if program.entries.is_named else program.entries.helpers
    if others and not passes(program.answers(entry, inputs), chosen.cases):
        for other in others:
            if passes(program.answers(other, inputs), chosen.cases):
                raise FaultError(cannot_tell([entry, other], chosen.function), None, True)
    return program, chosen


def load_solution_file(
    problem: PackedProblem, also: list[str], data: str
) -> Job[TracedFile | Finding]:
    """An author's file, in base 64, if it holds a solution."""
    file = yield from read_file(data)
    if "status" in file:
        return file
    try:
        _, chosen = yield from loaded(file["source"], problem, also)
    except BaseException as error:
        return error_in(explain(error))
    return TracedFile(source=file["source"], problem=chosen.name if chosen.name in also else None)


def trace(problem: PackedProblem, also: list[str], source: str, text: str) -> Job[Trace | Finding]:
    """`text` is the input, as it was typed."""
    try:
        program, chosen = yield from loaded(source, problem, also)
        given = _read_input(text, chosen)
        recording = Recording(program, chosen, given)
        run = yield from recording.run(given)
        if not run.calls:
            why = run.error or say_later("It calls none of its own functions, so it has no steps.")
            return finding("error", None, why)
        runs, who_wins_names = {run.n: run}, set[str]()
        is_quick = program.load_seconds <= _QUICK_LOAD and run.turns <= _QUICK_RUN

        def run_also(numbers: set[int]) -> Job[None]:
            for m in sorted(numbers - runs.keys()) if is_quick else ():
                runs[m] = yield from recording.run(str(m))

        if chosen.game:
            yield from run_also(set(_PROBES))
            meaning = Meaning(chosen.game, run, [it for it in runs.values() if it is not run])
            yield from run_also(meaning.in_doubt())
            who_wins_names = meaning.names_that_say_who_wins(
                {m: it.truth for m, it in runs.items()}
            )
        elif is_quick and given != (example := chosen.outline()["traced"]):
            runs[-1] = yield from recording.run(example)  # which shows the shape of its state
    except BaseException as error:
        return error_in(explain(error))
    yield calling(f"{name_in(recording.entry)}({given})", None, _SECONDS)
    teller = Teller(chosen.game, run, [*runs.values()], who_wins_names, chosen.answer_to(given))
    return teller.trace(program.tree)


def _read_input(text: str, problem: Problem) -> str:
    """As the problem's cases write it."""
    example = problem.outline()["traced"]
    try:
        arguments = arguments_of(text.strip().rstrip(","))
    except (ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        arguments = ()
    if [*map(type, arguments)] != [*map(type, arguments_of(example))]:
        raise FaultError(
            say_later("Write the input as in Python, such as {example}.", example=example)
        )
    return ", ".join(map(as_text, arguments))
