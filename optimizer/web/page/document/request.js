/** Reading a document's request and its printing, which hold what their fields hold. */

import { only, without } from "../core/forms.js";

/** @import {Options} from "../core/types.js" */

export const AIM = "minutes length tolerance sd min_minutes max_minutes all_within groups".split(
  " ",
);
export const RULES =
  "finish dice start chain six_again three_sixes enter_on until questions right".split(" ");
export const PACE = ["players", "seconds_per_turn", "seconds_per_question"];
export const PLAY = [...PACE, ...RULES];
export const LOOK = ["name", "language", "world"];
export const BACKGROUND = ["background", "background_preview", "background_pixels"];

/** @type {Record<string, Options>} What suits those who are playing, unless it is chosen. */
export const AUDIENCES = {
  little: { style: "gentle", seconds_per_turn: 20, finish: "over" },
  family: { style: "lively", seconds_per_turn: 10, finish: "exact" },
  class: { style: "lively", seconds_per_turn: 15, finish: "over" },
};
export const USUAL = { minutes: 10, players: 2, groups: 6, audience: "family", world: "garden" };

// Where offices use Letter, by Unicode's locale data. The rest of the world uses A4.
const LETTER_REGIONS = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split(" ");

/** @param {Options} options */
export const given = (options) =>
  Object.fromEntries(Object.entries(options).filter(([, value]) => value !== null));

/**
 * What the first screen shows. Its request has only what the user chose, and null for a field that
 * was emptied.
 * @param {Options} chosen
 * @returns {Options}
 */
export const withUsual = (chosen) =>
  given({ ...USUAL, ...AUDIENCES[String(chosen.audience ?? USUAL.audience)], ...chosen });

/**
 * The request of a new document. A class's minutes are its slot, in which every group must finish.
 * @param {Options} chosen On the first screen.
 * @param {string} language The page's.
 * @returns {Options}
 */
export function requestFrom(chosen, language) {
  const { audience, groups = 1, minutes = null, ...rest } = withUsual(chosen);
  /** @type {Options} */
  const aim = audience === "class" ? { all_within: minutes, groups, count: groups } : { minutes };
  return given({ language, ...aim, ...rest });
}

/** @param {Options} request */
export const asksQuestions = ({ questions }) => Boolean(questions) && questions !== "none";

/** @param {Options} request With what holds for the questions where it says nothing. */
export const withQuestions = (request) => ({
  questions: "none",
  right: 0.8,
  seconds_per_question: 10,
  ...given(request),
});

/** @param {Options[string] | undefined} texts Jumps or special squares, as a request lists them. */
export const squaresIn = (texts) => [texts ?? []].flat().map((text) => parseInt(String(text)));

/**
 * As a request lists it.
 * @param {string} square
 * @param {string | number} what
 */
export const specialText = (square, what) => `${square}:${Number(what) > 0 ? "+" : ""}${what}`;

/** @param {Options} request How many boards it asks for. */
export const countOf = (request) => Number(request.count ?? 1);

/** @param {Options} request How many games are played at once. */
export const groupsOf = (request) => Math.max(Number(request.groups ?? 1), countOf(request));

/**
 * @param {Options} request
 * @returns {Options}
 */
export function aimOf(request) {
  const idle = request.minutes || request.length ? ["groups"] : ["groups", "tolerance"];
  const aim = without(only(request, AIM), idle);
  return request.all_within ? { ...aim, groups: groupsOf(request) } : aim;
}

/** @returns {Options} */
export function usualPrinting() {
  // On Linux it may be "C", or have "@posix" after it, which are no language's tags.
  const [tag = "en-GB"] = navigator.language.match(/^[a-z]{2,3}(-[a-z0-9]{2,4})*\b/i) ?? [];
  const { region = "" } = new Intl.Locale(tag).maximize();
  const paper = LETTER_REGIONS.includes(region) ? "letter" : "a4";
  return { paper, theme: "colour", short_side: 300, long_side: 300 };
}

/**
 * @param {Options} printing
 * @returns {Options} As the server takes it.
 */
export function drawingOf(printing) {
  const { paper, short_side, long_side, footer_kind, footer, kit, kit_rule } = printing;
  return {
    ...given(
      only(printing, [
        "paper",
        "theme",
        "poster",
        "kit",
        "bleed",
        "logo",
        "background",
        "board_only",
      ]),
    ),
    ...(kit &&
      kit_rule && {
        kit_rule: String(kit_rule)
          .split("\n")
          .filter((line) => line.trim()),
      }),
    ...(paper === "custom" && { paper: `${short_side}x${long_side}mm` }),
    ...(footer_kind && { footer: (footer_kind === "own" && footer) || "" }),
  };
}
