"""Requests, studies, and the files that they write."""

TEMPLATES = {
    # Requests
    "nothing_to_report": "a report needs at least one board",
    "bad_progress": "progress must be a function, not {value}",
    "bad_max_tail": "`max_tail` must be a number or none, not {value}",
    "too_many_boards": "compare takes up to {limit} boards, not {count:,}",
    "penalty_without_sixes": "`three_sixes` needs sixes to roll again, so not `no_six_again`",
    "on_and_off": "`{name}` and `no_{name}` contradict each other",
    "quiz_rule": (
        "The lesson has answers or cards, so it is played with `questions=squares`: a wrong answer "
        "takes the move back. `questions=none` turns that off."
    ),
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
    "database_silent": "the database has not answered for {seconds:count second}",
    "connection_dropping": "its connection to the database keeps breaking",
    "awaiting_storage": "Waiting for the study's storage; Ctrl-C again gives up",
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
    # Writing
    "not_a_destination": "expected a file's name or an open file, not {value}",
    "open_file": "the open file",
    "needs_binary_file": "cannot write {path}: open it in binary mode",
    "file_exists": "{path} already exists; give `overwrite=True` to replace it, or another path",
    "not_a_file": "cannot write {path}: it is not an ordinary file",
    "file_held": (
        "cannot replace {path}: it is probably open in another program, such as a PDF viewer, or "
        "else it is protected; close it and try again"
    ),
    "unwritable": "cannot write {path}: {reason}",
    "many_matches": "{pattern} matches {count:count file}; name one of them",
    # Ending early
    "saved_files": "Saved {names:and} in {folder}",
    "more_files": "{count:,} more files",
    "draw_it": "To draw it, run:",
    "draw_each": "To draw the next board, and likewise those after it, run:",
    "run_again": "To make everything again, with {name}, add this to your command: {flags}",
    "boards_not_saved": "Nothing could be saved. Each line below is a board file to copy:",
    "study_kept": (
        "The study keeps its finished trials. The same command resumes it, and writes its front "
        "in {folder}"
    ),
}

# Where the command line says something else, and does not only name the options in its own way.
COMMAND_LINE_TEMPLATES = {
    "argument": "`{name}`",
    "file_exists": "{path} already exists; give `force` to replace it, or another `out`",
    "study_differs": (
        "the study was made with {differences:and}; use those, or another `out` or `study`"
    ),
    "study_difference": "{name:dashed} {stored}, not {given}",
    "together": "{first} {second}",
    "try_designing": "Other rules might get there, or a new board from snl design.",
}
