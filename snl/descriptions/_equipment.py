"""What a game is played with: a cube where six equal sides can hold the die, or else a spinner."""

from snl.game import Dice


def cube_sides(dice: Dice) -> list[int] | None:
    """The numbers on a cube's six sides, from the lowest up, or None if it takes a spinner."""
    if not dice.by_faces and len(dice.faces) != 6:
        return None
    sides = {face: 6 * share for face, share in dice.shares.items()}
    if any(count.denominator != 1 for count in sides.values()):
        return None
    return [face for face, count in sides.items() for _ in range(int(count))]
