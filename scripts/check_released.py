"""Checks that `--json` still answers as version 0.1.0 did, in fixtures/released/answers.jsonl.

usage: check_released.py CHILJA

The exit code, the `status` and every released key must be the same. Where a line says
`"compare": "values"` so must the values; where it says `"keys"` a seed picks those.
"""

import json
import shlex
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

FIXTURES = Path(__file__).resolve().parent.parent / "fixtures"

# Timings, the engines' own choices and sentences are never the same for long.
FREE_TO_CHANGE = {"stats", "reason"}


def run(binary: Path, line: str) -> tuple[int, list[object]]:
    """The exit code, and the JSON documents that were printed."""
    command = [str(binary), *shlex.split(line), "--json"]
    ran = subprocess.run(command, cwd=FIXTURES, capture_output=True, timeout=120, check=False)
    documents: list[object] = []
    rest = ran.stdout.decode()
    while rest := rest.lstrip():
        document, end = json.JSONDecoder().raw_decode(rest)
        documents.append(document)
        rest = rest[end:]
    return ran.returncode, documents


def differences(released: object, today: object, exact: bool, path: str) -> Iterator[str]:
    """What a script that was written for `released` would trip over. New keys are no harm."""
    if isinstance(released, dict) and isinstance(today, dict):
        for key, value in released.items():
            if key in today:
                is_exact = key == "status" or (exact and key not in FREE_TO_CHANGE)
                yield from differences(value, today[key], is_exact, f"{path}.{key}")
            else:
                yield f"{path}.{key} is gone"
    elif isinstance(released, list) and isinstance(today, list):
        if exact and len(released) != len(today):
            yield f"{path} had {len(released)} items and has {len(today)}"
        for index, (old, new) in enumerate(zip(released, today, strict=False)):
            yield from differences(old, new, exact, f"{path}[{index}]")
    elif exact and released != today:
        yield f"{path} was {released!r} and is {today!r}"
    elif None not in (released, today) and type(released) is not type(today):
        yield f"{path} was a {type(released).__name__} and is a {type(today).__name__}"


def compare(released: dict, binary: Path) -> Iterator[str]:
    old_code, old = released["exit"], released["documents"]
    new_code, new = run(binary, released["command"])
    if old_code != new_code:
        yield f"the exit code was {old_code} and is {new_code}"
    elif old and len(old) != len(new):
        yield f"there were {len(old)} documents and there are {len(new)}"
    elif old:
        yield from differences(old, new, released["compare"] == "values", "document")


def main() -> int:
    binary = Path(sys.argv[1]).resolve()
    text = (FIXTURES / "released/answers.jsonl").read_text(encoding="utf-8")
    entries = [json.loads(line) for line in text.splitlines()]
    broken = 0
    for entry in entries:
        if found := list(compare(entry, binary)):
            print(f"chilja {entry['command']}", *found[:5], sep="\n  ", file=sys.stderr)
            broken += 1
    print(f"{len(entries) - broken} of {len(entries)} command lines answer as released.")
    return 1 if broken else 0


if __name__ == "__main__":
    sys.exit(main())
