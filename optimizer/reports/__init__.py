"""Figures as tables, sentences, plots and self-contained HTML pages.

Names load on first use, since the page's server needs only a report's style.
"""

from typing import TYPE_CHECKING

from snl.runtime import lazy_exports

if TYPE_CHECKING:
    from optimizer.reports._facts import about_backfires, about_lesson, facts
    from optimizer.reports._html import PAGE, REPORT_STYLE
    from optimizer.reports._pages import (
        FRONT_NAMES,
        SURVEY_NAMES,
        board_report,
        board_report_names,
        front_report,
        survey_report,
    )
    from optimizer.reports._sentences import (
        ABOUT_THRILL,
        about_baselines,
        describe_change,
        headline,
        verdict,
    )
    from optimizer.reports._tables import (
        Table,
        check_table,
        comparison,
        fit_table,
        jump_table,
        model_table,
        ranking,
        side_by_side,
    )
else:
    __getattr__, __dir__ = lazy_exports(__name__)

__all__ = [
    "ABOUT_THRILL",
    "FRONT_NAMES",
    "PAGE",
    "REPORT_STYLE",
    "SURVEY_NAMES",
    "Table",
    "about_backfires",
    "about_baselines",
    "about_lesson",
    "board_report",
    "board_report_names",
    "check_table",
    "comparison",
    "describe_change",
    "facts",
    "fit_table",
    "front_report",
    "headline",
    "jump_table",
    "model_table",
    "ranking",
    "side_by_side",
    "survey_report",
    "verdict",
]
