// Compares two screenshots. The browser reads and writes the PNG files.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** Runs in the page. */
async function compare(files) {
  const { pixelmatch } = window;
  const load = async file => createImageBitmap(await (await fetch(`data:image/png;base64,${file}`)).blob());
  const images = await Promise.all(files.map(load));
  const [width, height] = ['width', 'height'].map(side => Math.max(...images.map(image => image[side])));
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  const [before, after] = images.map(image => {
    // What one picture lacks must differ from the other's white.
    pen.fillStyle = 'magenta';
    pen.fillRect(0, 0, width, height);
    pen.drawImage(image, 0, 0);
    return pen.getImageData(0, 0, width, height).data;
  });
  const marked = pen.createImageData(width, height);
  // The usual threshold would miss a white surface that has turned cream.
  const pixels = pixelmatch(before, after, marked.data, width, height, { threshold: 0.005 });
  pen.putImageData(marked, 0, 0);
  return { pixels, picture: pen.canvas.toDataURL().split(',')[1] };
}

/** Opens the page in which `difference` works. */
export async function openComparer(browser) {
  const source = readFileSync(createRequire(import.meta.url).resolve('pixelmatch'), 'base64');
  const page = await browser.newPage();
  await page.evaluate(
    `import('data:text/javascript;base64,${source}').then(module => void (window.pixelmatch = module.default))`,
  );
  return page;
}

/** How many pixels differ between two PNG files, and a picture with those in red. */
export async function difference(page, before, after) {
  if (before.equals(after)) return { pixels: 0 };
  const files = [before, after].map(file => file.toString('base64'));
  const { pixels, picture } = await page.evaluate(compare, files);
  return { pixels, picture: Buffer.from(picture, 'base64') };
}
