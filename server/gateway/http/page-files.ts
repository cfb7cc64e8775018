import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { IncomingHttpHeaders } from 'node:http';
import { extname, join } from 'node:path';
import { Router, type NextFunction, type Response } from 'express';
import { PREFERENCES_PATH } from '../../protocol/page.ts';
import { cameOverHttps, identify, PLAIN_HOST, preferencesCookie } from './identity.ts';

const ENCODINGS = [
  { name: 'br', ending: '.br' },
  { name: 'gzip', ending: '.gz' },
];
/** Names that the build writes. Nothing else reaches the file system: no dot files, no `..`, no escapes. */
const FILE_PATH = /^(?:\/[\w@-][\w@.-]*)+$/;
/** A file, not a folder, and not a compressed copy under its own name. */
const SERVED_AS_IS = /\.(?!br$|gz$)\w+$/;
const FOR_EVER = 'public, max-age=31536000, immutable';
/** A shared cache would hand one visitor's cookie to the next. */
const WITH_COOKIE = 'private, no-cache';

/** A chat app shows these for a link. They name nobody, since the app's makers read them too. */
function asInvitation(page: string, headers: IncomingHttpHeaders): string {
  const { host = '' } = headers;
  const image = PLAIN_HOST.test(host) ? `${cameOverHttps(headers) ? 'https' : 'http'}://${host}/icon-512.png` : '';
  const tags = Object.entries({
    title: 'Join me at the Scrabble table',
    description: 'Tap to take a seat, or to follow the score. No account, nothing to install.',
    site_name: 'Scrabble ScorePAD',
    image,
  }).map(([name, content]) => `<meta property="og:${name}" content="${content}" />`);
  return page.replace(/(<meta property="og:[^>]*>\s*)+/, tags.join(''));
}

/** The built page, each file in the smallest encoding that the client takes. Nothing is compressed at run time. */
export function pageFiles(publicDir: string): Router {
  function send(path: string, cacheControl: string, response: Response, next: NextFunction): void {
    if (!SERVED_AS_IS.test(path) || !existsSync(join(publicDir, path))) return next();
    const encoding = ENCODINGS.find(
      ({ name, ending }) => response.req.acceptsEncodings(name) && existsSync(join(publicDir, path + ending)),
    );
    const headers = { 'Cache-Control': cacheControl, ...(encoding && { 'Content-Encoding': encoding.name }) };
    response.vary('Accept-Encoding').type(extname(path));
    response.sendFile(path + (encoding?.ending ?? ''), { root: publicDir, headers, acceptRanges: false });
  }

  const router = Router();
  router.get(['/', '/index.html'], ({ headers }, response, next) => {
    response.setHeader('Set-Cookie', identify(headers).cookie);
    send('/index.html', WITH_COOKIE, response, next);
  });
  router.get('/t/:code', async ({ headers }, response) => {
    const page = await readFile(join(publicDir, 'index.html'), 'utf8');
    response.set({ 'Set-Cookie': identify(headers).cookie, 'Cache-Control': WITH_COOKIE });
    response.send(asInvitation(page, headers));
  });
  router.put(PREFERENCES_PATH, ({ url }, response, next) => {
    const cookie = preferencesCookie(url.slice(`${PREFERENCES_PATH}?`.length));
    if (cookie) response.setHeader('Set-Cookie', cookie).status(204).end();
    else next({ status: 400 });
  });
  router.get(FILE_PATH, ({ path }, response, next) => {
    send(path, path.startsWith('/assets/') ? FOR_EVER : 'public, no-cache', response, next);
  });
  return router;
}
