import { expect, test } from 'vitest';
import { readConfig } from './config.ts';

test('blank settings are unset, and stray spaces do not matter', () => {
  expect(readConfig({ PORT: '', DATABASE_URL: ' ', MAX_SESSIONS: ' 4 ', IDLE_SLEEP_SECONDS: '0.5' })).toMatchObject({
    port: 8000,
    databaseUrl: undefined,
    maxSessions: 4,
    idleSleepMs: 500,
  });
});

test.each([
  ['PORT', '80a'],
  ['PORT', '65536'],
  ['MAX_SESSIONS', '0'],
  ['MAX_SESSIONS', '1.5'],
  ['MAX_SOCKETS_PER_ADDRESS', '-1'],
  ['IDLE_SLEEP_SECONDS', 'soon'],
  ['MAX_STORE_MB', '1GB'],
  ['MAX_MB_PER_ADDRESS', '0'],
  ['PUBLIC_URL', 'club.example'],
  ['PUBLIC_URL', 'https://club.example/scrabble'],
  ['HTTPS_ONLY', 'maybe'],
  ['TRUST_PROXY', 'yes'],
  ['LOG_LEVEL', 'loud'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} must .* not "${value}"`));
});

test.each([
  ['DATABASE_URL', 'mysql://user:hunter2@host/db'],
  ['DATABASE_DIRECT_URL', 'hunter2'],
  ['METRICS_TOKEN', 'hunter2'],
])('a bad %s is named but not quoted', (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} must (?!.*hunter2)`));
});

test.each([
  [{}, 'none'],
  [{ DYNO: 'web.1' }, 'x-forwarded-for'],
  [{ RENDER: 'true' }, 'true-client-ip'],
  [{ DYNO: 'web.1', TRUST_PROXY: 'None' }, 'none'],
])('with %j the client is named by %s', (env, header) => {
  expect(readConfig(env).proxyHeader).toBe(header);
});
