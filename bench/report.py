"""Figures beside their targets."""

from statistics import median
from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    def __str__(self) -> str:
        if self.at_most is not None:
            target, met = f"≤ {self.at_most:g}", self.value <= self.at_most
        elif self.at_least is not None:
            target, met = f"≥ {self.at_least:g}", self.value >= self.at_least
        else:
            return f"{self.name:58}{self.value:9.3g} {self.unit}"
        return (
            f"{self.name:58}{self.value:9.3g} {self.unit:3} {target:8}{'met' if met else 'MISSED'}"
        )


def spread(milliseconds: list[float]) -> str:
    return f"{median(milliseconds):6.0f} ms  ({min(milliseconds):.0f} to {max(milliseconds):.0f})"
