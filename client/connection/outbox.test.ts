import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MAX_HELD_LENGTH, Outbox } from './outbox.ts';

function setUp() {
  /** It delivers in order, when told to, and loses what is on its way when it drops. */
  const network = { isOpen: false, onItsWay: [], onOverdue: vi.fn(), sendKeys: (keys) => network.onItsWay.push(keys) };
  const outbox = new Outbox(network);
  const open = () => {
    network.isOpen = true;
    return outbox.resume();
  };
  const enter = (serial) => outbox.send(`${serial}\r`, [{ serial, name: String(serial) }]);
  return { network, outbox, open, enter };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('holds what is typed with no connection, and sends it once', () => {
  const { network, outbox, open, enter } = setUp();
  enter(1);
  outbox.send('za');
  expect(outbox.waiting).toEqual(['1']);
  expect(open()).toEqual([]);
  expect(network.onItsWay).toEqual(['1\r', 'za']);
  expect(outbox.waiting).toEqual([]);
});

test('only an entry that goes unanswered is overdue, and stays in doubt', () => {
  const { network, outbox, open, enter } = setUp();
  open();
  enter(1);
  outbox.confirm(1);
  vi.runAllTimers();
  expect(network.onOverdue).not.toHaveBeenCalled();
  enter(2);
  vi.runAllTimers();
  expect(network.onOverdue).toHaveBeenCalledOnce();
  expect(open()).toEqual(['2']);
});

test('refuses to hold more than its limit', () => {
  const { outbox, enter } = setUp();
  expect(outbox.send('a'.repeat(MAX_HELD_LENGTH))).toBe(true);
  expect(enter(1)).toBe(false);
  expect(outbox.waiting).toEqual([]);
});

test('however the network fails, each entry arrives once and in order, or is reported', () => {
  const steps = fc.array(fc.constantFrom('enter', 'deliver', 'answer', 'drop', 'open'), { maxLength: 40, size: 'max' });
  const property = fc.property(steps, (script) => {
    const { network, outbox, open, enter } = setUp();
    const [entered, arrived, reported] = [[], [], []];
    const deliver = (count) => arrived.push(...(network.onItsWay.splice(0, count).join('').match(/\d+/g) ?? []));
    for (const step of [...script, 'open']) {
      if (step === 'enter' && enter(entered.length)) entered.push(String(entered.length));
      if (step === 'deliver') deliver(1);
      if (step === 'answer' && network.isOpen) outbox.confirm(Number(arrived.at(-1) ?? -1));
      if (step === 'drop') Object.assign(network, { isOpen: false, onItsWay: [] });
      if (step === 'open' && !network.isOpen) reported.push(...open());
    }
    deliver(Infinity);

    expect(arrived).toEqual(entered.filter((entry) => arrived.includes(entry)));
    expect(new Set([...arrived, ...reported])).toEqual(new Set(entered));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
