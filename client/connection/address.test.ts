import { describe, expect, test } from 'vitest';
import { DEFAULT_DISPLAY } from '../../server/protocol/page.ts';
import { openingFor, socketAddress } from './address.ts';

describe('openingFor', () => {
  test.each([
    ['/', {}],
    ['/?run=', {}],
    ['/?with=XYZ', {}],
    ['/?utm_source=chat', {}],
    ['/?run=bee', { run: 'bee' }],
    ['/?run=bee&with=XYZ', { run: 'bee XYZ' }],
    ['/?run=+bee+&with=', { run: 'bee' }],
    ['/t/K7Q2', { run: 'join K7Q2' }],
    ['/t/K7Q2/?run=bee', { run: 'join K7Q2' }],
  ])('%s', (path, opening) => {
    expect(openingFor(new URL(path, 'https://example.test'))).toEqual(opening);
  });
});

describe('socketAddress', () => {
  const visit = { size: { cols: 80, rows: 24 }, display: DEFAULT_DISPLAY, opening: {}, tab: 'ab', utcOffsetMinutes: 0 };

  test('leaves out whatever is the default', () => {
    expect(socketAddress('http://localhost:8000', visit)).toBe('ws://localhost:8000/ws?cols=80&rows=24&tab=ab&tz=0');
  });

  test('is secure on a secure page, and keeps arguments inside their parameter', () => {
    const display = { reader: true, touch: true, palette: 'colourblind' } as const;
    const address = socketAddress('https://example.test', { ...visit, display, opening: { run: 'bee a&fresh=1' } });
    expect(address).toBe(
      'wss://example.test/ws?cols=80&rows=24&tab=ab&tz=0&run=bee+a%26fresh%3D1&reader=1&touch=1&palette=colourblind',
    );
  });
});
