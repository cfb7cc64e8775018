import { createHash } from 'node:crypto';
import { unescape } from 'node:querystring';
import { MAX_LIST_BYTES } from '../../server/words/list-file.ts';
import type { ListAddress } from './list-settings.ts';
import { BuildError } from './step.ts';

interface DownloadLimits {
  readonly maxBytes: number;
  readonly maxMs: number;
}

/** The largest list in use comes within the time at 150 KB a second. */
const LIMITS: DownloadLimits = { maxBytes: MAX_LIST_BYTES, maxMs: 120_000 };

/** Throws a `BuildError`, which never holds any of the address. */
export async function downloadList(list: ListAddress, { maxBytes, maxMs } = LIMITS): Promise<Buffer> {
  const refusal = (problem: string): BuildError => new BuildError(`Cannot fetch ${list.variable}: ${problem}.`);
  const signal = AbortSignal.timeout(maxMs);
  const chunks: Uint8Array[] = [];
  try {
    const response = await request(list.url, signal);
    if (!response.ok) throw refusal(`the server answered with status ${response.status}`);
    let byteCount = 0;
    for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      byteCount += chunk.length;
      if (byteCount > maxBytes) throw refusal(`it is over ${maxBytes / 2 ** 20} MB`);
      chunks.push(chunk);
    }
  } catch (fault) {
    if (fault instanceof BuildError) throw fault;
    throw refusal(signal.aborted ? `it took over ${maxMs / 1000} s` : `the request failed${codeOf(fault)}`);
  }

  const bytes = Buffer.concat(chunks);
  if (/^\s*<(?:!doctype|html)/i.test(bytes.toString('utf8', 0, 1024))) {
    throw refusal('it is a web page, so give the address that downloads the file itself');
  }
  const sha256 = createHash('sha256').update(bytes).digest('hex');
  if (list.sha256 !== undefined && list.sha256 !== sha256) {
    throw refusal(`its checksum is ${sha256}, and not the one that is set`);
  }
  return bytes;
}

/** `fetch` refuses a name and password in an address. As a header, they follow no redirect to another site. */
function request(url: URL, signal: AbortSignal): Promise<Response> {
  const credentials = Buffer.from(unescape(`${url.username}:${url.password}`)).toString('base64');
  const headers = new Headers();
  if (url.username || url.password) headers.set('authorization', `Basic ${credentials}`);
  return fetch(url.origin + url.pathname + url.search, { headers, signal });
}

/** Only the code, such as ENOTFOUND: an error's message may quote the address. */
function codeOf(fault: unknown): string {
  const cause = fault instanceof Error ? fault.cause : undefined;
  return cause instanceof Error && 'code' in cause ? ` (${String(cause.code)})` : '';
}
