"""Files in and out. They come and go as their contents, and none is ever opened by name."""

from dataclasses import replace
from typing import Any

from optimizer.control import Monitor
from optimizer.jobs import AnalyzeJob, ExportJob
from optimizer.reports import PAGE
from optimizer.web import protocol
from optimizer.web.protocol import Document, Reply, page_terms, validated
from optimizer.web.tasks._inputs import board_of, drawing_of, worded_doubts
from snl.files import board_from_dict, page_file, read_picture, read_with_page
from snl.game import picture_from_url, picture_url, pixels_of, small_picture
from snl.inputs import take
from snl.text import Language

_MEDIA_TYPES = {"pdf": "application/pdf", "svg": "image/svg+xml", "png": "image/png"}


def analyze(request: protocol.AnalyzeRequest, _: Language) -> dict[str, Any]:
    return AnalyzeJob(board_from_dict(request.board)).run(Monitor()).to_dict()


def report(request: protocol.ReportRequest, language: Language) -> Reply:
    board = board_of(request.board)
    job = AnalyzeJob(board, board.name, report=page_terms(language))
    return Reply(job.run(Monitor()).files[PAGE], "text/html")


def save(request: protocol.SaveRequest, _: Language) -> Reply:
    page = request.document.model_dump(exclude_unset=True)
    printing = page.get("printing", {})
    take(printing, "background_preview", "background_pixels")
    board = request.board and board_of(request.board, printing.pop("background", None))
    return Reply(page_file(board or None, page))


def download(request: protocol.DownloadRequest, _: Language) -> Reply:
    """Only a PDF has the poster and the kit."""
    first, *more = (board_of(board, request.printing.background) for board in request.boards)
    drawing, name = drawing_of(request.printing), f"board.{request.format}"
    if request.format != "pdf":
        drawing = replace(drawing, poster=None, kit=False, kit_rule=())
    outcome = ExportJob(first, name, drawing, more=more).run(Monitor())
    return Reply(outcome.files[name], _MEDIA_TYPES[request.format])


def open_board(request: protocol.OpenRequest, language: Language) -> dict[str, Any]:
    """`stated` are the keys and rules that the file itself gives."""
    found = read_with_page(request.content, request.encoding, request.squares, request.columns)
    page = validated(Document, found.page) if found.page else None
    document = page and page.model_dump(exclude_unset=True)
    of_set = page and page.printing.get("background")
    background = (
        small_picture(picture_from_url(of_set), "background") if of_set else found.board.background
    )
    return {
        "board": replace(found.board, background=b"").to_dict(),
        "printing": _with_preview(background) if background else {},
        "stated": found.stated,
        "document": document,
        "doubts": worded_doubts(found.doubts, language),
    }


def picture(request: protocol.PictureRequest, _: Language) -> dict[str, Any]:
    kept = read_picture(request.content, request.use)
    return _with_preview(kept) if request.use == "background" else {"picture": picture_url(kept)}


def _with_preview(background: bytes) -> dict[str, Any]:
    """As a document's printing has it. Only its small copy goes with each edit."""
    across, down = pixels_of(background)
    return {
        "background": picture_url(background),
        "background_preview": picture_url(small_picture(background, "logo")),
        "background_pixels": f"{across}x{down}",
    }
