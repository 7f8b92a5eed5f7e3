import { createRequire } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Resvg } from '@resvg/resvg-js';
import { LRUCache } from 'lru-cache';
import { type Bitmap, toPng } from './png.ts';
import { giveWayToAnswers } from './priority.ts';

const { resolve } = createRequire(import.meta.url);
const fontFiles = ['400Regular', '700Bold'].map((face) =>
  resolve(`@expo-google-fonts/inter/${face}/Inter_${face}.ttf`),
);
const font = { fontFiles, loadSystemFonts: false, defaultFontFamily: 'Inter' };

const TILE = /<svg x="(\d+)" y="(\d+)"(.*?<\/svg>)/g;
const OPAQUE = -1;
// In pixels, of four bytes each.
const MOST_KEPT = 8e6;
const MOST_UNCOLLECTED = 3e6;

const bitmaps = new LRUCache<string, Bitmap>({
  maxSize: MOST_KEPT,
  sizeCalculation: ({ pixels }) => pixels.length,
  memoMethod: render,
});
let uncollected = 0;

giveWayToAnswers();

// The renderer's pixels are freed with their small wrapper, which V8 sees no hurry to collect.
setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

/** Setting text is most of the work, so an `<svg x y>` within a picture is drawn once, and laid over the rest. */
export default async function draw(svg: string): Promise<Buffer> {
  if (uncollected > MOST_UNCOLLECTED) {
    collectGarbage();
    uncollected = 0;
  }
  // The renderer frees them only when the event loop turns, which the pool does not wait for.
  await setImmediate();
  const ground = bitmaps.memo(svg.replace(TILE, ''));
  const whole = { ...ground, pixels: ground.pixels.slice() };
  for (const [, x, y, rest] of svg.matchAll(TILE))
    lay(bitmaps.memo(`<svg xmlns="http://www.w3.org/2000/svg"${rest}`), whole, Number(x), Number(y));
  return toPng(whole);
}

function render(svg: string): Bitmap {
  const { width, height, pixels } = new Resvg(svg, { font }).render();
  uncollected += width * height;
  return { width, height, pixels: new Int32Array(pixels.buffer, pixels.byteOffset, width * height) };
}

function lay(tile: Bitmap, { width, height, pixels }: Bitmap, left: number, top: number): void {
  const source = tile.pixels;
  const across = Math.min(tile.width, width - left);
  for (let y = 0; y < Math.min(tile.height, height - top); y++) {
    const start = y * tile.width;
    const shift = (top + y) * width + left - start;
    for (let at = start; at < start + across; at++) {
      const over = source[at] as number;
      if (over >> 24 === OPAQUE) pixels[at + shift] = over;
      else if (over !== 0)
        pixels[at + shift] = over + faded(pixels[at + shift] as number, 255 - (over >>> 24));
    }
  }
}

function faded(pixel: number, share: number): number {
  return ((((pixel & 0xff00ff) * share) >>> 8) & 0xff00ff) | ((((pixel & 0xff00) * share) >>> 8) & 0xff00);
}
