"""The job that records a solution's run for one small N."""

from ...games import CLASSIC, PackedRules, game_for, rules_for
from ...words import later
from ..author_file import SourceFile, read_file
from ..counting.steps import SLOWEST_LOAD
from ..findings import Finding, Job, calling, error_in, finding, loading
from ..judging.reach import load_seconds
from ..reading.entry import find_entry
from ..reading.program import Program
from ..running import runner
from ..running.failures import explain
from .events import Run
from .instrument import RECORDER, instrumented
from .meaning import Meaning
from .recorder import Recorder
from .shapes import Trace
from .telling import Teller

_PROBES = (7, 12)  # more runs, which show what the code's values mean
_QUICK = 100_000  # turns of its loops, in a run that is worth repeating
_SECONDS = 10  # for a run that the recorder slows down, on a slow phone


class Recording:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._codes = [runner.compiled(instrumented(node)) for node in program.without_drivers()]

    def run(self, n: int) -> Job[Run]:
        """From a fresh load."""
        names, rules = runner.namespace(), self._program.rules
        names[RECORDER] = recorder = Recorder(n)
        yield loading(load_seconds(rules))
        with runner.quietly():
            for code in self._codes:
                exec(code, names)
        entry, _ = find_entry(names, rules.method)
        yield calling(entry.name, n, _SECONDS)
        return recorder.record(entry.solve)


def load_solution_file(data: str) -> Job[SourceFile | Finding]:
    """An author's file, in base 64, if it holds a solution."""
    file = yield from read_file(data)
    if "status" in file:
        return file
    yield loading()
    try:
        with runner.quietly():
            Program(file["source"], CLASSIC)
    except BaseException as error:
        return error_in(explain(error))
    return file


def trace(rules: PackedRules, source: str, n: int) -> Job[Trace | Finding]:
    game = game_for(rules_for(rules))
    yield loading(load_seconds(game.rules))
    try:
        with runner.quietly():
            program = Program(source, game.rules)
        recording = Recording(program)
        run = yield from recording.run(n)
        if not run.calls:
            why = run.error or later("It calls none of its own functions, so it has no steps.")
            return finding("error", None, why)
        runs, is_quick = {n: run}, program.load_seconds <= SLOWEST_LOAD and run.turns <= _QUICK

        def run_also(numbers: set[int]) -> Job[None]:
            for m in sorted(numbers - runs.keys()) if is_quick else ():
                runs[m] = yield from recording.run(m)

        yield from run_also(set(_PROBES))
        meaning = Meaning(game, run, [it for it in runs.values() if it is not run])
        yield from run_also(meaning.in_doubt())
    except BaseException as error:
        return error_in(explain(error))
    yield calling(program.entry.name, n, _SECONDS)
    speakers = meaning.speakers({m: it.answer for m, it in runs.items()})
    return Teller(game, run, meaning, speakers).trace(program.tree)
