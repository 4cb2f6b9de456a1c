"""Parts of other messages, any value, and boards, rules and labels."""

TEMPLATES = {
    # Parts of other messages
    "text": "{text}",
    "option": "`{name}`",
    "sentences": "{parts:join}",
    "jump": "{kind} {start} to {end}",
    "jump_counts": "{ladders:count ladder} and {snakes:count snake}",
    "each_of": "each of {name}",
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
    "not_a_list": "{what} must be a list, not {value}",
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
    "not_labels": (
        "labels must be an snl.Labels, such as snl.Labels(words=[...]) or snl.load_labels gives, "
        "not {value}"
    ),
    "answers_differ": "there are {words:count word} but {answers:count answer}",
    "texts_left_out": (
        "The snakes and ladders left no room for {count:count text}, such as {first}; try another "
        "`seed` or a larger board."
    ),
    "label_past_board": "there is a label for square {square}, but only {squares} squares",
    "too_many_words": (
        "there are {words:count word}, but this board has room for {room}; use fewer words or a "
        "larger board"
    ),
    "too_many_pairs": (
        "there are {pairs} pairs of texts, but only {room:count {kind}} without labels"
    ),
}
