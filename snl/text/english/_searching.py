"""Targets, layouts, what a search missed, and its progress."""

TEMPLATES = {
    # Targets and objectives
    "minutes_and_length": "give `minutes` or `length`, not both",
    "limit_below_mean": (
        "`{name}={max_minutes:g}` is less than `minutes={minutes:g}`: the longest games "
        "cannot be shorter than the average one"
    ),
    "least_above": "`min_minutes={least:g}` is more than `{name}={most:g}`",
    "bad_tolerance": "`tolerance` must be a share such as 1% or a number, not {value}",
    "tolerance_without_target": "`tolerance` needs `minutes` or `length`",
    "steady_with_sd": "`sd` fixes the spread, so `objective=steady` has nothing to choose",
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
    # Translators: {jumps} is such as "9 ladders and 10 snakes", {size} "4x4", and {remedies} a list
    # such as "fewer jumps or a larger size".
    "no_room": "{jumps} do not fit on {size}; try {remedies:or}",
    "no_tidy_room": "{jumps} do not fit tidily on {size}; try {remedies:or}",
    "no_room_for_specials": "`specials={count}` do not fit on {size}; try a larger `size`",
    # Translators: {labels} is such as "40 texts" or "labels up to square 90", {size} "4x4", {jumps}
    # "9 ladders and 10 snakes", and {remedy} "... has room".
    "labels_do_not_fit": "{labels} do not fit on {size} with {jumps}; {remedy}",
    "texts": "{count:count text}",
    "labels_up_to": "labels up to square {square}",
    # Translators: {jumps} is such as "2 ladders and 3 snakes".
    "texts_for": "texts for {jumps}",
    # Translators: {remedy} is one of the next two.
    "cards_or": "put them on cards with `cards=True`; or else {remedy}",
    # Translators: {pairs} is such as "20 ladders and 20 snakes".
    "pairs_do_not_fit": "there are texts for {pairs}, but {size} holds {most:count jump}; {remedy}",
    "leave_out_counts": "leave out `ladders` and `snakes`",
    "more_jumps_than_pairs": "The aim needed more snakes and ladders than there are messages.",
    "size_has_room": "`size={size}` has room",
    "no_size_has_room": "no size has room, so use fewer",
    "too_large_to_tune": "tune takes up to {limit:,} squares, not {squares:,}",
    # Translators: {jump} is such as "snake 16 to 6". Do without an article, since its gender
    # varies.
    "keep_missing": "`keep`: this board has no {jump}",
    # What a search missed, and advice
    "timed_out": "The time limit cut the search short; this is the best board so far.",
    "no_winnable_board": "No winnable board was found.",
    "too_alike": "It shares over a third of its jumps with another board; try a larger `size`.",
    "missed": "No board was found with {wanted}; the nearest has {got:,.{digits}g}.",
    # Translators: {wanted} is such as "a 5-minute game" or "a mean length of 30 turns".
    "missed_by_far": "No board was found with {wanted}; the nearest is far slower.",
    # Translators: This and the next six follow "No board was found with".
    "wanted_minutes": "a {wanted:,.12g}-minute game",
    "wanted_length": "a mean length of {wanted:,.12g} turns",
    "wanted_sd": "a standard deviation of {wanted:,.12g} turns",
    "wanted_min_minutes": "19 games in 20 lasting at least {wanted:,.12g} minutes",
    "wanted_max_minutes": "19 games in 20 ending within {wanted:,.12g} minutes",
    "wanted_all_within": "every group done within {wanted:,.12g} minutes, 19 times in 20",
    "wanted_pace": "the classic board's pace, {wanted:,.12g} turns for two",
    # Translators: This and the next three follow "try", in a list.
    "try_larger": "a larger `{name}`",
    "try_fewer_jumps": "fewer jumps",
    "try_fewer_specials": "fewer special squares",
    "try_free_layout": "`layout=free`",
    "long_tail": (
        "Some games will drag: 1 in 20 takes over {tail:.2f} times the average, and no board was "
        "found within the limit of {limit:g}."
    ),
    # Translators: {style} is a style's name in quotation marks, and {parts} a list of the clauses
    # below, such as "it has no great ladder".
    "style_broken": "The board is not wholly {style:name}: {parts:and}.",
    "style_given_up": "To come so near, it gives up being {style:name}.",
    "broken_neighbours": "two jumps start side by side",
    "broken_ladder_thirds": "a third of the track has no ladder",
    "broken_snake_thirds": "a third of the track has no snake",
    # Translators: A great ladder or snake is a very long one.
    "broken_great_ladder": "it has no great ladder",
    "broken_great_snake": "it has no great snake",
    "broken_stubs": "over a third of its jumps span just one row",
    "broken_last_snake": "no snake lies in wait by the finish",
    "broken_long_snakes": "a snake drops more than two rows",
    "broken_late_snakes": "a snake lies in wait by the finish",
    "broken_balance": "a player takes more snakes than ladders",
    "broken_snake_count": "it has more snakes than usual",
    "broken_falls": "a player takes a snake more than once in 15 turns",
    "broken_short_cut": "1 game in 20 is over in under two fifths of the average time",
    "broken_backfire": "one of its jumps does the opposite of what it should",
    "jumps_on_labels": "The labels left too little room, so some jumps start or end on one.",
    # Translators: {wishes} is a list such as "a 5-minute game; a mean length of 30 turns".
    "conflict": "The targets conflict. Each was met alone, but not together: {wishes:join ;}.",
    "advice": "Try {settings:or}, which worked in a short search.",
    "advice_for_tail": "Try {settings:or}, which kept to the tail limit in a short search.",
    "advice_for_target": "Try {settings:or}, which met the target, if not all the rest.",
    "setting": "`{name}={value}`",
    # Translators: Two settings that are to be changed at once.
    "together": "{first} with {second}",
    "no_advice": "No single change to the request was found that helps.",
    "advice_cut_short": "The search for advice was cut short.",
    # Translators: {squares} is a list of the numbers of squares.
    "messages_go": "A message goes with its jump, so these squares lose theirs: {squares:and}.",
    "try_designing": "Other rules might get there, or a new board from optimizer.design.",
    # What a tuning changed
    # Translators: {settings} is one or two rules of the game. All three numbers are minutes.
    "house_rule": (
        "A house rule may do instead: with {settings:and}, the board as it is takes about "
        "{minutes:,.3g} minutes, usually {short:,g} to {long:,g} minutes."
    ),
    "house_rule_length": (
        "A house rule may do instead: with {settings:and}, one player needs about "
        "{turns:,.3g} turns on the board as it is."
    ),
    "move_foot": "Move the foot of the ladder {start} to {end} to square {square}.",
    "move_top": "Move the top of the ladder {start} to {end} to square {square}.",
    "move_head": "Move the head of the snake {start} to {end} to square {square}.",
    "move_tail": "Move the tail of the snake {start} to {end} to square {square}.",
    "add_jump": "Add a {kind} from {start} to {end}.",
    # Progress
    "reaching_target": "Finding the duration",
    "shortening_tail": "Shortening long games",
    "improving": "Improving the board",
    "restoring_style": "Restoring the style",
    "choosing_size": "Choosing the size",
    "trying_advice": "Trying what would help",
    # Translators: The search is getting very near to its target.
    "closing_in": "Closing in",
    "trying_changes": "Trying {count:count change}",
    # Translators: {doing} is such as "Improving the board".
    "board_of_set": "Board {number} of {count}: {doing:lower}",
}
