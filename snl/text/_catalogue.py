"""Reading a gettext catalogue, which somebody may be halfway through correcting.

What cannot be used stays in English, and a line in the log says why.
"""

from gettext import c2py
from pathlib import Path
from string import Formatter
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel.messages import Catalog, Message


def forms_of(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if isinstance(text, str | None) else list(text)


def _fields(template: str) -> set[tuple[str | None, ...]]:
    return {piece[1:] for piece in Formatter().parse(template) if piece[1] is not None}


def keeps_its_fields(entry: "Message") -> bool:
    """A plural form may leave out its count, as in "one die". An empty form is not yet written."""
    optional = _fields("{count}" if entry.pluralizable else "")
    wanted = optional.union(*map(_fields, forms_of(entry.id)))
    try:
        return all(_fields(form) | optional == wanted for form in forms_of(entry.string) if form)
    except ValueError:
        return False


def read_catalogue(path: Path) -> "Catalog":
    """Its usable translations."""
    from logging import getLogger

    from babel.messages import Catalog
    from babel.messages.pofile import PoFileError, read_po

    warn = getLogger(__name__).warning
    try:
        lines = path.read_text("utf-8-sig").split("\n")
        catalogue = read_po(lines, path.stem, abort_invalid=True)
        if max(map(c2py(catalogue.plural_expr), range(200))) >= catalogue.num_plurals:
            raise ValueError("Plural-Forms has too few forms")
    except (PoFileError, ArithmeticError, LookupError, ValueError) as error:
        warn("%s cannot be read, so its words stay in English: %s", path, error)
        return Catalog()
    catalogue.charset = "utf-8"
    for entry in [entry for entry in catalogue if entry.id and not keeps_its_fields(entry)]:
        warn("%s: the translation of %r must keep its {fields}", path, entry.id)
        catalogue.delete(entry.id)
    return catalogue
