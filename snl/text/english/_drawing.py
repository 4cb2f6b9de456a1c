"""Drawing."""

TEMPLATES = {
    "too_large_to_print": (
        "a board of {squares:count square} is too large to print; the limit is {limit:,}"
    ),
    "unknown_paper": (
        "`paper` must be one of {choices:commas}, or a size in mm, cm or in, such as 300x300mm, "
        "not {value}"
    ),
    "paper_size": "each side of `paper` must be from {least} to {most} mm, not {value}",
    "bad_bleed": "`bleed` must be from 0 to {most} mm, not {value}",
    "bleed_on_poster": (
        "a poster's sheets are cut and glued, so they take no `bleed`; for a print shop, give a "
        "large `paper` in place of `poster`"
    ),
    "too_many_kit_rules": "there are too many rules for the kit; the limit is {limit}",
    "mat_squares": "This is a mat to walk on: each square is {side:.3g} cm wide.",
    "coarse_background": (
        "The background will look coarse at this size. It has {across:,} by {down:,} pixels, and "
        "needs about {wanted_across:,} by {wanted_down:,}."
    ),
    "sizes_differ": "changes can be marked only between boards of the same size",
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
    "install_emoji_font": (
        "install or update a colour emoji font (on Debian or Ubuntu, fonts-noto-color-emoji)"
    ),
    "install_symbol_font": (
        "install a black-and-white symbol font (on Debian or Ubuntu, fonts-symbola)"
    ),
    "install_noto_fonts": "install the Noto fonts (on Debian or Ubuntu, fonts-noto-core)",
    "too_many_pixels": (
        "at {dpi:,} dpi this PNG would have more than {limit:,} pixels; give `dpi={most}` or "
        "less, or make a PDF, which is sharp at any size"
    ),
    "too_many_to_print": "that makes {count:count card} in one file; the limit is {limit:,}",
    "cards_offered": (
        "Some texts are too long to read well on the squares. With `cards=True` they print on "
        "cards, in large type."
    ),
    "cards_need_pdf": "Only a PDF has the cards, so this file has the board alone.",
    "too_many_sheets": (
        "`poster={width:g}` would take {sheets:count sheet}; the limit is {limit:,}, so give a "
        "smaller width or a larger `paper`"
    ),
}
