"""A page built from top to bottom. All text is escaped here, and pictures are embedded."""

import base64
from html import escape
from typing import TYPE_CHECKING

from snl.text import PYTHON, Terms, printable, worded

if TYPE_CHECKING:
    from optimizer.reports._tables import Table

PAGE = "report.html"

REPORT_STYLE = """
body { font: 17px/1.5 system-ui, sans-serif; color: #20262e; background: #fff;
  max-width: 46rem; margin: 0 auto; padding: 1rem 1rem 4rem; overflow-wrap: anywhere }
h1 { font-size: 1.9rem; line-height: 1.2; margin-bottom: .4rem }
h2 { font-size: 1.25rem; margin: 2.4rem 0 .4rem; border-top: 1px solid #d9dee4; padding-top: 1rem }
.lead { font-size: 1.25rem; line-height: 1.35 }
.note, figcaption { color: #566170; font-size: .9rem }
figure { margin: 1rem 0 }
img { display: block; width: 100%; max-width: 38rem; max-height: 44rem; margin: auto }
.grid { display: grid; grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr)); gap: 1rem }
.grid figure { margin: 0; text-align: center }
.scroll { overflow-x: auto; margin: 1rem 0 }
table { border-collapse: collapse; width: 100%; font-size: .92rem; overflow-wrap: normal;
  font-variant-numeric: tabular-nums }
th, td { padding: .3rem .45rem; text-align: end; border-bottom: 1px solid #e8ebef }
[dir="rtl"] :is(th, td) { text-align: start }
thead th { border-bottom: 2px solid #20262e; vertical-align: bottom }
th:first-child { text-align: start; font-weight: 600 }
tbody th.minor { font-weight: 400; padding-inline-start: 1rem }
@media (max-width: 30rem) { table { font-size: .76rem } th, td { padding: .3rem .2rem }
  tbody th.minor { padding-inline-start: .6rem } }
"""


def _text(text: str) -> str:
    return escape(printable(text))


class HtmlPage:
    """Messages are worded in its terms. Any other text must come in their language."""

    def __init__(self, title: str, terms: Terms = PYTHON) -> None:
        self._terms, self.language = terms, terms.language
        self._title, self._parts = _text(title), [f"<h1>{_text(title)}</h1>"]
        self._pictures: dict[str, bytes] = {}

    def heading(self, text: str) -> None:
        self._parts.append(f"<h2>{_text(text)}</h2>")

    def paragraph(self, *sentences: str, style: str = "") -> None:
        if sentences:
            text = " ".join(worded(sentence, self._terms) for sentence in sentences)
            self._parts.append(f'<p class="{style}">{_text(text)}</p>')

    def table(self, table: "Table") -> None:
        header = "".join(f'<th scope="col">{_text(cell)}</th>' for cell in table.header)
        rows = "\n".join(
            ('<tr><th scope="row" class="minor">' if name[:1] == " " else '<tr><th scope="row">')
            + f"{_text(name.strip())}</th>"
            + "".join(f"<td>{_text(cell)}</td>" for cell in cells)
            + "</tr>"
            for name, *cells in table.rows
        )
        self._parts.append(
            f'<div class="scroll"><table><thead><tr>{header}</tr></thead>'
            f"<tbody>\n{rows}\n</tbody></table></div>"
        )

    def picture(self, name: str, data: bytes, caption: str) -> None:
        self._pictures[name] = data
        kind = "image/svg+xml" if name.endswith(".svg") else "image/png"
        source = f"data:{kind};base64,{base64.b64encode(data).decode()}"
        self._parts.append(
            f'<figure><img src="{source}" alt="{_text(caption)}">'
            f"<figcaption>{_text(caption)}</figcaption></figure>"
        )

    def grid(self, pictures: list[tuple[str, bytes, str]]) -> None:
        self._parts.append('<div class="grid">')
        for picture in pictures:
            self.picture(*picture)
        self._parts.append("</div>")

    def files(self) -> dict[str, bytes]:
        """The pictures and the page, by file name."""
        body, language = "\n".join(self._parts), self.language
        direction = "rtl" if language.right_to_left else "ltr"
        page = (
            f'<!doctype html>\n<html lang="{language.code}" dir="{direction}">\n'
            '<head>\n<meta charset="utf-8">\n'
            '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
            f"<title>{self._title}</title>\n<style>{REPORT_STYLE}</style>\n</head>\n"
            f"<body>\n{body}\n</body>\n</html>\n"
        )
        return self._pictures | {PAGE: page.encode()}
