/** The difference between two documents. Fifty whole copies of a class set would fill the storage. */

/** @import {Patch} from "../core/types.js" */

/**
 * @param {any} from
 * @param {any} to
 * @returns {Patch | null} Null if they are the same.
 */
export function patchBetween(from, to) {
  if (from === to) return null;
  const nested = [from, to].every((each) => each && typeof each === "object");
  if (!nested || Array.isArray(from) !== Array.isArray(to)) return { value: to };
  if (Array.isArray(from) && from.length !== to.length) {
    let [start, end] = [0, 0];
    const most = Math.min(from.length, to.length);
    while (start < most && !patchBetween(from[start], to[start])) start++;
    while (start + end < most && !patchBetween(from.at(-1 - end), to.at(-1 - end))) end++;
    return { value: to.slice(start, to.length - end), between: [start, from.length - end] };
  }
  const parts = Object.keys({ ...from, ...to }).flatMap((key) => {
    const patch = patchBetween(from[key], to[key]);
    return patch ? [[key, patch]] : [];
  });
  return parts.length ? { parts: Object.fromEntries(parts) } : null;
}

/**
 * @template T
 * @param {T} from
 * @param {Patch} patch
 * @returns {T}
 */
export function patched(from, { value, between, parts }) {
  if (between && Array.isArray(from)) {
    return /** @type {T} */ ([...from.slice(0, between[0]), ...value, ...from.slice(between[1])]);
  }
  if (!parts) return value;
  /** @type {any} */
  const copy = Array.isArray(from) ? [...from] : { ...from };
  for (const [key, part] of Object.entries(parts)) {
    copy[key] = patched(copy[key], part);
    if (copy[key] === undefined) delete copy[key];
  }
  return copy;
}
