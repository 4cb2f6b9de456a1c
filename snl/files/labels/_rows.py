"""What a table means, decided once by its columns: texts and answers, a quiz, or pairs of texts."""

from snl.files.labels._columns import WORDY, Rows, Table
from snl.files.labels._companions import is_second_line, with_second_line
from snl.files.labels._draft import LabelDraft
from snl.files.labels._headings import MARKS, choice_columns, role_of, trimmed
from snl.files.labels._keys import Offer, Question, answered
from snl.files.labels._pair_rows import read_pair_rows
from snl.files.parsing import LineError, is_number, words_in
from snl.game import Card
from snl.inputs import InputError
from snl.text import Message, shown

_USES = ("text_column", "answer_column", "picture_column", "square_column")
_ANSWERS = ("answer", "key", "effect")


def read_rows(rows: Rows, headings: list[str], found: LabelDraft) -> LabelDraft:
    found.passed.add("repeated_headers", *(line for line, cells in rows if cells == headings))
    table = Table([row for row in rows if row[1] != headings], headings)
    found.columns = [*map(trimmed, table.names)] if headings else [c[0] for c in table.columns]
    options, is_wide = found.file.options, len(table.roles) > 1
    text, answer = map(table.take_named, options.typed_columns)
    if text is not None and text == answer:
        raise InputError(Message("same_column"))
    said = read_pair_rows(table, text, answer, found) or _read_texts(table, text, answer, found)
    found.remarks += [said] * is_wide
    found.remarks += [Message("no_header")] * (is_wide and not headings and options.header is None)
    found.passed.add("unused_columns", *map(table.name, table.roles))
    return found


def _read_texts(table: Table, text: int | None, answer: int | None, found: LabelDraft) -> Message:
    """`text` and `answer` are the user's columns, if any."""
    choices = choice_columns(table.names) or _unnamed_choices(table)
    choices = [] if text in choices else choices
    table.roles = {column: role for column, role in table.roles.items() if column not in choices}
    lines = table.take_all([c for c in table.roles if is_second_line(table.names[c])][:1])
    (text_given, answer_given), picture = found.file.options.columns, table.take("picture")
    all_unknown, is_narrow = {*table.roles.values()} == {"other"}, len(table.roles) == 2
    if text is None and picture is None and not choices:
        text = table.take(*WORDY, *_ANSWERS, "choice", "wrong", "kind", "note")
    elif not text_given:  # Beside a picture or choices, an answer is never taken for the text.
        text = table.take(*WORDY)
    if choices and not (text_given or picture is not None) and _is_no_question(table, text):
        raise InputError(Message("no_question_column"))
    others = [table.names[column] for column, role in table.roles.items() if role == "other"]
    if choices and not answer_given:  # The likeliest key is one whose heading says "correct".
        for column, role in table.roles.items():
            if role == "answer" and _says("key", table.names[column]):
                table.roles[column] = "key"
        answer = table.take(
            "key", "answer", *["other"] * (role_of(table.names[text or 0]) != "text")
        )
    elif not answer_given:
        sole = ["other"] * (all_unknown or not others[1:] or not any(others))
        answer = table.take(*_ANSWERS, "language", *["text"] * bool(text_given), *sole)
    numbers = [c for c, role in table.roles.items() if role == "index" and table.names[c][3:]]
    if numbers and is_narrow and not text_given:
        raise InputError(Message("squares_or_texts", name=table.name(numbers[0])))
    used = text, answer, picture, table.take("square", *["index"] * (not choices))
    offers = _offers(table, choices, answer, answer_given == "none")
    if lines and text is not None:
        table.columns[text] = [*map(with_second_line, table.cells(text), table.cells(lines[0]))]
    else:
        table.roles |= dict.fromkeys(lines, "note")
    rows = zip(table.lines, offers, *map(table.cells, used), strict=True)
    for line, (offered, right), words, _, image, square in rows:
        if (words or image) and used[-1] is not None and (choices or not square):
            kind = "squares_for_cards" if choices else "label_without_square"
            raise LineError(line, Message(kind, value=shown(words or image)))
        is_total = words.lower() == "total" and answer is not None and is_number(right or "0")
        if is_total and line == table.lines[-1]:
            found.passed.add("totals", line)
        else:
            found.add(line, Card(words, offered, right), square, image)
    said = [
        Message(use, name=table.name(c))
        for use, c in zip(_USES, used, strict=True)
        if c is not None
    ]
    said[:0] = [Message("no_text_column")] * (text is None)
    said[1:1] = [Message("choice_columns", names=[*map(table.name, choices)])] if choices else []
    read = Message("columns_read", columns=said)
    if not lines or text is None:
        return read
    under = Message("second_line_of", name=table.name(lines[0]), other=table.name(text))
    return Message("sentences", parts=[read, under])


def _unnamed_choices(table: Table) -> list[int]:
    """Columns with unknown headings are choices if every key names one of them."""
    others, roles = [c for c, role in table.roles.items() if role == "other"], table.roles
    keys = [c for c in roles if roles[c] in ("key", "answer")]
    are_adjacent = others[1:] and others[-1] - others[0] < len(others)
    if not (are_adjacent and keys and "text" in roles.values()):
        return []
    names = [*(table.names[c] for c in others), *(m for run in MARKS for m in run[: len(others)])]
    names *= _says("key", table.names[keys[0]])
    rows = zip(*map(table.cells, (keys[0], *others)), strict=True)
    return others * all(key.lower() in map(str.lower, [*row, *names]) for key, *row in rows)


def _is_no_question(table: Table, column: int | None) -> bool:
    return column is None or (table.is_numeric(column) and not _says("text", table.names[column]))


def _says(role: str, heading: str) -> bool:
    return role in map(role_of, words_in(heading))


def _offers(table: Table, columns: list[int], key: int | None, keyless: bool) -> list[Offer]:
    """One cell may hold all the choices. Beside columns of wrong ones, the key is a choice too."""
    if not columns:
        return [((), answer) for answer in table.cells(key)]
    wrong, questions = all(_says("wrong", table.names[column]) for column in columns), []
    for line, right, *choices in zip(table.lines, *map(table.cells, (key, *columns)), strict=True):
        if not (wrong or choices[1:]) and (marks := [m for m in "\n|;," if m in choices[0]]):
            choices = [choice.strip() for choice in choices[0].split(marks[0])]
        questions.append(Question(line, [right] * wrong + choices, right))
    heading = "text" if wrong or key in columns else "" if key is None else table.names[key]
    return answered(questions, heading, keyless)
