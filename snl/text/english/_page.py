"""The page and its server."""

TEMPLATES = {
    # Changes by hand
    "two_texts": "two texts are for square {square}; move or remove one",
    # Translators: Each of these five is the {jump}, or one of the {others}, in "{jump} crosses
    # {others}".
    "the_ladder": "the ladder from {start} to {end}",
    "the_snake": "the snake from {start} to {end}",
    "the_rocket": "the rocket from {start} to {end}",
    "the_comet": "the comet from {start} to {end}",
    "the_slide": "the slide from {start} to {end}",
    # Translators: Each of these four is a proposed change. {jump} is such as "the snake from 16 to
    # 6", of any gender, so do without a pronoun that would have to agree with it.
    "lay_jump": "{jump}: add it",
    "lift_jump": "{jump}: remove it",
    "move_start": "{jump}: move its start to square {square}",
    "move_end": "{jump}: move its end to square {square}",
    "untidy_shared": "two jumps meet on square {square}",
    # Translators: Here and below, {jump} is such as "the snake from 16 to 6".
    "untidy_edge": "{jump} touches the first or the last square",
    "untidy_short": "{jump} hardly goes up or down",
    "untidy_tall": "{jump} spans more than {most:count row}",
    "untidy_wide": "{jump} leans over more than {most:count column}",
    "untidy_crossing": "{jump} crosses {others:and}",
    "untidy_close": "{jump} runs close to {others:and}",
    # Translators: {squares} is a list of the numbers of squares.
    "untidy_run": "three jumps start side by side, on {squares:and}",
    "untidy_row": "one row is crowded: jumps start on {squares:and}",
    "untidy_bare": "nothing starts or ends in the row from {first} to {last}",
    # A game that is watched: what a player does
    "too_long_to_watch": "a game on this board is too long to watch",
    # Translators: Here and below, this follows a player's name, which is a colour. {total} is the
    # number rolled, and {landing} and {square} are the numbers of squares.
    "play_waits": "misses this turn",
    "play_stays": "rolls {total} and cannot move",
    "play_moves": "rolls {total} and moves to {square}",
    "play_climbs": "rolls {total} and climbs from {landing} to {square}",
    "play_slides": "rolls {total} and slides from {landing} to {square}",
    "play_follows_sign": "rolls {total} and follows the sign from {landing} to {square}",
    "play_sent_back": "rolls a third {total} and goes back",
    "play_finishes": "rolls {total} and finishes",
    "play_wrong_first": "answers wrongly, and may not roll",
    "play_taken_back": "rolls {total}, answers wrongly on {landing} and goes back",
    # Translators: {play} is such as "rolls 3 and moves to 7".
    "play_right": "{play}, with a right answer",
    "play_wrong": "{play}, with a wrong answer",
    "play_must_wait": "{play}, and will miss a turn",
    "play_goes_on": "{play}, and rolls again",
    # Buttons that follow advice
    "allow_groups": "Give every group {value:count minute}",
    "allow_drop": "Allow snakes of {value:count square}",
    "allow_minutes": "Allow long games {value:count minute}",
    "allow_short": "Allow games as short as {value:count minute}",
    "aim_for_minutes": "Aim for {value:count minute}",
    "aim_for_turns": "Aim for {value:count turn}",
    "use_ladders": "Use {value:count ladder}",
    "use_snakes": "Use {value:count snake}",
    # The page's server
    "foreign_host": "this server does not answer to that name; start it with `allow_host={name}`",
    "foreign_site": "this server does not take requests from other sites",
    "request_too_large": "this is too large to send; the limit is {limit:,} bytes",
    "upload_too_slow": "this took too long to send; check the connection, and try again",
    "board_file_too_large": "the labels make the board file larger than {limit:,} bytes",
    "file_of_set": (
        "this file holds a class set; open it in the page, which can save each board by itself"
    ),
    "the_request": "the request",
    "not_json": "the request is not JSON: {reason:printable}",
    "bad_request": "{field} in the request is not valid: {reason:printable}",
    "server_busy": "many people are using this just now; please try again in a minute",
    "took_too_long": (
        "this took over {seconds:count second}, which is the page's limit; try a smaller board or "
        "simpler rules"
    ),
    "server_fault": "something went wrong in the program; its own window has the details",
    "no_such_route": "there is nothing at this address",
    "wrong_method": "this address does not take {method}",
    # Translators: {cause} is another message.
    "words_not_drawn": "The words are left out of the picture: {cause}.",
    # Translators: {cause} is another message.
    "language_not_drawn": (
        "The board is shown in English, and cannot be printed in its own language: {cause}."
    ),
    "words_keyed": "The words on {count:count square} are too long to fit, so they print in a key.",
}
