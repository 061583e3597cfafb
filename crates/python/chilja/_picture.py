"""Pictures, pages and files, for everything that can be drawn."""

import html
import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

from . import _native
from ._errors import Error

Look: TypeAlias = tuple[str, str, str, Sequence[str]]
PLAIN: Look = ("auto", "auto", "light", ())


def look(layout: str, color: str, theme: str, show: str | Sequence[str]) -> Look:
    return (layout, color, theme, [show] if isinstance(show, str) else list(show))


@dataclass(frozen=True)
class Page:
    """An interactive page. A notebook shows it in a frame of its own."""

    html: str = field(repr=False)
    height: int = 640

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the page, which needs no other file."""
        _native.write_file(path, self.html.encode())

    def _repr_html_(self) -> str:
        return (
            f'<iframe title="chilja" sandbox="allow-scripts allow-forms allow-downloads" '
            f'style="width: 100%; height: {int(self.height)}px; border: 0" '
            f'srcdoc="{html.escape(self.html)}"></iframe>'
        )


class Drawable:
    """Shows as its picture in a notebook.

    `layout` is auto, original, flat, sphere or 3-sphere; `color` is auto, super-group, cluster,
    value or mod7; `theme` is light or dark; `show` names the families to draw.
    """

    __slots__ = ()

    def _render(self, extension: str, look: Look) -> bytes:
        raise NotImplementedError

    def view(
        self,
        *,
        layout: str = "auto",
        color: str = "auto",
        show: str | Sequence[str] = (),
        height: int = 640,
    ) -> Page:
        """The interactive page, in which a puzzle with blanks can be played."""
        return Page(self._render("html", look(layout, color, "light", show)).decode(), height)

    def save(
        self,
        path: str | os.PathLike[str],
        *,
        layout: str = "auto",
        color: str = "auto",
        theme: str = "light",
        show: str | Sequence[str] = (),
    ) -> None:
        """Writes a file in the form that its extension names, such as .json, .svg or .png."""
        contents = self._render(Path(path).suffix[1:], look(layout, color, theme, show))
        _native.write_file(path, contents)

    def _repr_svg_(self) -> str | None:
        try:
            return self._render("svg", PLAIN).decode()
        except Error:
            # The notebook then shows the `repr`.
            return None
