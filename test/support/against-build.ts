import { posix } from 'node:path';
import type { Plugin } from 'vitest/config';

let root: string;

/** Gives a test the built form of the source that it imports, which Node and its worker threads load as it is. */
export const againstBuild: Plugin = {
  name: 'against the build',
  enforce: 'pre',
  config: () => ({ test: { server: { deps: { external: [/\/dist\/(src|commands)\//] } } } }),
  configResolved(config) {
    root = config.root;
  },
  resolveId(id, importer) {
    if (!importer || !id.startsWith('.')) return undefined;
    const source = posix.relative(root, posix.join(importer, '..', id));
    return /^(src|commands)\//.test(source) ? `${root}/dist/${source.replace(/\.ts$/, '.js')}` : undefined;
  },
};
