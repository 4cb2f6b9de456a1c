/** A link holds a document, packed, after its #. That part of an address goes to no server. */

import { Lost, Refusal, setup } from "../core/api.js";
import { gettext } from "../core/language.js";
import { forLink } from "../document/files.js";
import { entryFrom, readBoard } from "./opening.js";

/** @import {Doc} from "../core/types.js" */

const MARK = "#board=";

/** @param {string} text */
export const isLink = (text) => /^\S*#board=\S*$/.test(text.trim());

/** @param {Doc} doc */
export async function linkTo(doc) {
  const json = new Blob([JSON.stringify({ page: forLink(doc) })]);
  const packed = new Response(json.stream().pipeThrough(new CompressionStream("deflate")));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const safe = text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return location.origin + location.pathname + MARK + safe;
}

/** @param {string} link */
export async function entryFromLink(link) {
  const text = link.trim().split(MARK)[1] ?? "";
  const { board, aim, page } = await unpack(text, (await setup()).file_bytes).catch(() => {
    throw new Refusal(
      gettext("This link is damaged or was cut short. Ask for it again, or for the saved board."),
    );
  });
  // The first links held one board and its aim.
  const file = new Blob([JSON.stringify({ ...board, page: page ?? { request: aim } })]);
  return readBoard(file)
    .then(entryFrom)
    .catch((error) => {
      if (error instanceof Lost || !(error instanceof Refusal)) throw error;
      throw new Refusal(
        [gettext("The board in this link cannot be opened."), error.message].join(" "),
      );
    });
}

/**
 * @param {string} text
 * @param {number} room In bytes. A short link can unpack to far more than any board.
 * @returns {Promise<any>}
 */
async function unpack(text, room) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const limit = new TransformStream({
    transform(part, onward) {
      if ((room -= part.length) < 0) throw new RangeError("The link holds too much");
      onward.enqueue(part);
    },
  });
  const packed = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]).stream();
  const json = packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
  return { ...(await new Response(json).json()) };
}
