/** Numbers and lists as the page's language writes them, and phrases that several parts share. */

import { gettext, localFormats } from "./language.js";

/** @import {Durations} from "./types.js" */

/** @param {number | null | undefined} number */
export function figure(number) {
  if (number === null || number === undefined) return "–";
  const { threeDigits, scientific } = localFormats();
  return number < 1e6 ? threeDigits.format(number) : scientific.format(number).toLowerCase();
}

/**
 * Never 0% or 100% for what is still open.
 * @param {number} chance
 */
export function percent(chance) {
  const { format } = localFormats().percent;
  const whole = Math.round(100 * chance);
  if (whole === 0 && chance > 0) return `<${format(0.01)}`;
  return whole === 100 && chance < 1 ? `>${format(0.99)}` : format(whole / 100);
}

/** @param {string[]} items */
export const listed = (items) =>
  items.length
    ? items.reduce((first, second) => gettext("{first}, {second}", { first, second }))
    : "";

/** @param {string} text A user's, which keeps its own direction within a sentence. */
export const isolated = (text) => `\u2068${text}\u2069`;

/** @param {number} minutes */
export const describeMinutes = (minutes) => gettext("{minutes} min", { minutes: figure(minutes) });

/** @param {Durations} durations */
export const describeFigures = ({ minutes, usual, thrill }) =>
  gettext("{minutes} min, usually {short} to {long} · thrill {thrill}", {
    minutes: figure(minutes),
    short: figure(usual?.[0]),
    long: figure(usual?.[1]),
    thrill: figure(thrill),
  });

/** @param {number} place */
export function describeWait(place) {
  if (place === 1) return gettext("Others are making boards too. You are next.");
  return gettext("Others are making boards too. You are number {place} in the queue.", { place });
}
