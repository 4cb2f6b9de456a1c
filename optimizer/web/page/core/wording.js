/** Numbers as the page writes them. */

const threeDigits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const scientific = new Intl.NumberFormat("en", {
  notation: "scientific",
  maximumFractionDigits: 1,
});

/** @param {number | null | undefined} number */
export function figure(number) {
  if (number === null || number === undefined) return "–";
  return number < 1e6 ? threeDigits.format(number) : scientific.format(number).toLowerCase();
}

/**
 * Never 0% or 100% for what is still open.
 * @param {number} chance
 */
export function percent(chance) {
  const whole = Math.round(100 * chance);
  if (whole === 0 && chance > 0) return "<1%";
  return whole === 100 && chance < 1 ? ">99%" : `${whole}%`;
}

/**
 * @param {number} number
 * @param {string} noun
 */
export const counted = (number, noun) => `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;

/** @param {number} place */
export function describeWait(place) {
  const ahead = place === 1 ? "You are next" : `You are number ${place} in the queue`;
  return `Others are making boards too. ${ahead}.`;
}
