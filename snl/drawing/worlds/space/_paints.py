"""The colours that this world's things share."""

RED, ORANGE, GOLD, CREAM = "#f0433a", "#ff9526", "#ffd23c", "#fff6c9"
LIME, TEAL, BLUE, VIOLET, PINK = "#8fe04a", "#25c9b7", "#3d8bf2", "#9a6cf0", "#ff86bd"
STEEL, SLATE, GLASS, NIGHT = "#ccd4ea", "#66709e", "#c4f0ff", "#2a2170"
BRIGHTS = (RED, ORANGE, TEAL, BLUE, PINK)
ALIENS = (LIME, "#5fe3c0", PINK, "#ffb648")
