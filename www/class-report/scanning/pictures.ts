import { msg } from '@lit/localize';
import { kindOf } from '../reading/file-kind';
import { loadReader } from './reader';

/** A phone's usual photo. Safari on iOS refuses a canvas that is much larger. */
const MAX_PIXELS = 4032 * 3024;

/** A picture smaller than this is also tried enlarged, as a messaging app may have shrunk it. */
const SMALL_PIXELS = 1600 * 1200;

/** More than a class's screens, laid side by side for one photo. */
const MAX_CODES = 64;

const HEIC = msg('This browser cannot open a HEIC photo. Save it as JPEG, or take a screenshot of it, and add that.');
const DAMAGED = msg('This picture is damaged, or this browser cannot open it. Take a screenshot of it, and add that.');

/** The sizes to try, as shares of a picture's own. Shrinking smooths away the pattern in a photo of a screen. */
function scalesFor({ width, height }: ImageBitmap): number[] {
  const pixels = width * height;
  const largest = Math.min(1, Math.sqrt(MAX_PIXELS / pixels));
  return pixels < SMALL_PIXELS ? [1, 2] : [largest, largest / 2];
}

function pixelsOf(picture: ImageBitmap, scale: number): ImageData {
  const [width, height] = [picture.width, picture.height].map(length => Math.ceil(length * scale));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  // The reader would take a transparent background for black.
  context.fillStyle = '#fff';
  context.fillRect(0, 0, width, height);
  context.drawImage(picture, 0, 0, width, height);
  const pixels = context.getImageData(0, 0, width, height);
  // Safari frees a canvas late, and refuses new ones once the old fill its allowance.
  canvas.width = 0;
  return pixels;
}

/** The text of each QR code in a screenshot or photo. It throws an error whose message is for the teacher. */
export async function readPicture(bytes: Uint8Array): Promise<string[]> {
  const picture = await createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>])).catch(() => {
    throw new Error(kindOf(bytes) === 'heic' ? HEIC : DAMAGED);
  });
  try {
    const read = await loadReader();
    const texts: string[] = [];
    // Every size is tried, since one may show only some of several codes.
    for (const scale of scalesFor(picture)) texts.push(...(await read(pixelsOf(picture, scale), MAX_CODES)));
    return [...new Set(texts)];
  } finally {
    picture.close();
  }
}
