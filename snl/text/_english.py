"""Every message in English, by its kind.

A template is a `str.format` string, with two additions:

- Backticks hold an option, as `max_drop` or `size={size}`, which each front words in its own way.
- A field may take one of these formats: `count NOUN` for a number with its noun; `and`, `or`,
  `commas` and `join SEPARATOR` for a list; `rough` for a number as people say it; and `lower`,
  `upper`, `sentence`, `dashed` or `printable` for text.
"""

TEMPLATES = {
    # Parts of other messages
    "text": "{text}",
    "option": "`{name}`",
    "sentences": "{parts:join}",
    "jump": "{kind} {start} to {end}",
    "jump_counts": "{ladders:count ladder} and {snakes:count snake}",
    "the_seed": "the seed",
    "the_name": "the name",
    "the_pace": "seconds per turn",
    "the_penalty": "three-sixes",
    "a_square": "a square",
    "square_of_jump": "a {kind}'s square",
    "square_of_label": "a label's square",
    "label_on_square": "the label on square {square}",
    "square_of_special": "a special's square",
    "move_of_special": "the move on square {square}",
    "a_face": "a die's face",
    "number_of_dice": "the number of dice",
    "number_of_faces": "the number of faces on a die",
    "entering_total": "`enter_on`, a total that {dice} can roll,",
    "poster_width": "a poster's width in centimetres",
    "side_of_size": "each side of `size`",
    "square_of_keep": "a square of `keep`",
    "end_of_range": "each end of `minutes`",
    # Any value
    "not_whole": "{what} must be a whole number from {least:,} to {most:,}, not {value}",
    "not_positive": "{what} must be a number above 0 and at most {most:,.0f}, not {value}",
    "too_small": "{what} must be at least {least:g}, not {value}",
    "not_a_choice": "{what} must be one of {choices:commas}, not {value}",
    "not_an_object": "{what} must be an object, not {value}",
    "not_a_switch": "{what} must be true or false, not {value}",
    # Boards, rules and labels
    "entering_from_start": "`enter_on` needs a token off the board, so not `start=1`",
    "bounce_too_far": (
        "with `finish=bounce`, a roll of {roll} could bounce back past square 1 from a goal of "
        "{goal}; use smaller dice or another finish"
    ),
    "bad_dice": "dice must be written like d6, 2d6, 1,1,2,2,3,3 or 1:3,2:1, not {value}",
    "bad_weight": "a face's weight must be from {least:f} to {most:,}, not {value:g}",
    "faces_alike": "a die needs two faces that differ, unlike {value}",
    "cannot_enter": "`enter_on={total}` needs a die that can roll {total}, and {dice} cannot",
    "bad_special": "`special` must be like 7:miss, 12:again, 18:+3 or 18:-5, not {value}",
    "not_a_special": (
        "the special on square {square} must be miss, again, or a move with its sign, such as +3 "
        "or -5, not {value}"
    ),
    "two_specials": "square {square} has two specials",
    "too_many_specials": "there are {count:,} special squares; the limit is {limit}",
    "special_off_board": "square {square} cannot be special: it must be within 1 to {last}",
    "special_on_jump": "square {square} cannot be special: a snake or a ladder starts there",
    "move_off_board": "the move of {move:+} from square {square} leaves the squares 1 to {goal}",
    "dice_too_high": "{count}d{faces} can roll {highest}; the limit is {limit}",
    "not_rules": "rules must be an snl.Rules, not {value}",
    "jump_off_board": "the {jump} leaves the board: square {square} is not within 1 to {goal}",
    "jump_from_goal": "the {jump} starts on square {goal}: a jump cannot start on the goal",
    "jump_to_itself": "the {jump} goes nowhere",
    "not_pairs": "{what} must be a mapping or pairs, not {value}",
    "two_jumps": "square {start} starts two jumps",
    "not_text": "{what} must be text, not {value}",
    "text_too_long": "{what} has {length:,} characters; the limit is {limit}",
    "text_has_bytes": "{what} holds bytes that are not text",
    "not_a_board": "board must be an snl.Board, such as snl.load gives, not {value}",
    "jump_cycle": "with `chain=True`, the jumps on {squares:commas} form a cycle",
    "snake_goes_up": "the {jump} goes up",
    "ladder_goes_down": "the {jump} goes down",
    "label_past_board": "there is a label for square {square}, but only {squares} squares",
    "too_many_words": (
        "there are {words:count word}, but this board has room for {room}; use fewer words or a "
        "larger board"
    ),
    "too_many_pairs": (
        "there are {pairs} pairs of texts, but only {room:count {kind}} without labels"
    ),
    # Tables
    "tables_ragged": "tables must have rows of equal length",
    "tables_not_integers": "tables must hold integers, not {dtype}",
    "tables_shape": (
        "tables must have one row for each board and goal + 1 columns, with a goal from 2 to "
        "{limit:,}; these have the shape {shape}"
    ),
    "table_end_off_board": "tables[{board}, {square}] is {end}, but jumps end within 1 to {goal}",
    "table_start_off_board": "tables[{board}, {square}] is {end}, but no jump starts there",
    "in_table": "tables[{board}]: {cause}",
    # Figures and simulation
    "too_many_steps": "on this board, positions can be followed for {most:,} turns at most",
    "unwinnable": "This board is unwinnable: {traps:join ; also,}.",
    "stranded": (
        "a token gets stuck on {squares}, because {dice} cannot move by less than {lowest} and "
        "the finish must be exact; try `finish=bounce`"
    ),
    "trapped": "a token gets stuck on {squares}, with no way to the goal",
    "behind_snake": "a token gets stuck below the snake on {heads:and}, which no roll passes",
    "behind_snakes": "a token gets stuck below the snakes on {heads:and}, which no roll passes",
    "square": "square {runs:and}",
    "squares": "squares {runs:and}",
    "run": "{first} to {last}",
    "more": "more",
    "mean_overflows": (
        "The board is winnable, but its mean and variance are beyond the arithmetic (1e308)."
    ),
    "variance_overflows": (
        "The board is winnable, but its variance is beyond the arithmetic (1e308)."
    ),
    "past_horizon": "Figures that lie past the horizon of {turns:,} turns are left out.",
    "turns_cut": (
        "A turn can last over {rolls:,} rolls here. The figures end it there, so they run long."
    ),
    "too_long_turns": "a turn can last over {rolls:,} rolls, so this board cannot be simulated",
    "idle_label": (
        "Square {square} says {text}, but the figures take that for words alone; "
        "`special={special}` makes it a rule."
    ),
    "no_longest_game": "There is no longest game: a token can stay put or come back for ever.",
    "too_costly": "Too costly for a board this large or slow: {figures:join ;}.",
    "figure_thrill": "thrill",
    "figure_drama": "the drama of a two-player game",
    "figure_comeback": "the chance of a comeback",
    "figure_labels_met": "the words met",
    "figure_removal": "what removing each jump does",
    "needed_jumps": "Without the jump on {starts:join  or} the board is unwinnable.",
    "baseline_unwinnable": "The {name} board is unwinnable under these rules.",
    "baseline_unplayable": "The {name} board cannot be played under these rules.",
    "not_simulated": "The board cannot be checked by simulation.",
    "too_many_games": (
        "one player needs about {turns:rough} turns on this board, so at most {games:,} games can "
        "be simulated"
    ),
    "too_slow_to_simulate": (
        "one player needs about {turns:rough} turns on this board, so it cannot be simulated"
    ),
    "too_slow_to_count": (
        "one player needs over 1e308 turns on this board, so it cannot be simulated"
    ),
    # Reading any file
    "too_many_items": "the file has too many {things}; the limit is {limit:,}",
    "number_too_long": "the number {value} is too long",
    "point_or_thousands": "{text} could be {digit} or {digit}000: write it without the point",
    "on_line": "line {line}: {cause}",
    "lines": "lines",
    "values": "values",
    "numbers": "numbers",
    "cells": "cells",
    "in_source": "{source}: {cause:printable}",
    "in_source_on_line": "{source}, {cause:printable}",
    "standard_input": "standard input",
    "no_such_file": "no such file",
    "no_such_board": "no such file; the built-in boards are {names:and}",
    "other_format": "this is {format}; save it as plain text, CSV or .xlsx",
    "a_binary_file": "a binary file, not text",
    "a_pdf": "a PDF",
    "a_picture": "a picture",
    "an_office_file": "an old or locked Office file",
    "rich_text": "rich text",
    "xml": "XML",
    "a_web_page": "a web page",
    "not_a_source": "expected a file's name, an open file or bytes, not {value}",
    "empty_file": "the file is empty",
    "is_a_folder": "this is a folder, not a file",
    "file_too_large": "the file is too large; the limit is {limit:,} bytes",
    "closed_input": "cannot read it: it is closed",
    "unknown_encoding": "this is not text in a known encoding; save it as UTF-8",
    "unreadable": "cannot read it: {reason}",
    "bad_workbook": "this is not a readable .xlsx workbook; save it as .xlsx or CSV",
    "two_sheets": "the sheets {first} and {second} are both filled; keep one in the file",
    "workbook_too_large": "the workbook is too large; the limit is {limit:,} bytes unpacked",
    "date_cell": (
        "a cell holds a date or a time, which is what a spreadsheet makes of 4-14 or 3/4; format "
        "the cell as text and type it again"
    ),
    "repeated_key": "the key {value} is given twice",
    "not_finite": "{value} is not a finite JSON value",
    "unexpected_token": "expected {what}, but found {found}",
    "nested_too_deeply": "brackets are nested too deeply; the limit is {limit}",
    "end_of_file": "the end of the file",
    "nothing_more": "nothing more",
    "a_value": "a value",
    "a_key": "a key",
    "a_colon": "a colon after {key}",
    "a_comma": "a comma or {closer}",
    "a_literal": "a number, text in quotes, or a list",
    "valid_escapes": "text with valid \\ escapes",
    # Reading a board
    "ladder_or_snake": "say whether {a} and {b} are the ends of a ladder or of a snake",
    "which_is_start": "cannot tell which of {a} and {b} is the start",
    "not_text_or_number": "expected text or a number, not {value}",
    "unknown_key": (
        "unknown key {value}; a board has name, squares, columns, goal, ladders, snakes, "
        "specials, rules, players, seconds_per_turn and labels"
    ),
    "not_a_square": "expected a square's number, not {value}",
    "unknown_rule": "unknown rule {value}; the rules are {rules:commas}",
    "newer_format": (
        "this file has format {format}, and this release reads up to format {newest}: a newer "
        "release of snl-designer is needed"
    ),
    "contradiction": "{key} is {value} here, but {source} says {earlier}",
    "two_labels": "square {square} has a label already, on line {line}",
    "rows_do_not_fit": "{squares} squares do not make {rows} rows",
    "label_too_long": "a label has {length:,} characters; the limit is {limit}",
    "line": "line {line}",
    "argument": "the argument `{name}`",
    "two_ends": "square {start} starts two jumps: to {end}, and to {other}",
    "two_ends_apart": "{jumps} on line {line}",
    "label_off_board": "the label on square {square} is off the board",
    "with_size_hint": "{cause}; for a board of another size, give `squares`",
    "no_jumps": "found no jumps; write one on each line, such as 4 -> 14",
    "comment_or_row": "{value} could begin a comment or a row; quote it or remove it",
    "header_without_ends": "name both ends of a jump, with commas between columns: from,to",
    "line_too_long": "this is too long; the limit is {limit:,} characters",
    "row_above_header": "this row stands above the header",
    "negative_square": "-{number} is not a square; write a jump like 16 -> 6",
    "square_or_distance": "{number} could be a square or a distance; write a jump like 4 to 14",
    "no_direction": "{value} does not say which way the jump goes",
    "one_end_named": "only one end of the jump is named; write it like 'from 4 to 14'",
    "lone_number": "this mixes pairs with lone numbers, such as {number}",
    "odd_numbers": "cannot tell how these {count} numbers pair up; write each jump like 4 -> 14",
    "no_end": "{square} has no end: a jump needs two squares",
    "no_start": "{square} has no start: a jump needs two squares",
    "pair_as_date": "{value} looks like a pair that a spreadsheet took for a date",
    "unreadable_line": "cannot read {value}; write a jump like 4 -> 14, or put # before a remark",
    "label_or_squares": "{value} could be a label or more squares; put a label in quotes",
    "moves_beside_pairs": "0 is not a square, and a list of moves must stand alone",
    "gap_in_moves": "a list of moves needs a number for every square, 0 for none",
    "too_many_moves": "too many moves; the limit is {limit:,} squares",
    "pairs_among_moves": (
        "this mixes pairs with lone numbers; give either pairs, such as 4 -> 14, or one move for "
        "every square, such as 0, 0, 0, +10"
    ),
    "move_for_square_zero": (
        "there are {count} moves: remove the first if it is for square 0, or else give "
        "`squares={count}`"
    ),
    "move_or_end": (
        "{move} for square {square} could be a move up or a snake's end; write moves with signs, "
        "such as +{move}, or give pairs"
    ),
    "columns_without_ends": "name a column for each end of a jump, such as from and to",
    "total_row": "a row for the total is not a jump; remove it",
    "not_a_kind": "expected ladder or snake, not {value}",
    "extra_cells": "this row has more cells than the header; put its label in quotes",
    "unused_cell": "{value} in {where} would go unused; remove it, or head it 'note'",
    "column": "the column {name}",
    "unnamed_column": "a column without a heading",
    "open_bracket": "a bracket is never closed; is the file cut short?",
    "wrong_count": "{count} has no end, nor does it count the {pairs:count pair} after it",
    "wrong_total": "this says {count:count {kind}}, but there are {found}",
    "unpaired_numbers": (
        "cannot tell how these numbers pair up; write them like 4-14, 9-31, or add a header"
    ),
    # Reading labels
    "half_a_pair": (
        "a {kind} needs a text for each end, such as 'Helped -> Thanked'; put plain words under a "
        "line 'Words:'"
    ),
    "no_labels": "found no labels; write one on each line",
    "not_a_collection": "expected a list or an object, not {value}",
    "not_a_label_object": 'expected an object such as {{"square": 4, "text": "Helped"}}',
    "not_a_label_pair": 'expected a square and its text, such as [4, "Helped"]',
    "header_below_rows": "the header must stand above all rows",
    "table_or_list": (
        "cannot tell whether {value} belongs to a table or to a list of words; put a line "
        "'square,text' above a table, or 'Words:' above a list"
    ),
    "not_a_label_line": "expected a square and its text, such as 4: Helped, not {value}",
    "not_two_cells": "expected two cells; put a header such as 'square,text' above them",
    "several_cells": "this row has several cells; put one word in each row",
    "extra_label_cells": "this row has more cells than the header; put its text in quotes",
    "label_without_square": "{value} has no square; put words under a line 'Words:'",
    # Writing
    "board_file_too_large": "the labels make the board file larger than {limit:,} bytes",
    "not_a_destination": "expected a file's name or an open file, not {value}",
    "open_file": "the open file",
    "needs_binary_file": "cannot write {path}: open it in binary mode",
    "file_exists": "{path} already exists; give `overwrite=True` to replace it, or another path",
    "not_a_file": "cannot write {path}: it is not an ordinary file",
    "unwritable": "cannot write {path}: {reason}",
    # Drawing
    "unknown_suffix": "cannot draw into {value}: the name must end in .pdf, .svg or .png",
    "nothing_to_draw": "there is no board to draw",
    "not_drawable": "only an snl.Board can be drawn, not {value}",
    "too_large_to_print": (
        "a board of {squares:,} squares is too large to print; the limit is {limit:,}"
    ),
    "sizes_differ": "changes can be marked only between boards of the same size",
    "boards_need_pdf": "several boards need a PDF, not {format:upper}",
    "pages_need_pdf": "{what} makes several pages, so it needs a PDF, not {format:upper}",
    "not_a_font": "{value} is not a TrueType or OpenType font",
    "unknown_font": (
        'there is no font called {value}; give an installed family, such as "DejaVu Serif", or '
        "a .ttf or .otf file"
    ),
    "no_outline": (
        "the font {font} has no outline for {character!r}; it is damaged or holds only pictures, "
        "so give another `font`"
    ),
    "no_accents": (
        "no font has the letters of {value} together with their accents; give `font` with one "
        "that has"
    ),
    "no_glyph": (
        "no font has the character {character!r} ({code}) in {value}; {remedy}, or give `font` "
        "with a font that has it"
    ),
    "install_cjk_font": "install Noto Sans CJK (on Debian or Ubuntu, fonts-noto-cjk)",
    "install_symbol_font": (
        "install a black-and-white symbol font (on Debian or Ubuntu, fonts-symbola)"
    ),
    "install_noto_fonts": "install the Noto fonts (on Debian or Ubuntu, fonts-noto-core)",
    "too_many_pixels": (
        "at {dpi:,} dpi this PNG would have more than {limit:,} pixels; give `dpi={most}` or "
        "less, or make a PDF, which is sharp at any size"
    ),
    "not_a_font_name": "font must be a family's name or a font file, not {value}",
    "too_many_sheets": (
        "`poster={width:g}` would take {sheets:,} sheets; the limit is {limit:,}, so give a "
        "smaller width or a larger `paper`"
    ),
    # Targets and objectives
    "minutes_and_length": "give `minutes` or `length`, not both",
    "limit_below_mean": (
        "`{name}={max_minutes:g}` is less than `minutes={minutes:g}`: the longest games "
        "cannot be shorter than the average one"
    ),
    "groups_without_limit": "groups needs `all_within`",
    "bad_tolerance": "`tolerance` must be a share such as 1% or a number, not {value}",
    "tolerance_without_target": "`tolerance` needs `minutes` or `length`",
    "bad_steadiness": "steadiness must be from 0 to 1, not {value}",
    "wrong_scores": (
        "an objective must give one score for each board: {boards} boards gave an array of shape "
        "{shape}"
    ),
    "not_an_objective": "an objective is a name, a function or has a score method, unlike {value}",
    "steady_with_sd": "`sd` fixes the spread, so `objective=steady` has nothing to choose",
    "unlike_other_size": "the boards in unlike must have {squares} squares too",
    "not_boards": "unlike must be a list of boards, not {value}",
    # Layouts
    "one_row": "a tidy jump joins two rows; use more rows or `layout=free`",
    "drop_too_short": (
        "a tidy snake on {columns} columns drops at least {shortest} squares, so "
        "`max_drop={max_drop}` needs `layout=free`"
    ),
    "bad_size": "`size` must be rows by columns, such as 10x10, not {value}",
    "size_too_large": (
        "a designed board has 2 to {limit:,} squares, and {rows}x{columns} has {squares:,}"
    ),
    "bad_keep": "`keep` must be a start and an end, such as 3:60, not {value}",
    "keep_exceeds_count": "`keep` fixes {kept:count {kind}}, but `{kind}s` is {count}",
    "no_room": "{jumps} do not fit on {size}; try {remedies:or}",
    "no_tidy_room": "{jumps} do not fit tidily on {size}; try {remedies:or}",
    "no_room_for_specials": "`specials={count}` do not fit on {size}; try a larger `size`",
    "labels_do_not_fit": "{labels} do not fit on {size} with {jumps}; {remedy}",
    "texts": "{count:count text}",
    "labels_up_to": "labels up to square {square}",
    "texts_for": "texts for {jumps}",
    "size_has_room": "`size={size}` has room",
    "no_size_has_room": "no size has room, so use fewer",
    "too_large_to_tune": "tune takes up to {limit:,} squares, not {squares:,}",
    "keep_missing": "`keep`: this board has no {jump}",
    # What a search missed, and advice
    "about_board": "{names:and}: {note}",
    "interrupted": "Ctrl-C cut the search short; this is the best board so far.",
    "timed_out": "The time limit cut the search short; this is the best board so far.",
    "no_winnable_board": "No winnable board was found.",
    "too_alike": "It shares over a third of its jumps with another board; try a larger `size`.",
    "missed": "No board was found with {wanted}; the nearest has {got:,.{digits}g}.",
    "missed_by_far": "No board was found with {wanted}; the nearest is far slower.",
    "wanted_minutes": "a {wanted:,.12g}-minute game",
    "wanted_length": "a mean length of {wanted:,.12g} turns",
    "wanted_sd": "a standard deviation of {wanted:,.12g} turns",
    "wanted_max_minutes": "19 games in 20 ending within {wanted:,.12g} minutes",
    "wanted_all_within": "every group done within {wanted:,.12g} minutes, 19 times in 20",
    "wanted_pace": "the classic board's pace, {wanted:,.12g} turns for two",
    "try_larger": "a larger `{name}`",
    "try_fewer_jumps": "fewer jumps",
    "try_fewer_specials": "fewer special squares",
    "try_free_layout": "`layout=free`",
    "long_tail": (
        "Some games will drag: 1 in 20 takes over {tail:.2f} times the average, and no board was "
        "found within the limit of {limit:g}."
    ),
    "style_broken": "The board is not wholly {style}: {parts:and}.",
    "style_given_up": "To come so near, it gives up being {style}.",
    "broken_neighbours": "two jumps start side by side",
    "broken_ladder_thirds": "a third of the track has no ladder",
    "broken_snake_thirds": "a third of the track has no snake",
    "broken_great_ladder": "it has no great ladder",
    "broken_great_snake": "it has no great snake",
    "broken_stubs": "over a third of its jumps span just one row",
    "broken_last_snake": "no snake lies in wait by the finish",
    "broken_long_snakes": "a snake drops more than two rows",
    "broken_late_snakes": "a snake lies in wait by the finish",
    "broken_balance": "a player takes more snakes than ladders",
    "jumps_on_labels": "The labels left too little room, so some jumps start or end on one.",
    "conflict": "The targets conflict. Each was met alone, but not together: {wishes:join ;}.",
    "advice": "Try {settings:or}, which worked in a short search.",
    "advice_for_tail": "Try {settings:or}, which kept to the tail limit in a short search.",
    "advice_for_target": "Try {settings:or}, which met the target, if not all the rest.",
    "setting": "`{name}={value}`",
    "no_advice": "No single change to the request was found that helps.",
    "advice_cut_short": "The search for advice was cut short.",
    "try_designing": "Other rules might get there, or a new board from optimizer.design.",
    # Studies
    "foreign_study": "the study was not made by explore",
    "foreign_trials": "the study holds trials that explore did not make",
    "newer_study": "the study has format {format}, which needs a newer release",
    "bad_range": "`minutes` must be a range such as 5:20, not {value}",
    "missing_driver": (
        "the driver for {place} is missing ({driver}); for PostgreSQL, run pip install "
        '".[postgres]" in the project\'s folder'
    ),
    "storage_fault": "cannot use the study in {place}: {reason}",
    "bad_storage": (
        "`storage` must be like postgresql://user:password@host/database, with any @ in the "
        "password written as %40"
    ),
    "study_stuck": "the study cannot go on: {reason}",
    "wrong_directions": "the study needs the directions {directions}",
    "study_differs": "the study was made with {differences:and}; use those, or another study",
    "study_difference": "{name} {stored}, not {given}",
    "backward_range": "`minutes` must run from short to long, as in {shortest:g}:{longest:g}",
    "bad_journal": "{path} is not a study's journal, or it is damaged",
    "workers_dying": "its workers keep dying",
    "study_interrupted": "Ctrl-C stopped the study; the same command resumes it.",
    "empty_front": "No board was found in that range of minutes; try another `size`.",
    # Requests
    "nothing_to_report": "a report needs at least one board",
    "bad_max_tail": "`max_tail` must be a number or none, not {value}",
    "too_many_boards": "compare takes up to {limit} boards, not {count:,}",
    "penalty_without_sixes": "`three_sixes` needs sixes to roll again, so not `no_six_again`",
    "on_and_off": "`{name}` and `no_{name}` contradict each other",
    # Changes by hand
    "no_jump_there": "no snake or ladder starts on square {square}",
    "start_taken": "a snake or a ladder already starts on square {square}",
    "same_square": "a snake or a ladder needs two different squares",
    "the_jump": "the {kind} from {start} to {end}",
    "untidy_shared": "two jumps meet on square {square}",
    "untidy_edge": "{jump} touches the first or the last square",
    "untidy_short": "{jump} hardly goes up or down",
    "untidy_tall": "{jump} spans more than {most:count row}",
    "untidy_wide": "{jump} leans over more than {most:count column}",
    "untidy_crossing": "{jump} crosses {others:and}",
    "untidy_close": "{jump} runs close to {others:and}",
    "untidy_run": "three jumps start side by side, on {squares:and}",
    "untidy_row": "one row is crowded: jumps start on {squares:and}",
    "untidy_bare": "nothing starts or ends in the row from {first} to {last}",
    # A game that is watched: what a player does
    "too_long_to_watch": "a game on this board is too long to watch",
    "play_waits": "misses this turn",
    "play_stays": "rolls {total} and cannot move",
    "play_moves": "rolls {total} and moves to {square}",
    "play_climbs": "rolls {total} and climbs from {landing} to {square}",
    "play_slides": "rolls {total} and slides from {landing} to {square}",
    "play_follows_sign": "rolls {total} and follows the sign from {landing} to {square}",
    "play_sent_back": "rolls a third {total} and goes back",
    "play_finishes": "rolls {total} and finishes",
    "play_must_wait": "{play}, and will miss a turn",
    "play_goes_on": "{play}, and rolls again",
    # The page's server
    "port_in_use": "port {port} is in use; give another `port`, or `port=0` for any free one",
    "cannot_listen": "cannot listen on {host}: {reason}",
    "bad_host_name": "`allow_host` must be a name alone, such as games.example, not {value}",
    "foreign_host": "this server does not answer to that name; start it with `allow_host={name}`",
    "foreign_site": "this server does not take requests from other sites",
    "request_too_large": "this is too large to send; the limit is {limit:,} bytes",
    "the_request": "the request",
    "not_json": "the request is not JSON: {reason:printable}",
    "bad_request": "{field} in the request is not valid: {reason:printable}",
    "server_busy": "many people are using this just now; please try again in a minute",
    "took_too_long": (
        "this took over {seconds} seconds, which is the page's limit; try a smaller board or "
        "simpler rules"
    ),
    "server_fault": "something went wrong in the program; its own window has the details",
    "no_such_route": "there is nothing at this address",
    "wrong_method": "this address does not take {method}",
    "words_not_drawn": "The words are left out of the picture: {cause}.",
    "words_keyed": "The words on {count:count square} are too long to fit, so they print in a key.",
    # Progress
    "reaching_target": "Finding the duration",
    "shortening_tail": "Shortening long games",
    "improving": "Improving the board",
    "restoring_style": "Restoring the style",
    "choosing_size": "Choosing the size",
    "trying_advice": "Trying what would help",
    "closing_in": "Closing in",
    "trying_changes": "Trying {count:count change}",
    "board_of_set": "Board {number} of {count}: {doing:lower}",
    "trials_done": "{done} of {trials} trials",
    "analysing": "Working out the figures",
    "simulating": "Playing games",
    "drawing": "Drawing",
}

# Where the command line says something else, and does not only name the options in its own way.
COMMAND_LINE_TEMPLATES = {
    "argument": "`{name}`",
    "file_exists": "{path} already exists; give `force` to replace it, or another `out`",
    "study_differs": (
        "the study was made with {differences:and}; use those, or another `out` or `study`"
    ),
    "study_difference": "{name:dashed} {stored}, not {given}",
    "try_designing": "Other rules might get there, or a new board from snl design.",
}
