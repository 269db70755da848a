"""Read an author's problem: run its Python, or check its published form."""

from base64 import b64decode
from typing import TypedDict

from ..problems import Published
from ..problems.problem import ProblemOutline
from ..problems.written import MistakeError, problem_from, publishing, read_json
from ..words import say_later
from .author_file import decoded
from .findings import Finding, Job, calling, error_in, loading
from .helpers import HELPERS
from .reading.pasted import parse
from .running import runner
from .running.failures import Fault, explain

_SECONDS = 30  # for each call of the reference, which need not be quick


class OwnProblem(TypedDict):
    published: Published
    outline: ProblemOutline


def read_problem_file(name: str, data: str) -> Job[OwnProblem | Finding]:
    """`data` is the file's bytes in base 64."""
    yield loading()
    stem, _, ending = name.replace("\\", "/").rpartition("/")[2].rpartition(".")
    call, line = "", None
    try:
        if ending.lower() == "json":
            published = read_json(b64decode(data))
        else:
            source = decoded(b64decode(data))
            work = publishing(parse(source)[0], runner.run(source, HELPERS), stem)
            while True:
                call, line = next(work)
                slow = say_later("{call} took over {seconds} seconds.", call=call, seconds=_SECONDS)
                yield calling(call, None, _SECONDS) | {"ifSlow": error_in(Fault(slow, line))}
    except StopIteration as end:
        published = end.value
    except MistakeError as mistake:
        return error_in(Fault(mistake.cause, mistake.line))
    except BaseException as error:
        fault = explain(error, line)
        why = say_later("{call} failed. {why}", call=call, why=fault.cause) if call else fault.cause
        return error_in(Fault(why, fault.line))
    return OwnProblem(published=published, outline=problem_from(published).outline())
