"""The plots, each as the bytes of a file. They are small with large type, to be read on a phone.

matplotlib is imported inside the plots, so that `using_matplotlib` is the first to load it.
"""

from __future__ import annotations

import io
import itertools
import warnings
from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from typing import TYPE_CHECKING, Any, Literal, ParamSpec

import numpy as np

from optimizer.reports._names import jump_noun
from optimizer.reports._numbers import percent, with_percent_sign
from optimizer.reports._tables import Named
from snl.analysis import Analysis
from snl.drawing import using_matplotlib
from snl.inputs import defaults
from snl.runtime import Floats
from snl.simulation import Fit, Sample, Simulation
from snl.text import ENGLISH, Language, printable

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_Arguments = ParamSpec("_Arguments")

_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
_GREY, _DASHES, _MARKERS = "#59636f", ("--", "-.", ":"), ("*", "P", "X")
_POINTS = 400  # The most along a curve.
_STYLE = {
    "font.size": 11,
    "text.parse_math": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "snl",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
    "legend.fontsize": 10,
}


def _plot(kind: str) -> Callable[[Callable[_Arguments, Figure]], Callable[_Arguments, bytes]]:
    """Turn a function that draws a figure into one that gives a file of this kind."""

    def decorate(draw: Callable[_Arguments, Figure]) -> Callable[_Arguments, bytes]:
        @wraps(draw)
        def save(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> bytes:
            file = io.BytesIO()
            with using_matplotlib(_STYLE), warnings.catch_warnings():
                warnings.filterwarnings("ignore", "Glyph")  # The browser supplies the fonts.
                draw(*args, **kwargs).savefig(file, format=kind, dpi=160, metadata={"Date": None})
            return file.getvalue()

        return save

    return decorate


def _figure(height: float, layout: Literal["constrained"] | None = None) -> Figure:
    from matplotlib.figure import Figure

    return Figure((5.6, height), layout=layout)


def _axes(x: str, y: str, language: Language = ENGLISH) -> tuple[Figure, Axes]:
    from matplotlib.ticker import ScalarFormatter

    class WithOwnMarks(ScalarFormatter):
        def __call__(self, x: float, pos: int | None = None) -> str:
            return language.with_own_marks(super().__call__(x, pos))

    figure = _figure(3.5)
    left = 0.135 if language == ENGLISH else 0.175  # For "12,5 %", and for taller scripts.
    axes = figure.add_axes((left, 0.15, 0.975 - left, 0.82), xlabel=x, ylabel=y)
    axes.locator_params(nbins=6)
    axes.xaxis.set_major_formatter(WithOwnMarks())
    return figure, axes


def _legend(
    axes: Axes, place: Literal["upper right", "lower right", "upper left", "lower left"]
) -> None:
    handles = [h for h in (*axes.lines, *axes.patches, *axes.collections) if h.get_gid()]
    names = [printable(str(h.get_gid())) for h in handles]
    for handle in handles:
        handle.set_gid(None)
    if handles:
        axes.legend(handles, [n if len(n) < 25 else n[:22] + "..." for n in names], loc=place)


def _curves(
    boards: Sequence[Named], baselines: Sequence[Named]
) -> list[tuple[Analysis, dict[str, Any]]]:
    """The boards whose distribution is known, each with the style of its line."""
    bold = ({"color": colour, "lw": 2.2, "zorder": 3} for colour in itertools.cycle(_COLOURS))
    faint = ({"color": _GREY, "lw": 1.1, "ls": dash} for dash in _DASHES)
    styled = [*zip(boards, bold, strict=False), *zip(baselines, faint, strict=False)]
    return [(a, style | {"gid": name}) for (name, a), style in styled if a and a.length.p95]


def _reach(boards: Sequence[Named], until: Callable[[Analysis], float | None]) -> float:
    return max((until(a) or 1 for _, a in boards if a), default=1)


@_plot("svg")
def lengths(
    boards: Sequence[Named],
    baselines: Sequence[Named],
    simulation: Simulation | None,
    language: Language,
) -> Figure:
    turns = language.gettext("Turns that one player needs")
    # Translators: An axis: the probability of each number of turns.
    figure, axes = _axes(turns, language.gettext("Chance of each"), language)
    last = int(1.4 * _reach([*boards, *baselines], lambda a: a.length.p95))
    width = -(-last // _POINTS)
    edges = np.arange(0, last + width + 1, width)
    if simulation:
        done = np.append(simulation.histogram.cumsum(), simulation.validation.games)
        shares = np.diff(done[np.minimum(edges, len(done) - 1)]) / done[-1] / width
        # Translators: In a plot's legend: the simulated games.
        name = language.gettext("simulated")
        axes.stairs(shares, edges + 0.5, fill=True, color="#bcdcf0", gid=name)
    for analysis, style in _curves(boards, baselines):
        spread = analysis.solved.distribution
        assert spread
        chances = -np.diff(spread.beyond(edges)) / width
        axes.plot(edges[1:] - (width - 1) / 2, chances, **style)
    axes.set(xlim=(0, last), ylim=(0, None))
    axes.yaxis.set_major_formatter(
        lambda share, _: with_percent_sign(f"{100 * share:.3g}", language)
    )
    _legend(axes, "upper right")
    return figure


@_plot("svg")
def finished(boards: Sequence[Named], baselines: Sequence[Named], language: Language) -> Figure:
    gettext = language.gettext
    figure, axes = _axes(gettext("Minutes"), gettext("Games that have finished"), language)
    minutes = np.linspace(
        0, 1.3 * _reach([*boards, *baselines], lambda a: a.game.p95_minutes), _POINTS
    )
    for analysis, style in _curves(boards, baselines):
        whole_game = analysis.solved.whole_game
        assert whole_game
        spread, seats = whole_game
        turns = minutes * 60 / analysis.pace
        whole = np.unique([np.floor(turns), np.ceil(turns)])
        going = spread.game_beyond(whole, seats)
        axes.plot(minutes, 1 - np.interp(turns, whole, going), **style)
    axes.set(xlim=(0, minutes[-1]), ylim=(0, 1.02))
    axes.yaxis.set_major_formatter(lambda share, _: percent(share, 0, language))
    axes.grid(color="#e8ebef")
    _legend(axes, "lower right")
    return figure


@_plot("svg")
def odds(
    game: list[tuple[float, int]], world: str = defaults.WORLD, language: Language = ENGLISH
) -> Figure:
    # Translators: An axis: the turns of a game, from the first to the last.
    turn = language.gettext("Turn")
    figure, axes = _axes(turn, language.gettext("The first player's chance"), language)
    chances, jumps = np.array(game).T
    axes.axhline(0.5, color=_GREY, lw=0.8, ls=":")
    axes.plot(chances, color="#20262e", lw=1.6)
    for kind, sign, marker, colour in (
        ("ladder", 1, "^", _COLOURS[0]),
        ("snake", -1, "v", _COLOURS[1]),
    ):
        if len(turns := np.flatnonzero(jumps == sign)):
            name = jump_noun(kind, world, language)
            axes.scatter(turns, chances[turns], 55, colour, marker=marker, zorder=3, gid=name)
    axes.set(xlim=(0, len(game)), ylim=(-0.03, 1.03))
    axes.yaxis.set_major_formatter(lambda share, _: percent(share, 0, language))
    _legend(axes, "lower left" if chances[: len(game) // 3 + 1].mean() > 0.5 else "upper left")
    return figure


@_plot("svg")
def front(boards: Mapping[int, Analysis], baselines: Sequence[Named]) -> Figure:
    figure, axes = _axes("Minutes for a game", "Thrill")
    figure.set_figheight(4.4)
    numbered = [(str(number), analysis) for number, analysis in boards.items()]
    known = [(name, a) for name, a in (*numbered, *baselines) if a and a.thrill is not None]
    widest = max(a.length.sd for _, a in known)
    markers = dict(zip((name for name, _ in baselines), _MARKERS, strict=True))
    for name, a in known:
        at = (a.game.minutes or 0, a.thrill or 0)
        look: dict[str, Any] = {"s": 60, "vmin": 0, "vmax": widest, "ec": "#20262e", "lw": 0.5}
        if name in markers:
            look |= {"s": 170, "marker": markers[name], "gid": name, "zorder": 3}
        else:
            axes.annotate(name, at, (6, -3), textcoords="offset points", size=7)
        dots = axes.scatter(*at, c=[a.length.sd], **look)
    axes.margins(0.08)
    _legend(axes, "lower right")
    figure.colorbar(dots, label="Standard deviation of the length")
    return figure


def _dots(axes: Axes, x: Floats, y: Floats) -> None:
    axes.plot(x, y, ".", ms=2, alpha=0.2, color=_COLOURS[0], mec="none")


@_plot("png")
def survey_curve(centres: Floats, board_means: Floats) -> Figure:
    figure, axes = _axes("m, the centre of the shifts", "Board mean")
    axes.plot(centres, board_means, ".", ms=4, alpha=0.5, color=_COLOURS[0], mec="none")
    return figure


@_plot("png")
def survey_fit(sample: Sample, line: Fit) -> Figure:
    """One game on each board: the line, and below it the residuals."""
    figure = _figure(5.4, "constrained")
    above, below = figure.subplots(2, sharex=True)
    x, ends = sample.board_mean, np.quantile(sample.board_mean, [0, 1])
    residuals = sample.rolls - line.intercept - line.slope * x
    _dots(above, x, sample.rolls)
    name = f"{line.intercept:.1f} − {-line.slope:.2f}x"
    above.plot(ends, line.intercept + line.slope * ends, color=_COLOURS[1], gid=name)
    above.set(ylabel="Rolls in one game", ylim=(0, np.quantile(sample.rolls, 0.999)))
    _dots(below, x, residuals)
    below.axhline(0, color=_COLOURS[1])
    bands = np.array_split(x.argsort(), 100)
    means = [[values[band].mean() for band in bands] for values in (x, residuals)]
    below.plot(*means, color="#20262e", gid="running mean")
    below.set(xlabel="Board mean", ylabel="Residual", ylim=np.quantile(residuals, [0, 0.999]))
    _legend(above, "upper right")
    _legend(below, "upper right")
    return figure


@_plot("png")
def survey_models(sample: Sample) -> Figure:
    figure, axes = _axes("Board mean", "Exact mean length")
    _dots(axes, sample.board_mean, sample.exact_mean)
    left, right = np.quantile(sample.board_mean, [0.0005, 0.9995])
    x = np.linspace(left, right, _POINTS)
    for (name, predict), colour in zip(
        sample.models.items(), (_COLOURS[1], _COLOURS[2], "#20262e"), strict=True
    ):
        low, fit, high = predict(x)
        axes.plot(x, fit, color=colour, gid=name)
    axes.fill_between(
        x, low, high, color="#20262e", alpha=0.15, lw=0, zorder=3, gid="its 90% interval"
    )
    axes.set(
        yscale="log", ylim=(0.8 * sample.exact_mean.min(), np.quantile(sample.exact_mean, 0.9998))
    )
    axes.yaxis.set_major_formatter("{x:g}")
    axes.yaxis.set_minor_formatter(lambda y, _: f"{y:g}" if f"{y:g}"[0] in "25" else "")
    _legend(axes, "upper right")
    return figure
