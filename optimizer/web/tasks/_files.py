"""Files in and out. They come and go as their contents, and none is ever opened by name."""

from dataclasses import replace
from typing import Any

from optimizer.control import Monitor
from optimizer.jobs import AnalyzeJob, ExportJob
from optimizer.reports import PAGE
from optimizer.web import protocol
from optimizer.web.protocol import PAGE_TERMS, Reply
from snl.drawing import Drawing, check_text
from snl.files import board_file, board_from_dict, load, load_labels
from snl.game import texts_of

_MEDIA_TYPES = {"pdf": "application/pdf", "svg": "image/svg+xml", "png": "image/png"}


def analyze(request: protocol.AnalyzeRequest) -> dict[str, Any]:
    return AnalyzeJob(board_from_dict(request.board)).run(Monitor()).to_dict()


def report(request: protocol.ReportRequest) -> Reply:
    board = board_from_dict(request.board)
    outcome = AnalyzeJob(board, board.name or "Your board", report=PAGE_TERMS).run(Monitor())
    return Reply(outcome.files[PAGE], "text/html")


def download(request: protocol.DownloadRequest) -> Reply:
    """Only a PDF has the poster and the kit."""
    first, *more = map(board_from_dict, request.boards)
    if request.format == "json":
        return Reply(board_file(first))
    drawing, name = Drawing(**request.printing.model_dump()), f"board.{request.format}"
    if request.format != "pdf":
        drawing = replace(drawing, poster=None, kit=False)
    outcome = ExportJob(first, name, drawing, more=more).run(Monitor())
    return Reply(outcome.files[name], _MEDIA_TYPES[request.format])


def open_board(request: protocol.OpenRequest) -> dict[str, Any]:
    shape = request.model_dump(include={"squares", "columns"})
    return {"board": load(request.content, **shape).to_dict()}


def read_words(request: protocol.WordsRequest) -> dict[str, Any]:
    labels = load_labels(request.content)
    check_text(texts_of(labels), Drawing())
    return vars(labels)
