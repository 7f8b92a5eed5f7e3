import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'esbuild';
import { BUNDLE, MAIN } from '../program/launch.ts';

const NATIVE = ['better-sqlite3', '@resvg/resvg-js', 'zlib-sync', 'bufferutil'];

/** Each module keeps its own address, by which it finds its workers and data. */
const inPlace: Plugin = {
  name: 'in place',
  setup({ onLoad, onResolve }) {
    onLoad({ filter: /\.js$/ }, ({ path }) => {
      if (path.includes('node_modules')) return undefined;
      const address = JSON.stringify(pathToFileURL(path));
      return { contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', address) };
    });
    // test/faults/undrawn.js must meet the same one.
    onResolve({ filter: /\/picture\.js$/ }, ({ path, resolveDir }) => {
      const file = join(resolveDir, path);
      const isRenderer = file === join(dirname(MAIN), 'discord', 'picture.js');
      return isRenderer ? { path: pathToFileURL(file).href, external: true } : undefined;
    });
  },
};

/**
 * The tests start the built program about a hundred times, and over half of a start goes on finding its files.
 * So most start it from a bundle. `start.test.ts` and `.ci/check-install` also run it as it is shipped.
 */
export default async function buildAndBundle(): Promise<void> {
  execSync('npm run --silent build', { stdio: 'inherit' });
  await build({
    entryPoints: [MAIN],
    outdir: dirname(BUNDLE),
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    // A worker finds a job by its function's name.
    keepNames: true,
    platform: 'node',
    format: 'esm',
    mainFields: ['module', 'main'],
    external: [...NATIVE, 'tinypool'],
    banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
    plugins: [inPlace],
  });
}
