"""The finished shares of one count, kept in a file of JSON lines.

The first line names the count, and each further one is a share, with the digests of its puzzle and
its plan and a checksum. A line is on the disk before the next is written, so a kill can only cut
the last one short, and that share is counted again. A journal changes only when a share that fits
it is added, so one that is refused stays as it is.
"""

import json
import math
import os
import zlib
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import Any, BinaryIO, TypeAlias

from . import _native
from ._errors import refusal

Report: TypeAlias = dict[str, Any]

# Its shares do not say how they were cut.
WITHOUT_PLANS = "0.1.0"
# Two cuts give a share of n orbits the same count about one time in √n. Shares whose counts
# multiply to this agree by chance about once in 10¹².
CONVINCING = 10**24


def line_of(record: object) -> bytes:
    return json.dumps(record, sort_keys=True).encode() + b"\n"


def counts_of(report: Report) -> list[object]:
    return [report.get(key) for key in ("solutions", "placements", "sums")]


class Journal:
    """Without a path it keeps the shares in memory alone."""

    def __init__(
        self, path: str | os.PathLike[str] | None, puzzle: _native.Loaded, of: int
    ) -> None:
        self.path, self.of = None if path is None else Path(path), of
        self.shares = _native.Shares(puzzle)
        self.finished = set[int]()
        # Shares without a plan, which count only once today's cut is seen to be theirs.
        self.unconfirmed: dict[int, Report] = {}
        self.digests = {"puzzle": _native.fingerprint(puzzle), "plan": WITHOUT_PLANS}
        self.new_heading = {
            "chilja_journal": _native.VERSION,
            "puzzle": self.digests["puzzle"],
            "shards": of,
        }
        self.heading = self.new_heading
        self.file: BinaryIO | None = None
        if self.path is None:
            return
        if not self.path.exists() or self.path.stat().st_size == 0:
            _native.write_file(self.path, line_of(self.heading))
        contents = self.path.read_bytes()
        self.whole_bytes = contents.rfind(b"\n") + 1
        self.read(contents.split(b"\n")[:-1], puzzle)

    def read(self, lines: list[bytes], puzzle: _native.Loaded) -> None:
        try:
            self.heading = {key: json.loads(lines[0])[key] for key in self.heading}
        except (IndexError, KeyError, TypeError, ValueError):
            raise refusal("journal", f"{self.path} is not the journal of a count") from None
        if not _native.has_fingerprint(puzzle, str(self.heading["puzzle"])):
            raise refusal("journal", f"{self.path} is from another puzzle")
        if (of := self.heading["shards"]) != self.of:
            raise refusal("journal", f"{self.path} is from a count in {of} shares")
        for number, line in enumerate(lines[1:], 2):
            source = f"line {number} of {self.path}"
            try:
                entry = json.loads(line)
                is_whole = entry == self.entry(entry["share"], entry["count"])
            except (KeyError, TypeError, ValueError):
                is_whole = False
            if not is_whole:
                raise refusal("journal", f"{source} is changed or from another count")
            if self.lacks_plans():
                self.unconfirmed[entry["share"]] = entry["count"]
            elif entry["share"] not in self.finished:
                self.take(source, entry["share"], entry["count"])
        if len(self.unconfirmed) == self.of:
            # All the shares of any one cut make the whole.
            self.take_unconfirmed()

    def lacks_plans(self) -> bool:
        return self.heading["chilja_journal"] == WITHOUT_PLANS

    def entry(self, share: int, report: Report) -> dict[str, Any]:
        check = zlib.crc32(line_of([self.heading, share, report]))
        return {"share": share, "count": report, "check": check}

    def take(self, source: str, share: int, report: Report) -> None:
        self.shares.add(source, json.dumps(report))
        self.finished.add(share)

    def take_unconfirmed(self) -> dict[int, Report]:
        taken = {share: report | self.digests for share, report in self.unconfirmed.items()}
        for share, report in taken.items():
            self.take(str(self.path), share, report)
        self.unconfirmed = {}
        return taken

    def to_recount(self) -> list[int]:
        """Enough of the unconfirmed shares for their counts to show that the cut is today's."""
        reports = self.unconfirmed
        sums = {part["sum"] for report in reports.values() for part in report.get("sums", ())}
        if len(sums) > 1:
            # Each sum has a cut of its own, and no share need show them all.
            return list(reports)
        counts = {share: int(Decimal(it["placements"])) for share, it in reports.items()}
        orbit, evidence, chosen = math.gcd(*counts.values()) or 1, 1, []
        for share in sorted(counts, key=counts.__getitem__, reverse=True):
            if evidence >= CONVINCING:
                break
            chosen.append(share)
            evidence *= max(counts[share] // orbit, 1)
        return chosen

    def confirm(self, share: int, recounted: Report) -> None:
        is_one_plan = self.digests["plan"] in (WITHOUT_PLANS, recounted["plan"])
        if not is_one_plan or counts_of(recounted) != counts_of(self.unconfirmed[share]):
            raise refusal(
                "journal",
                f"{self.path} is from chilja {WITHOUT_PLANS}, which cut this count in another way. "
                "It is left as it is: go on with that version, or name a new file to start again",
            )
        self.digests["plan"] = recounted["plan"]

    def upgrade(self) -> None:
        """Gives an unfinished journal without plans today's form, once its cut is confirmed."""
        if self.path and self.lacks_plans() and len(self.finished) < self.of:
            self.heading = self.new_heading
            entries = [self.entry(*it) for it in self.take_unconfirmed().items()]
            contents = b"".join(map(line_of, [self.heading, *entries]))
            _native.write_file(self.path, contents)
            self.whole_bytes = len(contents)

    def missing(self) -> Iterator[int]:
        return (share for share in range(1, self.of + 1) if share not in self.finished)

    def add(self, share: int, report: Report) -> None:
        self.take(f"the worker of share {share}", share, report)
        if self.path is None:
            return
        if self.file is None:
            os.truncate(self.path, self.whole_bytes)
            self.file = self.path.open("ab")
        self.file.write(line_of(self.entry(share, report)))
        self.file.flush()
        os.fsync(self.file.fileno())

    def close(self) -> None:
        if self.file:
            self.file.close()
