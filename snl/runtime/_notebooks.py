"""How a notebook gets an object's picture, though drawing lies above the object's own package."""

from collections.abc import Callable
from typing import Any, ClassVar


class Pictured:
    """`snl` attaches the function that draws it."""

    as_html: ClassVar[Callable[[Any], str]]

    def _repr_html_(self) -> str:
        return self.as_html()
