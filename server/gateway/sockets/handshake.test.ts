import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clientAddress } from './addresses.ts';
import { ownOrigin, readSocketQuery } from './handshake.ts';

const asked = (query) => readSocketQuery(new URLSearchParams(query));

test.each([
  ['', { size: { cols: 80, rows: 24 }, run: undefined, fresh: false, tab: '', utcOffsetMinutes: 0 }],
  ['cols=0&rows=99999', { size: { cols: 20, rows: 200 } }],
  ['cols=abc&rows=30.7', { size: { cols: 80, rows: 30 } }],
  ['run=+BEE+', { run: 'bee' }],
  ['run=play+AbCd', { run: 'play AbCd' }],
  ['run=play+%1b[2J', { run: undefined }],
  ['run=--inspect', { run: undefined }],
  [`run=play+${'x'.repeat(401)}`, { run: undefined }],
  ['tab=a/b&tz=9999', { tab: '', utcOffsetMinutes: 840 }],
  ['reader=1&palette=colourblind', { display: { reader: true, touch: false, palette: 'colourblind', figures: false } }],
])('query %#', (query, expected) => {
  expect(asked(query)).toMatchObject(expected);
});

test('any query gives a usable size and printable text', () => {
  const value = fc.oneof(fc.string({ unit: 'binary' }), fc.double().map(String));
  const property = fc.property(fc.dictionary(fc.constantFrom('cols', 'rows', 'run', 'tab', 'tz'), value), (query) => {
    const { size, run = '', tab, utcOffsetMinutes } = asked({ ...query });
    expect([size.cols, size.rows, utcOffsetMinutes].every(Number.isInteger)).toBe(true);
    expect(Math.min(size.cols, size.rows)).toBeGreaterThan(0);
    expect(run + tab).toMatch(/^[ -~]*$/);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  [{ host: 'pad.example', origin: 'https://pad.example' }, 'https://pad.example'],
  [{ host: 'PAD.example:443', origin: 'https://pad.example' }, 'https://pad.example'],
  [{ host: 'localhost:8000', 'x-forwarded-host': 'pad.example', origin: 'https://pad.example' }, 'https://pad.example'],
  [{ host: 'pad.example', 'x-forwarded-proto': 'https' }, 'https://pad.example'],
  [{ host: 'pad.example', origin: 'https://pad.example.other.example' }, undefined],
  [{ host: 'pad.example', origin: 'file://pad.example' }, undefined],
  [{ host: 'pad.example', origin: '' }, undefined],
])('origin of %j', (headers, expected) => {
  expect(ownOrigin(headers)).toBe(expected);
});

const FORWARDED = { 'x-forwarded-for': '192.0.2.1, 192.0.2.2', 'true-client-ip': '192.0.2.3' };

test.each([
  [FORWARDED, '::ffff:192.0.2.9', 'none', '192.0.2.9'],
  [FORWARDED, '192.0.2.9', 'x-forwarded-for', '192.0.2.2'],
  [FORWARDED, '192.0.2.9', 'true-client-ip', '192.0.2.3'],
  [{ 'x-forwarded-for': 'unknown' }, '192.0.2.9', 'x-forwarded-for', '192.0.2.9'],
  [{}, '2001:db8:0:7:a:b:c:d', 'none', '2001:db8:0:7::/64'],
  [{}, '2001:0DB8::7:0:0:0:1', 'none', '2001:db8:0:7::/64'],
  [{}, '::1', 'none', '0:0:0:0::/64'],
])('address %#', (headers, peer, proxyHeader, expected) => {
  expect(clientAddress(headers, peer, proxyHeader)).toBe(expected);
});
