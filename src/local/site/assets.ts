import { readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

const { resolve } = createRequire(import.meta.url);

// Compiled, this file is itself inside dist/.
const pageFolder = import.meta.url.endsWith('.ts') ? '../../../dist/page/' : '../../../page/';

const built = (name: string): string => fileURLToPath(new URL(pageFolder + name, import.meta.url));
const font = (weight: string): string => resolve(`@expo-google-fonts/inter/${weight}/Inter_${weight}.ttf`);

const assets = new Map<string, [type: string, locate: () => string]>([
  ['/', ['text/html; charset=utf-8', () => built('index.html')]],
  ['/page.js', ['text/javascript; charset=utf-8', () => built('page.js')]],
  ['/page.css', ['text/css; charset=utf-8', () => built('page.css')]],
  ['/regular.ttf', ['font/ttf', () => font('400Regular')]],
  ['/bold.ttf', ['font/ttf', () => font('600SemiBold')]],
]);

const policy = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export async function serveAsset(response: ServerResponse, url: URL): Promise<void> {
  const asset = assets.get(url.pathname);
  if (!asset) return void response.writeHead(404).end('Not found');
  const [type, locate] = asset;
  const data = await readFile(locate()).catch(() => undefined);
  if (!data) return void response.writeHead(503).end('The page has not been built. Run: npm run build');
  response.writeHead(200, {
    'content-type': type,
    'content-security-policy': policy,
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'no-referrer',
    'cache-control': type === 'font/ttf' ? 'max-age=86400' : 'no-cache',
  });
  response.end(data);
}
