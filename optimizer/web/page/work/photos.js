/** From a user's file to a picture that a board can hold. */

import { ask, contentOf, Refusal, setup } from "../core/api.js";
import { element } from "../core/dom.js";
import { gettext } from "../core/language.js";
import { isolated } from "../core/wording.js";

/** @import {Options} from "../core/types.js" */

/** In pixels. A phone's photo is too large for a request, and the server keeps no more than this. */
const LONGEST_SIDE = 800;
/** The largest canvas that every phone has. */
const BACKGROUND_SIDE = 4096;
/** Of what the browser is asked to decode. It takes more memory for a PNG. */
const MOST = { jpegPixels: 110_000_000, pixels: 50_000_000, side: 50_000 };

/** @type {WeakMap<File, Promise<string>>} */
const read = new WeakMap();

/** @param {File} file */
export const isPicture = ({ type, name }) =>
  type.startsWith("image/") || /\.(png|jpe?g|hei[cf])$/i.test(name);

/**
 * @param {File} file
 * @param {"square" | "logo"} use
 * @returns {Promise<string>} Its reference.
 */
export async function pictureFrom(file, use = "square") {
  return (await ask("picture", { content: await scaledDown(file, use), use })).picture;
}

/**
 * It goes as it is where a request has room, to stay sharp.
 * @param {File} file
 * @returns {Promise<Options>} As a document's printing has it.
 */
export async function backgroundFrom(file) {
  const fits = file.size <= (await setup()).file_bytes;
  const content = await (fits ? contentOf(file) : scaledDown(file, "background"));
  return ask("picture", { content, use: "background" });
}

/**
 * For a list that is read again at every choice.
 * @param {File} file
 */
export function pictureOnceFrom(file) {
  const picture = read.get(file) ?? pictureFrom(file);
  read.set(file, picture);
  picture.catch(() => read.delete(file));
  return picture;
}

/**
 * In base64, upright. A JPEG or a background has no transparency to lose.
 * @param {File} file
 * @param {"square" | "logo" | "background"} use
 */
async function scaledDown(file, use) {
  const isBackground = use === "background";
  const name = isolated(file.name);
  const unreadable = () => {
    throw new Refusal(
      gettext("{name} cannot be read as a picture. Use a PNG or a JPEG.", { name }),
    );
  };
  const { naturalWidth: across, naturalHeight: down } = await undecoded(file).catch(unreadable);
  const isJpeg = new Uint8Array(await file.slice(0, 1).arrayBuffer())[0] === 0xff;
  if (
    across * down > (isJpeg ? MOST.jpegPixels : MOST.pixels) ||
    Math.max(across, down) > MOST.side
  ) {
    throw new Refusal(gettext("{name} has too many pixels. Use a smaller copy.", { name }));
  }
  const bitmap = await createImageBitmap(file).catch(unreadable);
  const longest = isBackground ? BACKGROUND_SIDE : LONGEST_SIDE;
  const scale = Math.min(1, longest / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const canvas = element("canvas", { width, height });
  const context = canvas.getContext("2d");
  if (context) Object.assign(context, { imageSmoothingQuality: "high", fillStyle: "white" });
  if (isBackground) context?.fillRect(0, 0, width, height);
  context?.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  const type = isJpeg || isBackground ? "image/jpeg" : "image/png";
  return canvas.toDataURL(type, isBackground ? 0.75 : 0.95).split("base64,")[1];
}

/**
 * An image knows its size as soon as it has loaded, and is decoded only when it is drawn.
 * @param {File} file
 * @returns {Promise<HTMLImageElement>}
 */
function undecoded(file) {
  const image = element("img", { src: URL.createObjectURL(file) });
  const loaded = new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
  return loaded.then(() => image).finally(() => URL.revokeObjectURL(image.src));
}
