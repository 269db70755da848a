"""One sentence or two for each step. Those in the game's words state only what is true."""

from functools import partial

from ...games import Game
from ...words import Message, later
from .events import Event


def cell(event: Event) -> str:
    return f"{event.name}[{event.key}]"


def plainly(event: Event) -> Message:
    value = event.value.text if event.value else ""
    tell = partial(later, call=event.call.text, cell=cell(event), value=value)
    match event.kind:
        case "call":
            return tell("{call} is called.")
        case "return":
            return tell("{call} returns {value}.")
        case "recall":
            return tell("{call} is {value}, which the cache already knows.")
        case "read":
            return tell("The code reads {cell}, which is {value}.")
        case "write":
            return tell("{cell} is set to {value}.")
    return tell("{call} ends with an error.")


def taking(start: int, x: int) -> Message:
    return later("Take {x} from {start}, and leave {n}.", x=x, start=start, n=start - x)


def outcome(game: Game, n: int) -> Message:
    return later("{n} wins", n=n) if game.wins(n) else later("{n} loses", n=n)


def reasoned(game: Game, n: int, tried: int | None = None) -> Message:
    """Why `n` wins or loses. Of its winning moves, it names the one that the code has `tried`."""
    moves, _ = game.moves(n)
    winning = [x for x in moves if not game.wins(n - x)]
    if winning:
        x = tried if tried in winning else winning[0]
        return later("{n} wins: take {x} and leave {left}", n=n, x=x, left=n - x)
    if moves:
        return later("{n} loses: every move leaves a winning number", n=n)
    if game.wins(n):
        return later("{n} wins: there is no move, and whoever cannot move wins", n=n)
    return later("{n} loses: there is no move", n=n)


def rightly(game: Game, event: Event, n: int, tried: int | None) -> Message:
    """Of a value that is the true answer for `n`."""
    value = event.value.text if event.value else ""
    tell = partial(later, call=event.call.text, cell=cell(event), value=value, it=outcome(game, n))
    if event.kind == "write":
        return tell("{it}. So {cell} is set to {value}.", it=reasoned(game, n, tried))
    if event.kind == "read":
        return tell("{cell} is {value}, so {it}.")
    if not event.call.parent:
        winner = "Alice" if game.wins(n) else "Bob"
        return tell("{call} returns {value}, so {winner} wins from {n}.", winner=winner, n=n)
    said = event.call.last and event.call.last.key == n  # by the step before
    why = outcome(game, n) if said else reasoned(game, n, tried)
    return tell("{it}. So {call} returns {value}.", it=why)


def remembering(game: Game, event: Event, n: int) -> Message:
    if event.kind == "recall":
        return later("The cache already knows that {it}.", it=outcome(game, n))
    return later("The memo already knows that {it}.", it=outcome(game, n))


def wrongly(game: Game, event: Event, n: int) -> Message:
    value = event.value.text if event.value else ""
    tell = partial(later, call=event.call.text, cell=cell(event), value=value, it=reasoned(game, n))
    if event.cells is not None:
        return tell("{cell} is {value}, but {it}.")
    if event.value and event.value.answer is None:
        return tell("{call} returns {value}. It should be {right}.", right=str(game.wins(n)))
    return tell("{call} returns {value}, but {it}.")
