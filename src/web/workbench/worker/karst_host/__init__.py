"""The Python side of the workbench's worker."""

from collections.abc import Callable

OnLine = Callable[[int], object]
