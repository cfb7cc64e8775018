import { once } from 'node:events';
import { get } from 'node:http';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { METRICS_TOKEN, stage } from '../testing/stage.ts';

const PAGE = '<title>ScorePAD</title>';
const files = {
  'index.html': PAGE,
  'index.html.br': brotliCompressSync(PAGE),
  'index.html.gz': gzipSync(PAGE),
  'assets/main-ABC.js': 'run()',
  'icon.svg': '<svg/>',
  '.hidden': 'hidden',
};

/** Sends the path and headers exactly as given, which fetch does not. */
async function request({ url }, path, headers = {}) {
  const [response] = await once(get(url, { path, headers, agent: false }), 'response');
  return { ...response.headers, status: response.statusCode, body: Buffer.concat(await response.toArray()) };
}

test('the page sets a cookie that is kept, renewed and known to the socket', async () => {
  const site = await stage({ files });
  for (const path of ['/', '/?run=bee', '/t/ABCD']) {
    const page = await request(site, path);
    expect([page.body.toString(), page['cache-control']]).toEqual([PAGE, 'private, no-cache']);
    expect(page['set-cookie'][0]).toMatch(/^scorepad=[\w-]{43}; Path=\/; Max-Age=\d+; HttpOnly; SameSite=Lax$/);
  }
  const first = await request(site, '/');
  const [cookie] = first['set-cookie'][0].split(';');
  const again = await request(site, '/', { cookie: `a=b; ${cookie}; c=d`, 'if-none-match': first.etag });
  expect([again.status, again['set-cookie']]).toEqual([304, first['set-cookie']]);
  expect((await site.open({ cookie })).cookie).toBe(cookie);
  expect((await site.open({ cookie: 'scorepad=the local user' })).cookie).toMatch(/^scorepad=[\w-]{43}$/);
  expect((await request(site, '/', { 'x-forwarded-proto': 'https' }))['set-cookie'][0]).toMatch(/; Secure$/);
});

test('on Heroku plain HTTP is sent to HTTPS, and gets no cookie', async () => {
  const site = await stage({ files, env: { DYNO: 'web.1' } });
  const plain = { host: 'club.example', 'x-forwarded-proto': 'http' };
  const answer = await request(site, '/t/ABCD?run=bee', plain);
  expect(answer).toMatchObject({ status: 307, location: 'https://club.example/t/ABCD?run=bee' });
  expect(answer).not.toHaveProperty('set-cookie');
  expect((await request(site, '/', { ...plain, host: 'a@b' })).status).toBe(400);
  expect((await request(site, '/healthz', plain)).status).toBe(200);
  expect((await request(site, '/', { 'x-forwarded-proto': 'https' })).status).toBe(200);
  for (const env of [{}, { DYNO: 'web.1', HTTPS_ONLY: 'false' }]) {
    expect((await request(await stage({ files, env }), '/', plain)).status).toBe(200);
  }
});

test('files come in the smallest encoding accepted, and only hashed ones are kept for ever', async () => {
  const site = await stage({ files });
  const encoded = (accepted) => request(site, '/', { 'accept-encoding': accepted });
  expect(await encoded('gzip, br')).toMatchObject({
    'content-encoding': 'br',
    'content-type': 'text/html; charset=utf-8',
    vary: 'Accept-Encoding',
    body: files['index.html.br'],
  });
  expect(await encoded('gzip, br;q=0')).toMatchObject({ 'content-encoding': 'gzip', body: files['index.html.gz'] });
  expect(await encoded('identity')).not.toHaveProperty('content-encoding');
  const script = await request(site, '/assets/main-ABC.js', { 'accept-encoding': 'br' });
  expect([script.body.toString(), script['cache-control']]).toEqual(['run()', 'public, max-age=31536000, immutable']);
  expect(script).not.toHaveProperty('set-cookie');
  expect((await request(site, '/icon.svg'))['cache-control']).toBe('public, no-cache');
});

test('nothing outside the page is served, and a bad path shows no stack', async () => {
  const site = await stage({ files });
  const paths = ['/../program.cjs', '/%2e%2e/program.cjs', '/.hidden', '/assets', '/assets/', '/%00', '/t/%E0', '/ws'];
  for (const path of [...paths, `/${'a'.repeat(5000)}`, '/icon.svg/x', '/index.html.br']) {
    expect((await request(site, path)).body.toString(), path).toMatch(/^(Not Found|Bad Request)\n$/);
  }
});

test('the page has security headers that suit xterm.js and plain HTTP', async () => {
  const page = await request(await stage({ files }), '/');
  expect(page['content-security-policy']).toMatch(/style-src 'self' 'unsafe-inline';.*script-src 'self';/);
  expect(page['content-security-policy']).not.toContain('upgrade-insecure-requests');
  expect(page['x-content-type-options']).toBe('nosniff');
  expect(page).not.toHaveProperty('x-powered-by');
});

test("a socket opens from our own page, and not from another site's", async () => {
  const site = await stage();
  await site.visit({ origin: site.url });
  for (const origin of ['https://other.example', 'http://127.0.0.1:1', 'null']) {
    await expect(site.open({ origin })).rejects.toThrow('403');
  }
  const upgrade = { connection: 'upgrade', upgrade: 'websocket' };
  expect((await request(site, '/other', upgrade)).status).toBe(404);
  expect((await request(site, '/ws', upgrade)).status).toBe(400);
});

test('the health check reports a store that is down, without failing', async () => {
  const site = await stage();
  expect(await (await fetch(`${site.url}/healthz`)).json()).toEqual({ status: 'ok', store: 'up' });
  site.services.up = false;
  const response = await fetch(`${site.url}/healthz`);
  expect([response.status, await response.json()]).toEqual([200, { status: 'degraded', store: 'down' }]);
});

test('metrics need the token, and do not exist without one', async () => {
  const site = await stage();
  await site.open();
  expect((await request(site, '/metrics')).status).toBe(401);
  expect((await request(site, '/metrics', { authorization: 'Bearer wrong' })).status).toBe(401);
  const text = (await request(site, '/metrics', { authorization: `Bearer ${METRICS_TOKEN}` })).body.toString();
  expect(text).toContain('# TYPE scorepad_sockets gauge\nscorepad_sockets 1\n');
  expect(text).toContain('\nscorepad_connections_total 1\n');
  expect((await request(await stage({ env: { METRICS_TOKEN: '' } }), '/metrics')).status).toBe(404);
});
