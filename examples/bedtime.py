"""A gentle board for a four-year-old, which is over by bedtime."""

import optimizer
import snl

result = optimizer.design(
    name="Goodnight, Snakes",
    size="auto",
    max_minutes=8,  # 19 games in 20 are over by then.
    seconds_per_turn=20,  # Small hands count slowly.
    style="gentle",  # No snake is a tragedy.
    rules=snl.Rules(finish="over"),  # No waiting for the exact roll.
    seed=1,
)
snl.export(result.board, "bedtime.pdf", kit=True)
game = result.analysis.game
print(
    f"bedtime.pdf takes about {game.minutes:.0f} minutes, and seldom over {game.p95_minutes:.0f}."
)
