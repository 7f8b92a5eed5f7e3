import { refuse } from '../rules/refusal.ts';
import { quoted } from '../rules/words.ts';
import type { Attachment, Upload } from './request.ts';

const LARGEST_UPLOAD = 10 * 2 ** 20;

const CDN_ORIGINS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];

export async function download({ name, size, url }: Attachment, apiUrl: string | undefined): Promise<Upload> {
  const { origin } = new URL(url);
  if (!CDN_ORIGINS.includes(origin) && origin !== (apiUrl && new URL(apiUrl).origin)) {
    refuse(`${quoted(name)} is not stored on Discord, so I will not fetch it. Attach the file itself.`);
  }
  if (size > LARGEST_UPLOAD) return { name, size, data: Buffer.alloc(0) };
  try {
    return { name, ...(await readUpToLimit(url)) };
  } catch {
    return refuse(`I could not download ${quoted(name)} from Discord. Attach it again.`);
  }
}

async function readUpToLimit(url: string): Promise<Omit<Upload, 'name'>> {
  const response = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(30_000) });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > LARGEST_UPLOAD) return { size, data: Buffer.alloc(0) };
    chunks.push(chunk);
  }
  return { size, data: Buffer.concat(chunks) };
}
