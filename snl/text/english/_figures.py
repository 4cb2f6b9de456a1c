"""The figures and the simulator."""

TEMPLATES = {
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
    # Progress
    "working": "Working",
    "joining_rolls": "Following the rolls of each turn",
    "counting_landings": "Counting where rolls land",
    "solving": "Working out the mean",
    "stepping": "Following a token turn by turn",
    "weighing_swings": "Working out the thrill",
    "removing_jumps": "Trying the board without each jump",
    "meeting_labels": "Counting the words met",
    "playing": "Playing games with {players:count player}",
    "reporting": "Writing the report",
    "finishing": "Finishing with the best board so far",
    "so_far": "{doing}, {seconds:,} s so far",
    "share_so_far": "{doing} ({share:.0%}), {seconds:,} s so far",
}
