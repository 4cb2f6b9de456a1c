/** How long games take on this board, and on the three familiar ones. */

import { byId, element, fill, setText, setVariables } from "../core/dom.js";
import { gettext } from "../core/language.js";
import { onUpdate, state } from "../core/state.js";
import { describeFigures, describeMinutes, figure } from "../core/wording.js";
import { asksQuestions } from "../document/request.js";

/** @import {Durations, Figures} from "../core/types.js" */

const ROUND_ENDS = [1, 1.2, 1.6, 2, 2.4, 3, 4, 5, 6, 8];

/** @returns {[string, string, string][]} */
const baselines = () => [
  // Translators: the names of three boards to compare with, each with what it is.
  ["classic", gettext("Classic"), gettext("the Milton Bradley board")],
  ["specific", gettext("Specific"), gettext("a family’s variant of it")],
  ["trivial", gettext("Trivial"), gettext("no snakes or ladders")],
];

/**
 * @param {string} name
 * @param {string} about
 * @param {Durations | null | undefined} durations
 * @param {number} scale The minutes of the whole width.
 */
function row(name, about, durations, scale) {
  const title = element("span", {}, element("b", {}, name), " ", element("small", {}, about));
  if (!durations?.minutes) {
    const why = !durations
      ? gettext("not with these rules")
      : durations.winnable
        ? gettext("too long")
        : gettext("may never end");
    return element("li", {}, title, element("span", {}, why));
  }
  const { short, minutes, long } = durations;
  const range = gettext("9 games in 10 take from {short} to {long} min", {
    short: figure(short),
    long: figure(long),
  });
  const bar = element("span", { className: "range", role: "img", ariaLabel: range, title: range });
  setVariables(bar, {
    from: (short ?? 0) / scale,
    mean: minutes / scale,
    to: (long ?? scale) / scale,
  });
  const text = describeFigures(durations).replace(/· .*/, (last) => last.replaceAll(" ", "\u00a0"));
  return element("li", {}, title, element("span", {}, text), bar);
}

/** @param {Figures} figures */
function rows(figures) {
  const all = [figures, ...Object.values(figures.baselines)];
  const longest = Math.max(...all.map((each) => Math.max(each?.long ?? 0, each?.minutes ?? 0)));
  const unit = 10 ** Math.floor(Math.log10(longest));
  const scale = longest && unit * (ROUND_ENDS.find((end) => end * unit >= longest) ?? 10);
  const axis = [0, scale / 2, scale].map((at) =>
    element("span", {}, at ? describeMinutes(at) : "0"),
  );
  return [
    row(gettext("This board"), "", figures, scale),
    ...baselines().map(([key, name, about]) => row(name, about, figures.baselines[key], scale)),
    element("li", { className: "axis", ariaHidden: "true", hidden: !scale }, ...axis),
  ];
}

onUpdate(() => {
  const figures = state.view?.figures;
  byId("lengths").hidden = !figures;
  if (!figures) return;
  const lesson = asksQuestions(state.entry?.doc.request ?? {}) ? "" : figures.lesson;
  setText(byId("sentence"), `${figures.sentence} ${lesson}`);
  fill(byId("chart"), figures, () => rows(figures));
});
