import type { IncomingMessage } from 'node:http';
import { Busboy } from '@fastify/busboy';
import { ApiError } from '../errors.ts';
import type { Draft } from '../messages.ts';
import { messageBody } from '../payloads/message.ts';
import { parsePayload } from '../payloads/parse.ts';
import type { Upload, World } from '../world.ts';

export interface Body {
  json: unknown;
  uploads: Map<string, Upload>;
}

export interface ApiRequest extends Body {
  world: World;
  /** What the route's pattern captured. */
  ids: string[];
  query: URLSearchParams;
}

/** A handler returns the JSON of the reply, or nothing for a 204. */
export type Route = [pattern: RegExp, handler: (request: ApiRequest) => object | undefined];

const maxRequestSize = 25 * 1024 * 1024;

export function draftOf({ json, uploads }: Body): Draft {
  return { body: parsePayload(messageBody, json ?? {}), uploads };
}

function readAll(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= maxRequestSize) chunks.push(chunk);
    });
    request.on('error', reject).on('end', () => {
      if (size > maxRequestSize) reject(new ApiError('tooLarge', 'the request is over 25 MiB'));
      else resolve(Buffer.concat(chunks));
    });
  });
}

function parseJson(text: string): unknown {
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    throw new ApiError('invalidJson', 'the body is not JSON');
  }
}

function splitMultipart(type: string, data: Buffer): Promise<[string, Body['uploads']]> {
  return new Promise((resolve, reject) => {
    const uploads: Body['uploads'] = new Map();
    let json = '';
    new Busboy({ headers: { 'content-type': type } })
      .on('field', (name, value) => {
        if (name === 'payload_json') json = value;
      })
      .on('file', (field, stream, name) => {
        const chunks: Buffer[] = [];
        stream.on('data', (chunk: Buffer) => chunks.push(chunk)).on('error', reject);
        stream.on('end', () => uploads.set(field.replace(/\D/g, ''), { name, data: Buffer.concat(chunks) }));
      })
      .on('finish', () => resolve([json, uploads]))
      .on('error', reject)
      .end(data);
  });
}

export async function readBody(request: IncomingMessage): Promise<Body> {
  const data = await readAll(request);
  const type = request.headers['content-type'] ?? '';
  if (!type.startsWith('multipart/form-data'))
    return { json: parseJson(data.toString()), uploads: new Map() };
  const [json, uploads] = await splitMultipart(type, data).catch(() => {
    throw new ApiError('invalidBody', 'the multipart body is malformed');
  });
  return { json: parseJson(json), uploads };
}
