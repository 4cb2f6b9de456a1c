"""Files in and out. They come and go as their contents, and none is ever opened by name."""

from dataclasses import replace
from typing import Any

from optimizer.control import Monitor
from optimizer.jobs import AnalyzeJob, ExportJob
from optimizer.reports import PAGE
from optimizer.web import protocol
from optimizer.web.protocol import Reply, option_named, page_terms, sentence
from optimizer.web.tasks._inputs import check_printable, drawing_of
from snl.files import (
    LabelOptions,
    board_file,
    board_from_dict,
    read_board,
    read_labels,
    read_picture,
)
from snl.game import picture_from_url, picture_url
from snl.inputs import defaults
from snl.text import ENGLISH, Language, Message, printable

_LONGEST_NAME = 30  # Of a column, in a list to choose from.
_MEDIA_TYPES = {"pdf": "application/pdf", "svg": "image/svg+xml", "png": "image/png"}


def analyze(request: protocol.AnalyzeRequest, _: Language) -> dict[str, Any]:
    return AnalyzeJob(board_from_dict(request.board)).run(Monitor()).to_dict()


def report(request: protocol.ReportRequest, _: Language) -> Reply:
    """It is in English."""
    board = board_from_dict(request.board)
    job = AnalyzeJob(board, board.name or "Your board", report=page_terms(ENGLISH))
    return Reply(job.run(Monitor()).files[PAGE], "text/html")


def download(request: protocol.DownloadRequest, _: Language) -> Reply:
    """Only a PDF has the poster and the kit."""
    first, *more = map(board_from_dict, request.boards)
    if request.format == "json":
        return Reply(board_file(first))
    drawing, name = drawing_of(request.printing), f"board.{request.format}"
    if request.format != "pdf":
        drawing = replace(drawing, poster=None, kit=False)
    outcome = ExportJob(first, name, drawing, more=more).run(Monitor())
    return Reply(outcome.files[name], _MEDIA_TYPES[request.format])


def open_board(request: protocol.OpenRequest, language: Language) -> dict[str, Any]:
    shape = request.model_dump(include={"squares", "columns"})
    board, notes, doubts = read_board(request.content, request.encoding, defaults.LANGUAGE, **shape)
    return {"board": board.to_dict(), "doubts": _worded([*notes, *doubts], language)}


def picture(request: protocol.PictureRequest, _: Language) -> dict[str, Any]:
    return {"picture": picture_url(read_picture(request.content, logo=request.logo))}


def read_words(request: protocol.WordsRequest, language: Language) -> dict[str, Any]:
    options = LabelOptions(**request.model_dump(exclude={"content", "encoding", "pictures"}))
    pictures = {name: picture_from_url(url) for name, url in request.pictures.items()}
    labels, columns = read_labels(request.content, request.encoding, options, pictures)
    words: dict[str, Any] = vars(labels) | {
        "pictures": [picture_url(data) if data else "" for data in labels.pictures],
        "square_pictures": {s: picture_url(data) for s, data in labels.square_pictures.items()},
    }
    account, *doubts = words.pop("notes")
    check_printable(labels=labels)
    names = [printable(name)[:_LONGEST_NAME] for name in columns]
    return words | {
        "account": sentence(account, language),
        "doubts": _worded(doubts, language),
        "columns": names,
    }


def _worded(doubts: list[Message], language: Language) -> list[dict[str, Any]]:
    return [{"text": sentence(doubt, language), "option": option_named(doubt)} for doubt in doubts]
