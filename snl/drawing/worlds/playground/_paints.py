"""The playground's pots of paint."""

RED, ORANGE, YELLOW, GREEN = "#f0453e", "#ff9426", "#ffd23c", "#35bd62"
BLUE, PURPLE, PINK, TEAL = "#2b98ee", "#9565e0", "#ff7eb3", "#1fc2c0"
RAINBOW = (RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE)
BRIGHTS = (*RAINBOW, PINK, TEAL)
CREAM, SAND, WOOD, SLATE = "#fff6e0", "#ffe29a", "#c98543", "#4a5378"
