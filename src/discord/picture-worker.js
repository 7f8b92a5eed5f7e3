// Plain JavaScript, because Node 20 cannot start a worker from TypeScript, and the tests run the source.
import { createRequire } from 'node:module';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { parentPort } from 'node:worker_threads';
import { renderAsync } from '@resvg/resvg-js';

const { resolve } = createRequire(import.meta.url);
const fontFiles = ['400Regular', '700Bold'].map((face) =>
  resolve(`@expo-google-fonts/inter/${face}/Inter_${face}.ttf`),
);
const font = { fontFiles, loadSystemFonts: false, defaultFontFamily: 'Inter' };

// A picture's megabytes of pixels are freed with its small wrapper, which V8 sees no hurry to collect.
setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

parentPort?.on('message', async (svg) => {
  parentPort?.postMessage((await renderAsync(svg, { font })).asPng());
  collectGarbage();
});
