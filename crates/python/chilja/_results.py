"""What the jobs give back."""

from dataclasses import dataclass, field
from typing import Any, Literal

from . import _native
from ._errors import InputError
from ._picture import Drawable, Look
from ._puzzle import Puzzle


@dataclass(frozen=True)
class Answer(Drawable):
    """What `solve` found. It is true if the puzzle is solved.

    `puzzle` is the verified solution, or None. `reason` says why there is none, or why that is
    not known, and `proof` is an impossible puzzle's reason as data.
    """

    status: Literal["solved", "impossible", "unknown"]
    puzzle: Puzzle | None = None
    reason: str | None = None
    proof: dict[str, Any] | None = field(default=None, repr=False)
    stats: dict[str, Any] = field(default_factory=dict, repr=False, compare=False)

    def __bool__(self) -> bool:
        return self.status == "solved"

    def _render(self, extension: str, look: Look) -> bytes:
        if self.puzzle is None:
            raise InputError(f"there is no solution to show: {self.reason}")
        return self.puzzle._render(extension, look)


@dataclass(frozen=True)
class Verification:
    """What `verify` found. Each fault has its `kind`, its figures and a `message`."""

    valid: bool
    faults: list[dict[str, Any]]

    def __bool__(self) -> bool:
        return self.valid


@dataclass(frozen=True)
class Count:
    """An exact count.

    `placements` counts every way to fill the cells, and `solutions` those that really differ.
    `distinct` and `symmetries` are None unless they were asked for. `by_sum` has the solutions and
    placements of each common sum, where that is open. One share has the digests of its puzzle,
    `fingerprint`, and of its `plan`: shares add up only if both are equal.
    """

    solutions: int
    placements: int
    distinct: int | None = None
    symmetries: int | None = None
    by_sum: dict[int, "Count"] = field(default_factory=dict, repr=False)
    reason: str | None = field(default=None, repr=False, compare=False)
    fingerprint: str | None = field(default=None, repr=False, compare=False)
    plan: str | None = field(default=None, repr=False, compare=False)


@dataclass(frozen=True)
class Estimate:
    """An estimated count with 95% intervals, which are to be trusted only if it is `reliable`."""

    solutions: int
    placements: int
    solutions_interval: tuple[int, int]
    placements_interval: tuple[int, int]
    reliable: bool


@dataclass(frozen=True)
class Sums:
    """The common sums that are reached, each with a filling, and those that are not settled."""

    possible: list[int]
    unknown: list[int]
    fillings: dict[int, list[int]] = field(repr=False)
    reason: str | None = field(default=None, repr=False)


@dataclass(frozen=True, repr=False)
class Repair(Drawable):
    """The smallest repairs of a damaged copy, the likeliest first.

    Each of `repairs` is a whole list of cells that differs from the copy in `changes` places, and
    `changed` has those as old and new. `complete` says that every tie is listed. The status is
    "unknown" if time ran out; no repair then has fewer changes than `lower_bound`. `puzzle` is the
    likeliest repair.
    """

    status: Literal["repaired", "impossible", "unknown"]
    summary: str
    changes: int | None = None
    lower_bound: int = 0
    complete: bool = False
    repairs: list[list[int]] = field(default_factory=list)
    changed: list[list[dict[str, Any]]] = field(default_factory=list)
    puzzle: Puzzle | None = None
    reason: str | None = None
    _search: _native.Repairs | None = field(default=None, compare=False)

    def _render(self, extension: str, look: Look) -> bytes:
        if self.puzzle is None:
            raise InputError(f"there is no repair to show: {self.summary}")
        return (self._search.render if self._search else self.puzzle._render)(extension, look)

    def __getstate__(self) -> dict[str, Any]:
        # A copy draws the repaired puzzle, without the marks of what changed.
        return {**self.__dict__, "_search": None}

    def __repr__(self) -> str:
        return f"<Repair: {self.summary}>"
