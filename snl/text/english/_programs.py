"""What only a program or a terminal is told."""

TEMPLATES = {
    # Arguments in Python
    "each_of": "each of {name}",
    "not_a_list": "{what} must be a list, not {value}",
    "not_rules": "rules must be an snl.Rules, not {value}",
    "not_a_board": "board must be an snl.Board, such as snl.load gives, not {value}",
    "not_labels": (
        "labels must be an snl.Labels, such as snl.Labels(words=[...]) or snl.load_labels gives, "
        "not {value}"
    ),
    "not_picture_bytes": (
        "a picture must be a file's bytes, such as Path('cat.png').read_bytes() gives, not {value}"
    ),
    "one_for_each_end": "{name} must have two pictures for each pair of texts",
    "one_for_each_word": "words and {name} must be as many, not {words:,} and {count:,}",
    "not_a_source": "expected a file's name, an open file or bytes, not {value}",
    "nothing_to_draw": "there is no board to draw",
    "not_drawable": "only an snl.Board can be drawn, not {value}",
    "not_a_font_name": "font must be a family's name or a font file, not {value}",
    "groups_without_limit": "groups needs `all_within`",
    "bad_steadiness": "steadiness must be from 0 to 1, not {value}",
    "wrong_scores": (
        "an objective must give one score for each board: {boards} boards gave an array of shape "
        "{shape}"
    ),
    "not_an_objective": "an objective is a name, a function or has a score method, unlike {value}",
    "unlike_other_size": "the boards in unlike must have {squares} squares too",
    "not_boards": "unlike must be a list of boards, not {value}",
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
    # Files by their names
    "in_source": "{source}: {cause:printable}",
    "in_source_on_line": "{source}, {cause:printable}",
    "standard_input": "standard input",
    "no_such_file": "no such file",
    "no_such_board": "no such file; the built-in boards are {names:and}",
    "is_a_folder": "this is a folder, not a file",
    "unreadable": "cannot read it: {reason}",
    "needs_labels": "`{name}` needs `labels`",
    # Drawing
    "unknown_suffix": "cannot draw into {value}: the name must end in .pdf, .svg or .png",
    "boards_need_pdf": "several boards need a PDF, not {format:upper}",
    "pages_need_pdf": "{what} makes several pages, so it needs a PDF, not {format:upper}",
    "not_a_font": "{value} is not a TrueType or OpenType font",
    "unknown_font": (
        'there is no font called {value}; give an installed family, such as "DejaVu Serif", or '
        "a .ttf or .otf file"
    ),
    # Limits of the full figures, and the simulator
    "too_many_steps": "on this board, positions can be followed for {most:,} turns at most",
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
    # In a terminal
    "end_of_range": "each end of `minutes`",
    "cover_jump": "Cover the {kind} {start} to {end}: put a sticker on square {start}.",
    "about_board": "{names:and}: {note}",
    "interrupted": "Ctrl-C cut the search short; this is the best board so far.",
    "working": "Working",
    "playing": "Playing games with {players:count player}",
    "reporting": "Writing the report",
    "so_far": "{doing}, {seconds:,} s so far",
    "share_so_far": "{doing} ({share:.0%}), {seconds:,} s so far",
    "trials_done": "{done} of {trials} trials",
    "analysing": "Working out the figures",
    "simulating": "Playing games",
    "drawing": "Drawing",
    # Starting the page's server
    "port_in_use": "port {port} is in use; give another `port`, or `port=0` for any free one",
    "cannot_listen": "cannot listen on {host}: {reason}",
    "bad_host_name": "`allow_host` must be a name alone, such as games.example, not {value}",
}
