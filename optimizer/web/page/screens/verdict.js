/** A set's boards to choose from, and how a document stands to its aim. All is worked out afresh. */

import { byId, element, fill, setText } from "../core/dom.js";
import { gettext, ngettext } from "../core/language.js";
import { showFailure } from "../core/notices.js";
import { isSettled, onUpdate, state, update } from "../core/state.js";
import { figure, percent } from "../core/wording.js";
import { isSet, sheetOf } from "../document/boards.js";
import { spareRows } from "../document/lesson.js";
import { countOf, groupsOf } from "../document/request.js";
import { designAgain, followAdvice, numbersOf, remarksOn } from "../work/designing.js";
import { showEntry } from "../work/entries.js";
import { checkedEntry } from "../work/fields.js";
import { keepAsking, verdictRequest } from "../work/views.js";

/** @import {Doc, Entry, Standing} from "../core/types.js" */
/** @typedef {{label: string, run: (entry: Entry) => Promise<unknown>}} Offer */

/** @param {Doc} doc Whether its view alone cannot tell. */
const needsStandings = (doc) => isSet(doc) || Boolean(doc.request.all_within);

keepAsking(
  "verdict",
  () => {
    const doc = isSettled() ? state.entry?.doc : null;
    return doc && needsStandings(doc) ? verdictRequest(doc) : null;
  },
  (answer) => update({ standings: answer?.boards ?? null }),
);

/**
 * The groups take the boards in turn.
 * @param {Doc} doc
 * @param {Standing[]} standings
 * @param {"chance" | "if_worse"} which
 */
export function describeChance({ request }, standings, which = "chance") {
  const played = Array.from({ length: groupsOf(request) }, (_, at) => at % countOf(request));
  const chances = played.flatMap((number) => standings[number]?.[which] ?? []);
  if (chances.length < played.length) return "";
  const chance = chances.reduce((all, one) => all * one);
  return ngettext(
    "{count} game ends within {minutes} minutes with a chance of {chance}.",
    "All {count} games end within {minutes} minutes with a chance of {chance}.",
    played.length,
    {
      minutes: figure(Number(request.all_within ?? request.max_minutes)),
      // Rounded down, so that a set that just misses 95% is not said to have it.
      chance: percent(chance > 0.01 && chance < 0.99 ? Math.floor(100 * chance) / 100 : chance),
    },
  );
}

/**
 * @param {Doc} doc
 * @param {number} number
 * @param {number[]} missing Those of its boards that miss the aim.
 * @returns {[string[], Offer[]]}
 */
function shortfalls(doc, number, missing) {
  const { notes = [], advice = [] } = remarksOn(doc, number)?.said[state.language] ?? {};
  const said = [...notes];
  /** @type {Offer[]} */
  const offers = advice.map(({ label, options }) => ({
    label,
    run: (entry) => followAdvice(entry, number, options),
  }));
  const sheet = sheetOf(doc, number);
  if (sheet.unfinished)
    said.push(gettext("The search was stopped early. This is the best so far."));
  const spare = spareRows(doc.lesson, sheet.places).length;
  if (spare) {
    said.push(
      ngettext(
        "{count} item under “Words” has no square on this board.",
        "{count} items under “Words” have no square on this board.",
        spare,
      ),
    );
  }
  if (!isSet(doc)) return [said, offers];
  const all = numbersOf(doc.request);
  const rest = all.filter((each) => doc.boards[each]?.unfinished ?? true);
  if (rest.length) {
    const fields = { made: all.length - rest.length, total: all.length };
    said.push(gettext("Boards finished so far: {made} of {total}.", fields));
    offers.push({ label: gettext("Make the rest"), run: (e) => designAgain(e, rest, false) });
  } else if (missing.length) {
    const { length } = missing;
    said.push(ngettext("{count} board misses the aim.", "{count} boards miss the aim.", length));
    offers.push({
      label: ngettext("Replace {count} board", "Replace {count} boards", length),
      run: (entry) => designAgain(entry, missing, length === all.length),
    });
  }
  return [said, offers];
}

/**
 * @param {Entry} entry
 * @param {number[]} missing
 */
function showBoards(entry, missing) {
  const list = byId("set-boards");
  const numbers = isSet(entry.doc) ? [...entry.doc.boards.keys()] : [];
  fill(list, [entry.id, numbers], () =>
    numbers.map((at) => element("button", { onclick: () => showEntry(entry, at) }, figure(at + 1))),
  );
  for (const [at, button] of [...list.children].entries()) {
    const [fields, misses] = [{ number: at + 1 }, missing.includes(at)];
    button.ariaPressed = String(at === state.number);
    button.classList.toggle("misses", misses);
    button.ariaLabel = misses
      ? gettext("Board {number}, which misses the aim", fields)
      : gettext("Board {number}", fields);
  }
}

onUpdate(() => {
  const { entry, number, standings, view } = state;
  const doc = isSettled() ? entry?.doc : undefined;
  const missing = (standings ?? []).flatMap(({ met }, at) => (met ? [] : [at]));
  byId("set-boards").hidden = !entry || !isSet(entry.doc);
  if (entry) showBoards(entry, missing);

  const isWhole = standings?.length === countOf(doc?.request ?? {}) && !missing.length;
  byId("on-target").hidden = !view?.on_target || !doc || (isSet(doc) && !isWhole);
  // Its room is kept while it is worked out, so that the board below does not move.
  const [chance, sentence] = [byId("chance"), doc && standings && describeChance(doc, standings)];
  chance.hidden = !doc || !needsStandings(doc) || sentence === "";
  chance.classList.toggle("waiting", !standings);
  if (sentence) setText(chance, sentence);

  const [said, offers] = doc ? shortfalls(doc, number, missing) : [[], []];
  byId("verdict").hidden = !said.length;
  setText(byId("verdict-notes"), said.join(" "));
  fill(byId("advice"), [entry?.id, entry?.revision, number, missing, offers], () =>
    offers.map(({ label, run }) => {
      const onclick = () => checkedEntry(byId("workbench")).then(run).catch(showFailure);
      return element("button", { onclick }, label);
    }),
  );
});
