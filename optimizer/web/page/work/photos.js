/** From a user's file to a picture that a board can hold. */

import { ask, Refusal } from "../core/api.js";
import { element } from "../core/dom.js";
import { gettext } from "../core/language.js";
import { isolated } from "../core/wording.js";

/** In pixels. A phone's photo is too large for a request, and the server keeps no more than this. */
const LONGEST_SIDE = 800;
/** Of what the browser is asked to decode. It takes more memory for a PNG. */
const MOST = { jpegPixels: 110_000_000, pixels: 50_000_000, side: 50_000 };

/** @type {WeakMap<File, Promise<string>>} */
const read = new WeakMap();

/** @param {File} file */
export const isPicture = ({ type, name }) =>
  type.startsWith("image/") || /\.(png|jpe?g|hei[cf])$/i.test(name);

/**
 * @param {File} file
 * @param {boolean} logo
 * @returns {Promise<string>} Its reference.
 */
export async function pictureFrom(file, logo = false) {
  const content = (await scaledDown(file)).split("base64,")[1];
  return (await ask("picture", { content, logo })).picture;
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
 * A data URL of it, upright. Only a JPEG is sure to have no transparency to lose.
 * @param {File} file
 */
async function scaledDown(file) {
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
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const canvas = element("canvas", { width, height });
  const context = canvas.getContext("2d");
  if (context) context.imageSmoothingQuality = "high";
  context?.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return canvas.toDataURL(isJpeg ? "image/jpeg" : "image/png", 0.95);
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
