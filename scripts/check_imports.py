"""Fails if source files of one crate, or of one page, import each other in a circle."""

import re
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parent.parent
USE = re.compile(r"^(pub(?:\([^)]*\))? )?use ([^;]*);", re.MULTILINE)
IMPORT = re.compile(r'from "(\.[^"]+)";')

Module = tuple[str, ...]
Imports = dict[Path, set[Path]]


def paths(tree: str) -> Iterator[Module]:
    """Each path that a `use` names."""
    prefixes: list[Module] = [()]
    path: Module = ()
    for token in re.findall(r"\w+|[{},*]", re.sub(r" as \w+", "", tree)) + [","]:
        if token == "{":
            prefixes.append(prefixes[-1] + path)
        elif token in ",}":
            if path:
                yield prefixes[-1] + path
            if token == "}":
                prefixes.pop()
        path = () if token in "{}," else (*path, token)


class Crate:
    def __init__(self, source: Path) -> None:
        self.files: dict[Module, Path] = {}
        self.uses: dict[Module, list[tuple[bool, Module]]] = {}
        # A library's root comes last, so that it stands for the crate beside a main.rs.
        for file in sorted(source.rglob("*.rs"), key=lambda file: file.stem == "lib"):
            parts = file.relative_to(source).with_suffix("").parts
            module = parts[:-1] if parts[-1] in ("mod", "lib", "main") else parts
            uses = USE.findall(file.read_text())
            self.files[module] = file
            self.uses[module] = [(bool(pub), path) for pub, tree in uses for path in paths(tree)]

    def home(self, module: Module, path: Module) -> Module | None:
        """The module that defines what `path` names in `module`, unless another crate does."""
        if path[0] not in ("crate", "self", "super") and (*module, path[0]) not in self.files:
            return None
        for name in path:
            if name in ("crate", "super"):
                module = module[:-1] if name == "super" else ()
            elif (*module, name) in self.files:
                module = (*module, name)
            elif name != "self":
                source = next((it for _, it in self.uses[module] if it[-1] == name != "*"), None)
                return self.home(module, source) if source else module
        return module

    def imports(self) -> Imports:
        """A re-export is no import: a folder's mod.rs may name its files."""
        graph: Imports = {}
        for module, uses in self.uses.items():
            homes = {self.home(module, path) for is_public, path in uses if not is_public}
            graph[self.files[module]] = {
                self.files[it] for it in homes - {module} if it is not None
            }
        return graph


def main() -> None:
    graphs = [
        Crate(source).imports() for source in [*ROOT.glob("crates/*/src"), ROOT / "xtask/src"]
    ]
    scripts = ROOT.resolve().glob("crates/*/web/src/**/*.js")
    graphs.append(
        {
            it: {(it.parent / to).resolve() for to in IMPORT.findall(it.read_text())}
            for it in scripts
        }
    )
    circles = []
    for graph in graphs:
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            circles.append(" <- ".join(map(str, error.args[1])))
    if circles:
        sys.exit("These files import each other:\n" + "\n".join(circles))


if __name__ == "__main__":
    main()
