/** What a first visit downloads: the page and whatever it names, as the server sends them to a browser. */
import { get } from 'node:http';
import { withServer } from './served.ts';
import type { Suite } from './suite.ts';

const REFERENCE = /(?:\b(?:src|href)=["']?|url\(["']?)(\/[\w./@-]+)/g;

function sentBytes(url: URL, encoding: string): Promise<number> {
  return new Promise((resolve, reject) => {
    get(url, { headers: { 'accept-encoding': encoding } }, (response) => {
      if (response.statusCode !== 200) reject(new Error(`${url.pathname} answered ${response.statusCode}`));
      resolve(Number(response.resume().headers['content-length']));
    }).on('error', reject);
  });
}

export const run: Suite['run'] = (report) =>
  withServer({}, async (server) => {
    const paths = new Set(['/']);
    for (const path of paths) {
      if (path !== '/' && !path.endsWith('.css')) continue;
      const text = await (await fetch(new URL(path, server.url))).text();
      for (const [, reference = ''] of text.matchAll(REFERENCE)) paths.add(reference);
    }
    for (const encoding of ['br', 'gzip']) {
      const sizes = await Promise.all([...paths].map((path) => sentBytes(new URL(path, server.url), encoding)));
      const value = sizes.reduce((total, bytes) => total + bytes) / 1000;
      report({ name: `Page weight, ${paths.size} files, ${encoding}`, value, unit: 'KB', atMost: 130 });
    }
  });
