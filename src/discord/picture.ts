import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

let worker: Worker | undefined;
let lastInLine: Promise<unknown> = Promise.resolve();

/** Draws on a worker thread, one picture at a time. It starts on first use, since many hosts' players never duel. */
export function drawPng(svg: string): Promise<Buffer> {
  const png = lastInLine.then(() => draw(svg));
  lastInLine = png.catch(() => undefined);
  return png;
}

// The renderer's own asynchronous call would still encode the PNG on this thread, which takes longer than a roll.
async function draw(svg: string): Promise<Buffer> {
  worker ??= new Worker(new URL('./picture-worker.js', import.meta.url));
  worker.ref();
  worker.postMessage(svg);
  try {
    const [png] = await once(worker, 'message');
    worker.unref();
    return Buffer.from(png);
  } catch (error) {
    worker = undefined;
    throw error;
  }
}
