"""The search's tuned constants, each with its reason, and the budgets that follow from them.

A budget counts evaluations. It rests on the request alone and never on a clock, so that a seed
fixes the result. Temperatures are in typical changes of the cost over one move.
"""

from dataclasses import dataclass
from typing import NamedTuple

from objectives import Target
from snl.game import Board
from snl.markov import boards_at_once, rolls_for, window_of


@dataclass(frozen=True)
class SearchParams:
    # The population.
    # Enough chains to share among eight threads, and few enough for each to run long.
    population: int = 16
    # After each epoch the best replace the worst one in so many. More would lose diversity.
    replace_one_in: int = 8
    # Selection and the cost model are brought up to date this often in a stage.
    epochs: int = 100
    # Generations in an epoch at most, since its random numbers are all held at once.
    longest_epoch: int = 100
    # Each parent's children in a generation. A small budget goes further in more generations, so
    # it gets as few children as leave this many. The most fill the lanes of one vector.
    fewest_children: int = 4
    most_children: int = 16
    wanted_generations: int = 250

    # The cost of a board.
    # Most boards may miss the target slightly, since feasible regions are disconnected.
    feasible_share: float = 0.2
    # The penalty for a unit of miss, at first. It adapts to keep that share.
    first_penalty: float = 100.0
    # Hardly any child gains more score than this, so costly figures are spared for the rest.
    largest_gain: float = 0.5
    # Stands for an unwinnable board's infinite miss, so that such boards can still move.
    unwinnable_miss: float = 1e3
    # Without a score the cost is log(miss + this): far boards move boldly, and near ones go on.
    miss_floor: float = 0.02
    # A tighter tolerance gives nothing to steer by. Boards that meet it are noted on the way.
    steering_tolerance: float = 1e-3
    # Batch durations are right to this share, or to this part of a tolerance that needs better.
    precision: float = 1e-4
    precision_margin: int = 300

    # Budgets.
    # For one stage of a game like the classic one: about a second on two cores.
    budget: int = 200_000
    # Fewer movable jumps than this have fewer boards to try, and get that share of the budget.
    jumps_for_full_budget: int = 12
    # A stage gets at least this however costly its boards, before and after `effort` is applied. A
    # style looks well without much raising of the score, so there the second is the only floor.
    least_budget: int = 4_000
    least_scoring_budget: int = 1_000
    # Reaching the target needs no thrill, so it can afford more evaluations.
    reaching_factor: float = 1.6
    # The target matters more than the score, so only an effort below this cuts its budget.
    effort_for_full_reach: float = 0.25

    # Every condition is first tried with this part of its budget, which most requests are met by.
    # A trial of a size or of a piece of advice is just that much of a search.
    short_share: float = 0.06

    # Reaching the target.
    # Each attempt has this part of the budget, and there may be this many.
    attempts_in_budget: int = 3
    most_attempts: int = 6
    # The first attempt is nearly greedy, and each stall reheats to the next of these.
    reaching_temperatures: tuple[float, ...] = (0.06, 0.3, 1.0)
    reaching_final_temperature: float = 0.02
    # An attempt that leaves more than this share of the miss has stalled; or within a style, this.
    stalled_share: float = 0.97
    styled_stalled_share: float = 0.5
    # A miss by a factor of two, which reheating does not mend.
    hopeless_miss: float = 0.7
    # A miss below this may be the search's fault. It is worth reheating within a style, and at last
    # this many fresh starts.
    near_miss: float = 0.14
    fresh_starts: int = 5
    # Where the classic pace is out of reach, the later stages keep this near to the nearest.
    nearest_pace_tolerance: str = "2%"

    # Keeping to a style.
    # A gentle board costs more to judge, so its search has this share of the budget.
    gentle_budget: float = 0.75
    # What one fault of style counts for as a miss, once the best that can be kept is known.
    fault_miss: float = 0.01
    # Good boards lie further apart within a style, so raising the score there does better when it
    # selects less often, and lets boards miss by more: its penalty holds their median miss at this.
    styled_epochs: int = 40
    styled_miss: float = 0.05
    # Each jump changes the score by a share that the seed fixes, with this deviation.
    jump_noise: float = 0.04
    # The jump count up to which that noise has its full size. It is gone at twice as many, where
    # it would cost thrill, and a search never finds the same board twice anyway.
    full_noise_jumps: int = 7

    # Raising the score.
    # From accepting most moves to accepting only small losses.
    first_temperature: float = 3.0
    final_temperature: float = 0.3

    # Hitting a tight tolerance.
    # A hit is luck, so many chains wander near the target, with selection after this many tries.
    wandering_population: int = 128
    wandering_epoch: int = 20_000
    # The wait grows as the tolerance shrinks. This one doubles the budget, up to a limit.
    doubling_tolerance: float = 3e-6
    most_precise_factor: int = 300


PARAMS = SearchParams()


class Costs(NamedTuple):
    """Roughly what evaluating one board costs, as multiples of the classic game's."""

    duration: float
    thrill: float


# A rough model of the kernels' times. The rules cost a fixed part and a part by outcome.
_WINDOW, _ANY_RULES = (0.7, 20), (2.5, 7)  # The fixed part, and the outcomes that cost 1.
_REROLLS, _REROLL_OUTCOMES = 7, 3  # So many rolls of a run each cost as much as so many outcomes.
_CLASSIC_SQUARES, _CLASSIC_TURNS = 100, 40
_LONGEST_TURNS = 5_000  # The thrill estimate's bins run out, so longer games cost no more.
_SLOWNESS_POWER = 0.25  # Its bins widen with time, so a long game costs little more.
_DURATION_POWER, _THRILL_POWER = 1.5, 2  # Of the size. Half of each cost does not grow with it.
_COST_AT_ONCE = 8_000  # Under a second.


def costs_of(board: Board, target: Target) -> Costs:
    rolls, size = rolls_for(board), board.goal / _CLASSIC_SQUARES
    fixed, unit_outcomes = _WINDOW if window_of(rolls) else _ANY_RULES
    outcomes = len(rolls.totals) + _REROLL_OUTCOMES * (min(rolls.longest_run, _REROLLS) - 1)
    rules = fixed + min(board.goal, outcomes) / unit_outcomes
    minutes = target.minutes or (target.max_minutes or target.all_within or 0) / 2
    minutes = minutes or 2 * (target.min_minutes or 0)
    turns = target.length or target.sd or minutes * 60 / board.seconds_per_turn / board.players**0.5
    longer = min(turns, _LONGEST_TURNS) / (_CLASSIC_TURNS * max(size, 1))
    slowness = max(1, longer) ** _SLOWNESS_POWER
    return Costs(
        duration=rules * (1 + size**_DURATION_POWER) / 2,
        thrill=rules * (1 + size**_THRILL_POWER) / 2 * slowness,
    )


def boards_between_stops(board: Board, target: Target) -> int:
    """How many a thread evaluates before it asks again whether to stop."""
    in_memory = boards_at_once(rolls_for(board))
    return max(1, min(int(_COST_AT_ONCE / costs_of(board, target).thrill), 2 * in_memory))


def precision_for(target: Target) -> float:
    """How precise a batch's durations must be to decide the target."""
    needed = target.relative_tolerance / PARAMS.precision_margin
    return min(PARAMS.precision, needed) if target.minutes else PARAMS.precision
