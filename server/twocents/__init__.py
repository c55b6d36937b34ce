"""Helps people write better reviews.

`check`, `topics` and `tips` are the Python API. It is imported on first use, so that the command
line and the server do not pay for it.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twocents.api import Diagnostic, Report, Tip, Topic, TwocentsError, check, tips, topics

__all__ = ["Diagnostic", "Report", "Tip", "Topic", "TwocentsError", "check", "tips", "topics"]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'twocents' has no attribute '{name}'")
    from importlib import import_module

    return getattr(import_module("twocents.api"), name)
