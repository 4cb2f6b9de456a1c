"""What is amiss with a board's play, and progress in working out its figures."""

TEMPLATES = {
    # Translators: {traps} is one or more of the sentences "a token gets stuck ...".
    "unwinnable": "This board is unwinnable: {traps:join ; also,}.",
    # Translators: {squares} is such as "square 99" or "squares 3 and 7", and {dice} "2d6".
    "stranded": (
        "a token gets stuck on {squares}, because {dice} cannot move by less than {lowest} and "
        "the finish must be exact; try `finish=bounce`"
    ),
    "trapped": "a token gets stuck on {squares}, with no way to the goal",
    "behind_snake": "a token gets stuck below the snake on {heads:and}, which no roll passes",
    "behind_snakes": "a token gets stuck below the snakes on {heads:and}, which no roll passes",
    # Translators: {runs} is a square's number.
    "square": "square {runs:and}",
    # Translators: {runs} is a list such as "3, 7 and 14 to 19".
    "squares": "squares {runs:and}",
    # Translators: A range of squares, such as 14 to 19.
    "run": "{first} to {last}",
    # Translators: The last item of a list that was cut short: "3, 7 and more".
    "more": "more",
    "idle_label": (
        "Square {square} says {text}, but the figures take that for words alone; "
        "`special={special}` makes it a rule."
    ),
    # Translators: The texts are the words or questions on a board's squares.
    "words_met": (
        "Playing to the finish, a player meets about {met:rough} of the {texts:count text}."
    ),
    "different_words_met": (
        "Playing to the finish, a player meets about {met:rough} of the "
        "{texts:count different text}."
    ),
    "pictures_met": (
        "Playing to the finish, a player meets about {met:rough} of the "
        "{texts:count different picture}."
    ),
    "mixture_met": (
        "Playing to the finish, a player meets about {met:rough} of the {texts:,} different texts "
        "and pictures."
    ),
    "questions_asked": (
        "Questions in a game: about {asked:rough}, or {each:rough} for each player, at "
        "{seconds:count second} each."
    ),
    # Translators: {seen} of the teacher's questions come up at least once.
    "questions_seen": "A group sees about {seen:rough} of the {listed:count question} in the list.",
    "no_questions": "Under this rule, nothing on the board asks a question.",
    "orders_played": "These words are played as special squares: {orders:and}.",
    "order_on": "{text} on square {square}",
    # Notes on the full figures
    "mean_overflows": (
        "The board is winnable, but its mean and variance are beyond the arithmetic (1e308)."
    ),
    "variance_overflows": (
        "The board is winnable, but its variance is beyond the arithmetic (1e308)."
    ),
    "past_horizon": "Figures that lie past the horizon of {turns:,} turns are left out.",
    # Translators: {dice} is such as "1:1,6:99".
    "endless_die": (
        "the die {dice} rolls again more than {limit} times in 100, so a turn would hardly ever end"
    ),
    "endless_turn": "a turn can last over {rolls:,} rolls here; remove a square that rolls again",
    "no_longest_game": "There is no longest game: a token can stay put or come back for ever.",
    # Translators: {figures} lists what is left out, such as "thrill".
    "too_costly": "Too costly for a board this large or slow: {figures:join ;}.",
    "figure_thrill": "thrill",
    "figure_drama": "the drama of a two-player game",
    "figure_comeback": "the chance of a comeback",
    "figure_labels_met": "the words met",
    "figure_removal": "what removing each jump does",
    # Translators: {starts} lists squares, as "4; 28". Each of their jumps is needed.
    "needed_jumps": "Without the jump on {starts:join  or} the board is unwinnable.",
    # Translators: {name} is "Classic", "Specific" or "Trivial".
    "baseline_unwinnable": "The {name} board is unwinnable under these rules.",
    # Translators: {name} is "Classic", "Specific" or "Trivial".
    "baseline_unplayable": "The {name} board cannot be played under these rules.",
    # Progress
    "joining_rolls": "Following the rolls of each turn",
    "counting_landings": "Counting where rolls land",
    "solving": "Working out the mean",
    "stepping": "Following a token turn by turn",
    "weighing_swings": "Working out the thrill",
    "removing_jumps": "Trying the board without each jump",
    "meeting_labels": "Counting the words met",
    "finishing": "Finishing with the best board so far",
}
