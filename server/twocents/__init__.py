"""Helps people write better reviews.

`check`, `topics` and `tips` are the Python API. It is imported on first use, so that the command
line and the server do not pay for it.
"""

import sys
from types import ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twocents.api import Diagnostic, Report, Tip, Topic, TwocentsError, check, tips, topics

__all__ = ["Diagnostic", "Report", "Tip", "Topic", "TwocentsError", "check", "tips", "topics"]


def _from_api(name: str) -> object:
    from importlib import import_module

    return getattr(import_module("twocents.api"), name)


class _CallablePackage(ModuleType):
    """`topics` and `tips` name subpackages too, so calling one calls the function of its name."""

    def __call__(self, *args: object, **options: object) -> object:
        function = _from_api(self.__name__.removeprefix("twocents."))
        return function(*args, **options)  # type: ignore[operator]


class _Package(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'twocents' has no attribute '{name}'")
        value = _from_api(name)
        return vars(self).get(name, value)

    def __setattr__(self, name: str, value: object) -> None:
        if name in __all__ and type(value) is ModuleType:
            value.__class__ = _CallablePackage
        super().__setattr__(name, value)


sys.modules[__name__].__class__ = _Package
