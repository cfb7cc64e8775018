import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MAX_HELD_LENGTH, Outbox } from './outbox.ts';

/** A network that delivers in order, when told to, and loses what is on its way when it drops. */
class Network {
  isOpen = false;
  isQueued = false;
  arrived = '';
  #onItsWay: (() => void)[] = [];

  sendKeys(keys: string) {
    this.#onItsWay.push(() => (this.arrived += keys));
  }
  ping(onPong: () => void) {
    if (this.isOpen) this.#onItsWay.push(onPong);
  }
  deliver(count = Infinity) {
    for (const arrive of this.#onItsWay.splice(0, count)) arrive();
  }
  drop() {
    this.isOpen = false;
    this.#onItsWay = [];
  }
}

function setUp() {
  const network = new Network();
  const outbox = new Outbox(network);
  const open = () => {
    network.isOpen = true;
    return outbox.resume();
  };
  return { network, outbox, open };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('holds what is typed with no connection, and sends it once', () => {
  const { network, outbox, open } = setUp();
  outbox.send('quiz\r', ['quiz']);
  outbox.send('za');
  expect(outbox.waiting).toEqual(['quiz']);
  expect(open()).toEqual([]);
  network.deliver();
  expect(network.arrived).toBe('quiz\rza');
  expect(outbox.waiting).toEqual([]);
});

test('an entry that draws no answer is confirmed by a ping a little later', () => {
  const { network, outbox, open } = setUp();
  open();
  outbox.send('quiz\r', ['quiz']);
  vi.runAllTimers();
  network.deliver();
  network.drop();
  expect(open()).toEqual([]);
});

test('an entry that a full server is only holding is still in doubt', () => {
  const { network, outbox, open } = setUp();
  open();
  network.isQueued = true;
  outbox.send('quiz\r', ['quiz']);
  vi.runAllTimers();
  network.deliver();
  network.drop();
  expect(open()).toEqual(['quiz']);
});

test('refuses to hold more than its limit', () => {
  const { outbox } = setUp();
  expect(outbox.send('a'.repeat(MAX_HELD_LENGTH))).toBe(true);
  expect(outbox.send('\r', ['a'])).toBe(false);
  expect(outbox.waiting).toEqual([]);
});

test('however the network fails, each entry arrives once and in order, or is reported', () => {
  const steps = fc.array(fc.constantFrom('enter', 'deliver', 'draw', 'drop', 'open'), { maxLength: 40, size: 'max' });
  const property = fc.property(steps, (script) => {
    const { network, outbox, open } = setUp();
    const entered: string[] = [];
    const reported: string[] = [];
    for (const step of [...script, 'open']) {
      const entry = String(entered.length);
      if (step === 'enter' && outbox.send(`${entry}\r`, [entry])) entered.push(entry);
      if (step === 'deliver') network.deliver(1);
      if (step === 'draw') outbox.confirm();
      if (step === 'drop') network.drop();
      if (step === 'open' && !network.isOpen) reported.push(...open());
    }
    network.deliver();

    const arrived = network.arrived.split('\r').slice(0, -1);
    expect(arrived).toEqual(entered.filter((entry) => arrived.includes(entry)));
    expect(new Set([...arrived, ...reported])).toEqual(new Set(entered));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
