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
from snl.game import picture_url
from snl.text import Language

_MEDIA_TYPES = {"pdf": "application/pdf", "svg": "image/svg+xml", "png": "image/png"}


def analyze(request: protocol.AnalyzeRequest, _: Language) -> dict[str, Any]:
    return AnalyzeJob(board_from_dict(request.board)).run(Monitor()).to_dict()


def report(request: protocol.ReportRequest, language: Language) -> Reply:
    board = board_of(request.board)
    job = AnalyzeJob(board, board.name, report=page_terms(language))
    return Reply(job.run(Monitor()).files[PAGE], "text/html")


def save(request: protocol.SaveRequest, _: Language) -> Reply:
    board = None if request.board is None else board_of(request.board)
    return Reply(page_file(board, request.document.model_dump(exclude_unset=True)))


def download(request: protocol.DownloadRequest, _: Language) -> Reply:
    """Only a PDF has the poster and the kit."""
    first, *more = map(board_of, request.boards)
    drawing, name = drawing_of(request.printing), f"board.{request.format}"
    if request.format != "pdf":
        drawing = replace(drawing, poster=None, kit=False)
    outcome = ExportJob(first, name, drawing, more=more).run(Monitor())
    return Reply(outcome.files[name], _MEDIA_TYPES[request.format])


def open_board(request: protocol.OpenRequest, language: Language) -> dict[str, Any]:
    """`stated` are the keys and rules that the file itself gives."""
    found = read_with_page(request.content, request.encoding, request.squares, request.columns)
    document = found.page and validated(Document, found.page).model_dump(exclude_unset=True)
    return {
        "board": found.board.to_dict(),
        "stated": found.stated,
        "document": document,
        "doubts": worded_doubts(found.doubts, language),
    }


def picture(request: protocol.PictureRequest, _: Language) -> dict[str, Any]:
    return {"picture": picture_url(read_picture(request.content, logo=request.logo))}
