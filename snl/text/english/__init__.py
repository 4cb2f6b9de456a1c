"""Every message in English, by its kind.

A template is a `str.format` string, with two additions:

- Backticks hold an option, as `max_drop` or `size={size}`, which each front words in its own way.
- A field may take one of these formats: `count NOUN` for a number with its noun; `and`, `or`,
  `commas` and `join SEPARATOR` for a list; `rough` for a number as people say it; `name` for a
  keyword, which another language calls by its label; and `lower`, `upper`, `sentence`, `dashed`
  or `printable` for text.

The field `kind` is "ladder" or "snake". No other field may hold English, unless it is a message.
Only the page speaks other languages, so `_commands` and `_programs` are never translated.
"""

from snl.text.english import (
    _commands,
    _drawing,
    _figures,
    _game,
    _page,
    _programs,
    _reading,
    _searching,
)
from snl.text.english._commands import COMMAND_LINE_TEMPLATES

TRANSLATED = {
    kind: template
    for part in (_drawing, _figures, _game, _page, _reading, _searching)
    for kind, template in part.TEMPLATES.items()
}
TEMPLATES = TRANSLATED | _commands.TEMPLATES | _programs.TEMPLATES

__all__ = ["COMMAND_LINE_TEMPLATES", "TEMPLATES", "TRANSLATED"]
