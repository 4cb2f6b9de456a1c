"""Parts of other messages, any value, and boards, rules and labels."""

TEMPLATES = {
    # Parts of other messages
    "text": "{text}",
    "option": "`{name}`",
    "sentences": "{parts:join}",
    # Translators: {start} and {end} are the numbers of squares.
    "jump": "{kind} {start} to {end}",
    "jump_counts": "{ladders:count ladder} and {snakes:count snake}",
    # Translators: The number from which random choices are made.
    "the_seed": "the seed",
    # Translators: A board's title.
    "the_name": "the name",
    "the_pace": "seconds per turn",
    # Translators: The rule for rolling three sixes in one turn.
    "the_penalty": "three-sixes",
    "a_square": "a square",
    "square_of_jump": "a {kind}'s square",
    "square_of_label": "a label's square",
    "square_of_picture": "a picture's square",
    "label_on_square": "the label on square {square}",
    # Translators: A special is a square that says to miss a turn, roll again or move.
    "square_of_special": "a special's square",
    "move_of_special": "the move on square {square}",
    "a_face": "a die's face",
    "number_of_dice": "the number of dice",
    "number_of_faces": "the number of faces on a die",
    # Translators: This begins "... must be a whole number from 1 to 6". {dice} is such as "d6".
    "entering_total": "`enter_on`, a total that {dice} can roll,",
    "poster_width": "a poster's width in centimetres",
    "side_of_size": "each side of `size`",
    "square_of_keep": "a square of `keep`",
    # Any value
    # Translators: Here and below, {what} is a setting's name or a phrase such as "a square", and
    # {value} is what the user gave. A message gets its capital and its full stop later.
    "not_whole": "{what:name} must be a whole number from {least:,} to {most:,}, not {value}",
    "not_positive": "{what:name} must be a number above 0 and at most {most:,.0f}, not {value}",
    "too_small": "{what:name} must be at least {least:g}, not {value}",
    "not_a_choice": "{what:name} must be one of {choices:commas}, not {value}",
    # Translators: An object in a JSON file.
    "not_an_object": "{what:name} must be an object, not {value}",
    # Translators: Keep "true" and "false", which a file must have.
    "not_a_switch": "{what:name} must be true or false, not {value}",
    # Boards, rules and labels
    "entering_from_start": "`enter_on` needs a token off the board, so not `start=1`",
    "bad_right": "`right` must be above 0 and at most 1, as 0.8 or 80%, not {value}",
    "questions_in_chains": "`questions={questions}` does not go with `chain=True`",
    "bounce_too_far": (
        "with `finish=bounce`, a roll of {roll} could bounce back past square 1 from a goal of "
        "{goal}; use smaller dice or another finish"
    ),
    "bad_dice": "dice must be written like d6, 2d6, 1,1,2,2,3,3 or 1:3,2:1, not {value}",
    "bad_weight": "a face's weight must be from {least:f} to {most:,}, not {value:g}",
    "faces_alike": "a die needs two faces that differ, unlike {value}",
    "cannot_enter": "`enter_on={total}` needs a die that can roll {total}, and {dice} cannot",
    # Translators: Keep the examples, which are typed as they stand.
    "bad_special": "`special` must be like 7:miss, 12:again, 18:+3 or 18:-5, not {value}",
    # Translators: Keep "miss", "again" and "start", which are typed as they stand.
    "not_a_special": (
        "the special on square {square} must be miss, again, start, or a move with its sign, such "
        "as +3 or -5, not {value}"
    ),
    "two_specials": "square {square} has two specials",
    "too_many_specials": "there are {count:count special square}; the limit is {limit}",
    "special_off_board": "square {square} cannot be special: it must be within 1 to {last}",
    "special_on_jump": "square {square} cannot be special: a snake or a ladder starts there",
    "move_off_board": "the move of {move:+} from square {square} leaves the squares 1 to {goal}",
    "dice_too_high": "{count}d{faces} can roll {highest}; the limit is {limit}",
    # Translators: {jump} is such as "snake 16 to 6". Do without an article, since its gender
    # varies.
    "jump_off_board": "the {jump} leaves the board: square {square} is not within 1 to {goal}",
    # Translators: {jump} is such as "snake 16 to 6". Do without an article, since its gender
    # varies.
    "jump_from_goal": "the {jump} starts on square {goal}: a jump cannot start on the goal",
    # Translators: {jump} is such as "snake 16 to 6". Do without an article, since its gender
    # varies.
    "jump_to_itself": "the {jump} goes nowhere",
    "not_pairs": "{what:name} must be a mapping or pairs, not {value}",
    # Translators: A jump is a ladder or a snake.
    "two_jumps": "square {start} starts two jumps",
    "not_text": "{what} must be text, not {value}",
    "text_too_long": "{what} has {length:count character}; the limit is {limit}",
    "text_has_bytes": "{what} holds bytes that are not text",
    "jump_cycle": "with `chain=True`, the jumps on {squares:commas} form a cycle",
    # Translators: {jump} is such as "snake 16 to 6". Do without an article, since its gender
    # varies.
    "snake_goes_up": "the {jump} goes up; write its head first, like 16 -> 6",
    # Translators: {jump} is such as "snake 16 to 6". Do without an article, since its gender
    # varies.
    "ladder_goes_down": "the {jump} goes down",
    "picture_on_square": "the picture on square {square}: {cause}",
    "not_a_picture": "this is not a PNG or a JPEG; save the picture as one of those",
    "other_picture_format": "this picture is in the format {format}; save it as a PNG or a JPEG",
    "damaged_picture": "this picture is damaged or cut short; save or copy it again",
    "too_many_picture_pixels": (
        "this picture has {width:,} by {height:,} pixels, and the limit is {limit:,} in all; save "
        "a smaller copy"
    ),
    "picture_too_long": (
        "this picture has {width:,} by {height:,} pixels, and the limit is {limit:,} each way; "
        "save a smaller copy"
    ),
    "not_a_picture_url": "a picture must be a data URL, as data:image/png;base64,..., not {value}",
    "too_many_pictures": "there are too many different pictures; the limit is {limit}",
    "pictures_too_large": (
        "the pictures take {size:,} bytes together, and the limit for a board is {limit:,}; use "
        "fewer, or name them in a table of words, which makes them smaller"
    ),
    "texts_left_out": (
        "The snakes and ladders left no room for {count:count text}, such as {first}; try another "
        "`seed` or a larger board."
    ),
    "label_past_board": "there is a label for square {square}, but only {squares} squares",
    "too_many_cards": "there are {count:count card}; the limit is {limit:,}",
    "cards_too_large": "the cards are too large for a board file; the limit is {limit:,} bytes",
    "too_many_choices": "a question has too many choices; the limit is {limit}",
    "on_card": "card {number}: {cause}",
    "a_cards_text": "a text",
    # Translators: Keep the example in English, as a file must have it.
    "not_a_card": 'expected a card such as {{"text": "7 x 8", "answer": "56"}}, not {value}',
    "no_free_square": "this board has no free square for words or cards",
    "too_many_words": (
        "there are {words:count word}, but this board has room for {room}; put them on cards with "
        "`cards=True`, or use fewer words or a larger board"
    ),
    "too_many_pairs": (
        "there are {pairs} pairs of texts, but only {room:count {kind}} without labels"
    ),
}
