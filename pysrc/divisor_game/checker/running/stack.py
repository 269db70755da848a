"""Python twins of the C functions that memoised solutions recurse through.

A call from Python to Python takes no room on the C stack. A call through C does, and a browser's
stack gives out after a few hundred of them, where N = 1000 needs a thousand.
"""

from collections import namedtuple
from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from types import GeneratorType
from typing import Any

Function = Callable[..., Any]
_CacheInfo = namedtuple("_CacheInfo", "hits misses maxsize currsize")

# Each is told when a cache gives an answer: the function, its arguments and that answer.
listeners: list[Callable[[Function, tuple[object, ...], object], None]] = []


def lru_cache(maxsize: int | Function | None = 128, typed: bool = False) -> Function:
    if callable(maxsize):  # used without brackets
        return _cached(maxsize, 128)
    return lambda function: _cached(function, maxsize)


def cache(function: Function) -> Function:
    return _cached(function, None)


def _cached(function: Function, maxsize: int | None) -> Function:
    memo: dict[object, object] = {}
    hits = misses = 0

    @wraps(function)
    def wrapper(*args: object, **kwargs: object) -> object:
        nonlocal hits, misses
        key = (args, *kwargs.items())
        if key in memo:
            hits += 1
            result = memo.pop(key)
            for listener in listeners:
                listener(function, (*args, *kwargs.values()), result)
        else:
            misses += 1
            result = function(*args, **kwargs)
        memo[key] = result  # the most recently used comes last
        if maxsize is not None and len(memo) > max(maxsize, 0):
            del memo[next(iter(memo))]
        return result

    vars(wrapper).update(
        cache_clear=memo.clear, cache_info=lambda: _CacheInfo(hits, misses, maxsize, len(memo))
    )
    return wrapper


def _any(items: Iterable[object]) -> bool:
    if not isinstance(items, GeneratorType):
        return any(items)  # and the loop below stays specialised for generators
    for item in items:
        if item:
            return True
    return False


def _all(items: Iterable[object]) -> bool:
    if not isinstance(items, GeneratorType):
        return all(items)
    for item in items:
        if not item:
            return False
    return True


def _draining(consume: Function) -> Function:
    def twin(first: Any, /, *rest: Any, **options: Any) -> Any:
        if isinstance(first, GeneratorType) and (consume is sum or not rest):
            first = [item for item in first]  # noqa: C416 (list() is C)
        return consume(first, *rest, **options)

    return twin


def _map(function: Function, *iterables: Iterable[object], **options: bool) -> Iterator[object]:
    return (function(*values) for values in zip(*iterables, **options))  # noqa: B905


def release(error: BaseException | None) -> None:
    """Unlink a traceback. Freed whole, a long one overflows a browser's stack."""
    while error:
        entry, entries = error.__traceback__, []
        while entry:
            entries.append(entry)
            entry.tb_next, entry = None, entry.tb_next
        error.__traceback__ = None
        while entries:
            entries.pop()
        error = error.__context__


DECORATORS = {"cache": cache, "lru_cache": lru_cache}
CONSUMERS = {"any": _any, "all": _all, "map": _map} | {
    f.__name__: _draining(f) for f in (max, min, sum)
}
