import { stripVTControlCharacters } from 'node:util';
import { encode } from 'uqr';
import { describe, expect, onTestFinished, test } from 'vitest';
import { greeting } from './greeting.ts';
import { invitationOrigin, networkOrigin } from './reach.ts';
import { BuiltServer } from './testing/built-server.ts';

const v4 = (address, internal = false) => [{ address, family: 'IPv4', internal }];
const OFFLINE = { lo: v4('127.0.0.1', true), docker0: v4('172.17.0.1'), eth0: v4('169.254.3.4') };
const LAPTOP = {
  ...OFFLINE,
  virbr0: v4('192.168.122.1'),
  utun3: v4('10.8.0.2'),
  eth1: v4('172.20.0.5'),
  wlan0: [{ address: 'fe80::1', family: 'IPv6', internal: false }, ...v4('192.168.1.23')],
};
const WIFI = 'http://192.168.1.23:8000';

// These only choose an address; nothing connects.
test.each([
  ['http://localhost:8000', {}, LAPTOP, WIFI],
  ['http://127.0.0.1:8000', { host: '0.0.0.0' }, LAPTOP, WIFI],
  ['http://[::1]:8000', { host: '::' }, LAPTOP, WIFI],
  ['http://0.0.0.0:8000', {}, LAPTOP, WIFI],
  ['http://localhost', { port: 80 }, LAPTOP, 'http://192.168.1.23:80'],
  ['http://localhost:8000', {}, OFFLINE, 'http://localhost:8000'],
  ['http://localhost:8000', { host: '127.0.0.1' }, LAPTOP, 'http://localhost:8000'],
  ['http://localhost:9000', {}, LAPTOP, 'http://localhost:9000'],
  ['http://localhost:9000', { publicUrl: 'https://club.example' }, LAPTOP, 'https://club.example'],
  ['https://localhost.example', {}, LAPTOP, 'https://localhost.example'],
])('a page at %s, served with %j, has the right invitations (%#)', (page, config, interfaces, expected) => {
  expect(invitationOrigin(page, { port: 8000, ...config }, interfaces)).toBe(expected);
});

test('a HOST of the network is the address for phones', () => {
  expect(networkOrigin({ host: '172.20.0.5', port: 8000 }, LAPTOP)).toBe('http://172.20.0.5:8000');
});

test("the greeting's QR code holds the network's address, dark on light", () => {
  const text = greeting('http://localhost:8000', WIFI);
  expect(text).toContain(`same network can open ${WIFI} `);
  const rows = text.split('\n').filter((line) => line.startsWith('\x1b[97;40m'));
  const cells = rows.map((row) => Array.from(stripVTControlCharacters(row)));
  const dark = cells.flatMap((row) => [' ▄', ' ▀'].map((unlit) => row.map((cell) => unlit.includes(cell))));
  const { data } = encode(WIFI, { ecc: 'L', border: 3 });
  expect(dark.slice(0, data.length)).toEqual(data);
});

describe('invitations made on loopback', () => {
  async function linkFrom(env) {
    const server = new BuiltServer(env);
    onTestFinished(() => server.dispose());
    const visitor = await (await server.start()).visitPad();
    return { server, text: await visitor.enter('/link', 'Enter when done') };
  }

  test('say that they will not work, when no other device can connect', async () => {
    const { server, text } = await linkFrom({});
    expect(text).toMatch(new RegExp(`${server.url}/t/\\w{12}\\s+Only this computer can open`));
  });

  test('use the address that others can open, which the log gives too', async () => {
    const { server, text } = await linkFrom({ PUBLIC_URL: 'https://Club.example/' });
    expect(text).toMatch(/https:\/\/club.example\/t\/\w{12}/);
    expect(text).not.toContain('Only this computer');
    expect(server.log).toContain('"network":"https://club.example"');
  });
});
