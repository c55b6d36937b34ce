"""The `--plot` option. It is checked before an experiment starts, not after it."""

from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from twocents.errors import TwocentsError

_IMAGES = (".png", ".svg", ".pdf")


def plot_option(what: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """The option, for a command that can draw `what`."""
    return click.option(
        "--plot",
        type=click.Path(dir_okay=False, path_type=Path),
        callback=lambda context, option, path: path and _checked(path),
        help=f"Draw {what} to this .png, .svg or .pdf file.",
    )


def _checked(path: Path) -> Path:
    if path.suffix.lower() not in _IMAGES:
        raise TwocentsError(f"--plot needs a file name that ends in {', '.join(_IMAGES)}")
    if not path.parent.is_dir():
        raise TwocentsError(f"--plot: there is no folder {path.parent}")
    if find_spec("matplotlib") is None:
        raise TwocentsError("--plot needs matplotlib. Install twocents with its 'plot' extra")
    return path
