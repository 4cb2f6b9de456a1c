/** Asking the server. Addresses are relative, so that a proxy may put the page under any path. */

import { gettext } from "./language.js";
import { withReferences, withUrls } from "./pictures.js";
import { state, update } from "./state.js";

/** @import {Board, News} from "./types.js" */

const POLL_MS = 1000;
const PROXY_FAILURES = [502, 503, 504];

/** A reason that can be shown as it is. `option` is the choice to mend, if it names one. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {string} [option]
   */
  constructor(message, option) {
    super(message);
    this.option = option;
  }
}

export class Lost extends Refusal {
  constructor() {
    super(
      gettext("The program behind this page is not answering. Start it again, and try once more."),
    );
  }
}

/**
 * @param {string} route
 * @param {unknown} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function ask(route, body, signal) {
  return withReferences(await received((await send(route, body, signal)).json()));
}

/**
 * @param {string} route
 * @param {unknown} body
 * @param {AbortSignal} [signal]
 */
export async function askForFile(route, body, signal) {
  return received((await send(route, body, signal)).blob());
}

/**
 * A search, which goes on until it is done or aborted.
 * @param {string} route
 * @param {unknown} body
 * @param {AbortSignal} signal
 * @param {(news: News) => void} onNews
 * @returns {Promise<any>}
 */
export async function follow(route, body, signal, onNews) {
  const response = await send(route, body, signal);
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ; ) {
    const text = reader && (await received(reader.read())).value;
    if (text === undefined) throw lose();
    const lines = (rest + text).split("\n");
    rest = lines.pop() ?? "";
    for (const line of await withReferences(lines.map((each) => JSON.parse(each)))) {
      signal.throwIfAborted();
      if (line.error) throw new Refusal(line.error, line.option);
      if (line.result) return line.result;
      onNews(line);
    }
  }
}

/** @type {{classic: Board, file_bytes: number} | undefined} */
let knownSetup;

/** @returns {Promise<{classic: Board, file_bytes: number}>} */
export async function setup() {
  return (knownSetup ??= await ask("setup", undefined));
}

/**
 * A file's contents, as a request carries them.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export async function contentOf(file) {
  const limit = (await setup()).file_bytes;
  if (file.size > limit)
    throw new Refusal(
      gettext("That is too large: the limit is {limit} MB.", { limit: limit / 1e6 }),
    );
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () =>
      reject(new Refusal(gettext("That file cannot be read. Choose it again.")));
    reader.readAsDataURL(file);
  });
}

let watching = false;

/** Asks how the server is, again and again until it is ready. */
export async function watchServer() {
  if (watching) return;
  watching = true;
  do {
    const status = await fetch("api/v1/status")
      .then((r) => r.json())
      .catch(() => ({}));
    update({ server: status.ready ? "ready" : status.ready === false ? "starting" : "lost" });
    if (!status.ready) await new Promise((wake) => setTimeout(wake, POLL_MS));
  } while (state.server !== "ready");
  watching = false;
}

/**
 * @param {string} route
 * @param {unknown} body
 * @param {AbortSignal} [signal]
 */
async function send(route, body, signal) {
  const headers = { "Content-Type": "application/json" };
  const post =
    body === undefined
      ? {}
      : { method: "POST", headers, body: JSON.stringify(await withUrls(body)) };
  const query = body === undefined ? "" : `?language=${state.language}`;
  const response = await received(fetch(`api/v1/${route}${query}`, { ...post, signal }));
  if (response.ok) return response;
  if (PROXY_FAILURES.includes(response.status)) throw lose();
  const { error, option } = await response.json().catch(() => ({}));
  const { status } = response;
  throw new Refusal(
    error ?? gettext("The server refused this, with status {status}.", { status }),
    option,
  );
}

/**
 * @template T
 * @param {Promise<T>} transfer
 */
async function received(transfer) {
  try {
    return await transfer;
  } catch (error) {
    throw isAbort(error) ? error : lose();
  }
}

/** @param {unknown} error */
export const isAbort = (error) => error instanceof DOMException && error.name === "AbortError";

function lose() {
  update({ server: "lost" });
  setTimeout(watchServer, POLL_MS);
  return new Lost();
}
