/**
 * Pictures are kept once each, in IndexedDB. The state and localStorage hold short references, so
 * that a long history costs nothing. Requests and answers have data URLs in their place.
 */

import { update } from "./state.js";
import { keysFrom, recall } from "./storage.js";

const STORE = "pictures";
const REFERENCE = /^picture:(\d+)-\d+$/;
const PLACE = /^((second_)?picture|logo|background(_preview)?)$/;
const SPARED_MS = 3_600_000; // Another tab may be about to use a new one.

/** @type {Map<string, string>} By reference. */
const urls = new Map();
/** @type {Map<string, string>} By data URL. */
const references = new Map();
/** @type {Set<string>} The references that are yet to be stored. */
const unstored = new Set();
/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest | void} work
 * @returns {Promise<any>} The result of its request, once all is committed.
 */
async function transact(mode, work) {
  database ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open("snl");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = reject;
  });
  const transaction = (await database).transaction(STORE, mode);
  const request = work(transaction.objectStore(STORE));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request?.result);
    transaction.onabort = reject;
  });
}

/**
 * Each place for a picture, as its holder and its key. Users' text is never in such a place.
 * @param {any} data
 * @returns {[any, string][]}
 */
function placesIn(data, holdsPictures = false) {
  return Object.entries(data ?? {}).flatMap(([key, value]) => {
    if (typeof value === "object") return placesIn(value, /^(square_)?pictures$/.test(key));
    const isPlace = holdsPictures || PLACE.test(key);
    return isPlace && typeof value === "string" ? [[data, key]] : [];
  });
}

/**
 * Puts references in an answer. Its pictures are stored before anything can refer to them.
 * @template T
 * @param {T} answer
 */
export async function withReferences(answer) {
  const places = placesIn(answer).filter(([holder, key]) => holder[key].startsWith("data:"));
  for (const [holder, key] of places) holder[key] = referenceTo(holder[key]);
  if (places.length && unstored.size) {
    const added = [...unstored];
    await transact("readwrite", (store) =>
      added.forEach((key) => store.put(urls.get(key), key)),
    ).then(
      () => added.forEach((key) => unstored.delete(key)),
      () => {},
    );
    update({ picturesUnsaved: added.some((key) => unstored.has(key)) });
  }
  return answer;
}

/**
 * A copy of a request, with data URLs.
 * @template T
 * @param {T} request
 */
export async function withUrls(request) {
  const copy = structuredClone(request);
  const places = placesIn(copy).filter(([holder, key]) => REFERENCE.test(holder[key]));
  await Promise.all(places.map(async ([holder, key]) => (holder[key] = await urlOf(holder[key]))));
  return copy;
}

/**
 * @param {HTMLImageElement} image
 * @param {string} reference Empty for none.
 */
export function showPicture(image, reference) {
  image.hidden = !reference;
  image.dataset.shows = reference;
  if (reference) {
    urlOf(reference).then((url) => {
      if (image.dataset.shows === reference && image.src !== url) image.src = url;
    });
  }
  return image;
}

/** Frees the room of those that no stored board, step or choice refers to. */
export async function forgetUnusedPictures() {
  /** @type {string[]} */
  const stored = await transact("readonly", (store) => store.getAllKeys()).catch(() => []);
  const old = stored.filter((key) => Number(key.match(REFERENCE)?.[1]) < Date.now() - SPARED_MS);
  if (!old.length) return;
  const used = JSON.stringify(keysFrom("").map(recall));
  const unused = old.filter((key) => !used.includes(key) && !urls.has(key));
  await transact("readwrite", (store) => unused.forEach((key) => store.delete(key)));
}

/** @param {string} url */
function referenceTo(url) {
  const known = references.get(url);
  if (known) return known;
  const reference = `picture:${Date.now()}-${Math.floor(Math.random() * 1e12)}`;
  urls.set(reference, url);
  references.set(url, reference);
  unstored.add(reference);
  return reference;
}

/**
 * One that the browser has lost is left blank, so that the rest of its board still opens.
 * @param {string} reference
 */
async function urlOf(reference) {
  /** @type {string | undefined} */
  const url =
    urls.get(reference) ??
    (await transact("readonly", (store) => store.get(reference)).catch(() => undefined));
  if (url) references.set(url, references.get(url) ?? reference);
  const found = url ?? document.createElement("canvas").toDataURL();
  urls.set(reference, found);
  if (!url) update({ picturesLost: true });
  return found;
}
