import { createRequire } from 'node:module';

const { resolve } = createRequire(import.meta.url);

/** Draws on a worker thread. The renderer loads on first use, since many hosts' players never duel. */
export async function drawPng(svg: string): Promise<Buffer> {
  const { renderAsync } = await import('@resvg/resvg-js');
  const fontFiles = ['400Regular', '700Bold'].map((face) =>
    resolve(`@expo-google-fonts/inter/${face}/Inter_${face}.ttf`),
  );
  const picture = await renderAsync(svg, {
    font: { fontFiles, loadSystemFonts: false, defaultFontFamily: 'Inter' },
  });
  return picture.asPng();
}
