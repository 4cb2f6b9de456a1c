"""Reading boards and labels."""

TEMPLATES = {
    # Reading any file
    # Translators: {things} is "lines", "values", "numbers", "cells" or "columns".
    "too_many_items": "the file has too many {things}; the limit is {limit:,}",
    "number_too_long": "the number {value} is too long",
    "point_or_thousands": "{text} could be {digit} or {digit}000: write it without the point",
    # Translators: {cause} is another message.
    "on_line": "line {line}: {cause}",
    "lines": "lines",
    "values": "values",
    "numbers": "numbers",
    "cells": "cells",
    # Translators: {format} is one of the next six, such as "a PDF".
    "other_format": "this is {format}; save it as plain text, CSV, .xlsx, .ods or .docx",
    "a_binary_file": "a binary file, not text",
    "a_pdf": "a PDF",
    "a_picture": "a picture",
    "an_office_file": "an old or locked Office file",
    "rich_text": "rich text",
    "a_web_page": "a web page or XML",
    "empty_file": "the file is empty",
    "file_too_large": "the file is too large; the limit is {limit:,} bytes",
    "unknown_encoding": "`encoding` must be a name such as cp1251, or auto, not {value}",
    "wrong_encoding": "this is neither Unicode nor {name}; give its `encoding`",
    "guessed_encoding": (
        "This seems to be in {name}, which gives {word}. If that is wrong, give its `encoding`."
    ),
    # Translators: What was left unread in a file. {what} is a list such as "a title on line 1".
    "passed": "Passed over: {what:join ;}.",
    "remark": "{value} on line {line}",
    "columns": "columns",
    "bad_office_file": "this is not a readable .xlsx, .ods or .docx file; save it as one or as CSV",
    "unpacks_too_large": "the file is too large; the limit is {limit:,} bytes unpacked",
    "not_plain_paragraphs": (
        "the document has an equation, a symbol, a text box or a table within a table, which "
        "cannot be read; type it as ordinary text"
    ),
    "table_and_paragraphs": "the document has both a table and other text; keep one of the two",
    # Translators: {first} and {second} are such as "as a list (...)". {a} and {b} are what each
    # reading gives.
    "two_readings": (
        "this can be read in two ways: {first}, which gives {a}; or {second}, which gives {b}"
    ),
    "two_sheets": "the sheets {first} and {second} are both filled; hide or remove one",
    "date_cell": (
        "a cell holds a date or a time, which is what a spreadsheet makes of 4-14 or 3/4; format "
        "the cell as text and type it again"
    ),
    "unclear_cell": (
        "cannot tell how the sheet shows {value}, which may be a date that it made of 3/4 or 4-14; "
        "format the cell as text and type it again"
    ),
    "formula_as_answer": (
        "the answer {value} is a formula that was never worked out; open the workbook and save it "
        "again"
    ),
    "bare_formula": (
        "The formula {value} on line {line} was never worked out, so it was read as text. For its "
        "result, open the workbook and save it again."
    ),
    "repeated_key": "the key {value} is given twice",
    "not_finite": "{value} is not a finite JSON value",
    # Translators: {what} is one of the next few, such as "a colon", and {found} is text from the
    # file.
    "unexpected_token": "expected {what}, but found {found}",
    "nested_too_deeply": "brackets are nested too deeply; the limit is {limit}",
    "end_of_file": "the end of the file",
    "nothing_more": "nothing more",
    # Translators: A name in a JSON file.
    "a_key": "a key",
    "a_colon": "a colon",
    # Translators: {closer} is a closing bracket.
    "a_comma": "a comma or {closer}",
    "a_literal": "a number, text in quotes, or a list",
    "valid_escapes": "text with valid \\ escapes",
    # Reading a board
    "ladder_or_snake": "say whether {a} and {b} are the ends of a ladder or of a snake",
    "which_is_start": "cannot tell which of {a} and {b} is the start",
    "not_text_or_number": "expected text or a number, not {value}",
    # Translators: Keep the keys in English, as a file must have them.
    "unknown_key": (
        "unknown key {value}; a board has name, squares, columns, goal, ladders, snakes, "
        "specials, rules, players, seconds_per_turn, seconds_per_question, labels, answers, "
        "pictures, cards, language, world and background"
    ),
    "not_a_square": "expected a square's number, not {value}",
    "unknown_rule": "unknown rule {value}; the rules are {rules:commas}",
    "newer_format": (
        "this file has format {format}, and this release reads up to format {newest}: a newer "
        "release of snl-designer is needed"
    ),
    # Translators: {key} is a name in the file, and {source} such as "line 3".
    "contradiction": "{key} is {value} here, but {source} says {earlier}",
    "two_labels": "square {square} has a label already, on line {line}",
    "rows_do_not_fit": "{squares} squares do not make {rows} rows",
    "label_too_long": "a label has {length:count character}; the limit is {limit}",
    "line": "line {line}",
    "argument": "the argument `{name}`",
    "two_ends": "square {start} starts two jumps: to {end}, and to {other}",
    # Translators: {jumps} is the message "square ... starts two jumps ...".
    "two_ends_apart": "{jumps} on line {line}",
    "two_pictures": "square {square} has a picture already, on line {line}",
    "picture_off_board": "the picture on square {square} is off the board",
    "label_off_board": "the label on square {square} is off the board",
    "with_size_hint": "{cause}; for a board of another size, give `squares`",
    "no_jumps": "found no jumps; write one on each line, such as 4 -> 14",
    "comment_or_row": "{value} could begin a comment or a row; quote it or remove it",
    "line_too_long": "this is too long; the limit is {limit:,} characters",
    "row_above_header": "this row stands above the header",
    "no_end": "{square} has no end: a jump needs two squares",
    "no_start": "{square} has no start: a jump needs two squares",
    "pair_as_date": "{value} looks like a pair that a spreadsheet took for a date",
    "unreadable_line": (
        "{value} is not understood; expected a jump such as 4 -> 14 or a setting such as "
        "'Squares: 36', or # before a remark"
    ),
    # Translators: {places} is such as "'Six rolls again' on line 4".
    "could_be_rules": (
        "what could be a rule is not understood: {places:and}; write a rule like 'Players: 3', "
        "'Dice: 2d6' or 'Six again: yes', give a square's rule with `special`, or remove the line"
    ),
    "size_or_remark": (
        "a number in {value} would go unused, and could be a square or the board's size; write a "
        "size like 'Squares: 36' or '6x6', or put # before a remark"
    ),
    "as_pairs": "as pairs (write the first with ->)",
    "as_counted": "as counted pairs (remove line {line})",
    "label_or_squares": "{value} could be a label or more squares; put a label in quotes",
    "pairs_among_moves": (
        "this mixes pairs with lone numbers; give either pairs, such as 4 -> 14, or one move for "
        "every square, such as 0, 0, 0, +10"
    ),
    "move_for_square_zero": (
        "there are {count:count move}: remove the first if it is for square 0, or else give "
        "`squares={count}`"
    ),
    "move_or_end": (
        "{move} for square {square} could be a move up or a snake's end; write moves with signs, "
        "such as +{move}, or give pairs"
    ),
    "columns_without_ends": "name a column for each end of a jump, such as from and to",
    "not_a_kind": "expected ladder or snake, not {value}",
    "extra_cells": "this row has more cells than the header; put its label in quotes",
    "column": "the column {name}",
    "unused_cell": "{value} in the column {name} would go unused; remove it, or head it 'note'",
    "open_bracket": "a bracket is never closed; is the file cut short?",
    "wrong_count": "{count} has no end, nor does it count the {pairs:count pair} after it",
    "wrong_total": "this says {count:count {kind}}, but there are {found}",
    "unpaired_numbers": (
        "cannot tell how these numbers pair up; write them like 4-14, 9-31, or add a header"
    ),
    "unknown_section": (
        "this counts a section whose meaning is unknown: there may be one of ladders and one of "
        "snakes; remove it, or write each jump like 4 -> 14, without counts"
    ),
    "grid_of_squares": (
        "this looks like a grid of squares, with -1 where no jump starts; give the jumps instead, "
        'like 4 -> 14 or {{"ladders": [[4, 14]], "snakes": [[16, 6]]}}'
    ),
    "hidden_row_read": "Hidden rows were read too, such as line {line}.",
    # Reading labels
    # Translators: Keep 'Words:' and other examples of headings in English, as the file is read.
    "half_a_pair": (
        "a {kind} needs a text for each end, such as 'Helped -> Thanked'; put plain words under a "
        "line 'Words:'"
    ),
    "no_labels": "found no labels; write one on each line",
    "not_a_collection": "expected a list or an object, not {value}",
    "not_a_label_pair": 'expected a square and its text, such as [4, "Helped"]',
    "header_below_rows": (
        "the header must stand above all rows; give `header=True` to pass over what is above it, "
        "or `header=False` if this is a row too"
    ),
    "not_a_label_line": (
        "expected a square and its text, such as 4: Helped, not {value}; put 'Words:' above a list"
    ),
    # Translators: This and the next few name a way to read a file, and how to ask for it.
    "as_table": "as a table (give `text_column=1`)",
    "as_aiken": "as a quiz with choices (give `header=False`)",
    "as_separated": "as a table parted by '{mark}' (give `text_column=1`)",
    "as_squares": "as squares and texts (put 'Squares:' above them)",
    "as_list": "as a list (put 'Words:' above it)",
    "gift_format": (
        "this is in the GIFT format, which is not read; export the quiz as Aiken, or as a table "
        "such as 'question,choice 1,choice 2,correct'"
    ),
    "other_marks": (
        "{value} has the marks of a format that is not read; write a quiz as a table such as "
        "'question,choice 1,choice 2,correct', or put 'Words:' above a list to print it as it is"
    ),
    "expected_item": (
        "expected an item like the others, not {value}; write choices like 'A) cork', or put "
        "'Words:' above a list to print it as it is"
    ),
    "expected_question": (
        "expected a question, such as 'Which floats?', not {value}; put 'Words:' above a list to "
        "print it as it is"
    ),
    "expected_choice": (
        "expected the next choice, such as 'A) cork', or a key such as 'ANSWER: A', not {value}; "
        "number a question that takes several lines"
    ),
    "no_choices": (
        "expected choices such as 'A) stone' and 'B) cork', or a key such as 'ANSWER: cork', with "
        "{value}; put # before a remark"
    ),
    "no_question_column": "no column has the questions; head it 'question', or give `text_column`",
    "expected_cells": "expected a card's sides, parted as the export's settings say, not {value}",
    "no_key": (
        "nothing says which choice is right; add a line such as 'ANSWER: B' or a column 'correct', "
        "or give `answer_column=none` for cards without answers"
    ),
    "key_names_no_choice": (
        "the key {value} names none of the choices; write every key in one way: as a letter, a "
        "number from 1, or the choice's text"
    ),
    "quiz_without_header": (
        "{value} could be the answer or a choice; put a header such as 'question,choice 1,choice "
        "2,correct' above a quiz, or give `answer_column=2`"
    ),
    "squares_or_texts": (
        "the column {name} could be squares or the texts to print; head it 'square', or give "
        "`text_column=1`"
    ),
    "two_keys": (
        "the key {value} could mean {a} or {b}; write the keys as letters, or head them 'correct "
        "number' or 'correct text'"
    ),
    "squares_for_cards": (
        "a question with choices goes on a card, which has no square; remove that column, or head "
        "it 'note'"
    ),
    "squares_for_pairs": (
        "the column {name} could be squares, but pairs of texts go wherever the jumps are; remove "
        "it, or head it 'note'"
    ),
    "not_a_kind_of_pair": (
        "expected ladder or snake, as in 'ladder,Helped,Thanked', not {value}; for a table of "
        "words, give `text_column`"
    ),
    "several_cells": "this row has several cells; put one word in each row",
    "extra_label_cells": "this row has more cells than the others; put its text in quotes",
    "no_such_column": "there is no column {value}, only {columns:and}",
    "same_column": "`text_column` and `answer_column` are the same column",
    "label_without_square": "{value} has no square; put words under a line 'Words:'",
    "in_picture": "{name}: {cause}",
    "no_such_picture": "there is no picture {name}; its name must lead from the table's own folder",
    "picture_outside": (
        "the picture {name} is outside the table's folder; copy it into that folder, or one below"
    ),
    "picture_not_given": "the picture {name} is missing; choose it together with the table",
    "pictures_not_given": (
        "the pictures {names:and} are missing; choose them together with the table"
    ),
    "pictures_share_a_name": "pictures in two folders are both called {name}; rename one",
    "pictures_out_of_reach": (
        "the picture {name} cannot be found without the table's folder; give the table by its "
        "file's name, or remove the column of pictures"
    ),
    # What was understood of labels
    # Translators: In the past tense. {what} is a list such as "12 texts and 12 answers".
    "read": "Read {what:and}, beginning with {first}.",
    "read_words": "{count:count text}",
    "read_squares": "{count:count text} for fixed squares",
    "read_cards": "{count:count card}",
    "read_ladder_pairs": "{count:count pair} for ladders",
    "read_snake_pairs": "{count:count pair} for snakes",
    "read_pictures": "{count:count picture}",
    "read_answers": "{count:count answer}",
    # Translators: {columns} is a list of the clauses that follow.
    "columns_read": "{columns:and}.",
    "text_column": "Column {name} is printed",
    "no_text_column": "No text is printed",
    "choice_columns": "the choices are in {names:and}",
    "answer_column": "column {name} has the answers",
    "picture_column": "column {name} has the pictures",
    "square_column": "column {name} has the squares",
    # Translators: A column without a heading, as in "Column no. 2 is printed".
    "column_number": "no. {number}",
    "pair_columns": "Column {name} says ladder or snake, and the texts are in {names:and}.",
    "second_line_of": "Column {name} is printed under {other}.",
    "pictures_of": "Column {name} has the pictures for {other}.",
    "sided_columns": "The pairs are in {names:and}.",
    "no_header": "If that first row is a header, give `header=True`.",
    "header": "the header {places:and}, which `header=False` would keep",
    # Translators: This and the next few follow "Passed over:". {places} is such as "'Week 2' on
    # line 1".
    "titles": "{count:count title line} ({places:and})",
    "comments": "{count:count comment} ({places:and})",
    "headings": "{count:count heading} ({places:and})",
    "numbering": "the list's numbering",
    "repeated_headers": "the header again on {places:and}",
    "outside_table": "{count:count paragraph} outside the table ({places:and})",
    "pictures_within": "a picture within the document, on {places:and}",
    "like_settings": "{places:and}",
    # Translators: The settings that a flash card program wrote into the file.
    "settings": "the export's settings, on {places:and}",
    "totals": "a total on {places:and}",
    "rows_without_text": "{count:count answer} without a text, on {places:and}",
    "unused_columns": "{count:count unused column} ({places:and})",
    "hidden_rows": "{count:count hidden row} ({places:and})",
    "hidden_columns": "{count:count hidden column} ({places:and})",
    "hidden_sheets": "{count:count hidden sheet} ({places:and})",
    "whole_lines": (
        "Each line prints whole, with any '{mark}' in it. For {count:count separate text}, "
        "put each on a line of its own. To print only what is before the '{mark}', give "
        "`text_column=1`."
    ),
    "like_pairs": (
        "Lines such as {value} look like pairs for a jump's two ends, but print whole. Begin a "
        "pair with 'Ladder:' or 'Snake:', or give the `language` that it is marked in."
    ),
}
