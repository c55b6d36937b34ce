"""How the core tells of slow work without printing."""

from collections.abc import Callable

# Hears how many steps are done, and how many there are.
Progress = Callable[[int, int], None]
