import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pointer, setLine, submitLine } from '../../protocol/sequences.ts';
import { bytesOfKey, InputDecoder } from './decoder.ts';

const key = (name) => ({ type: 'key', key: name });
const text = (value) => ({ type: 'text', text: value });

function decode(...chunks) {
  const decoder = new InputDecoder();
  const inputs = [...chunks.flatMap((chunk) => decoder.decode(Buffer.from(chunk))), ...decoder.flush()];
  return inputs.flatMap((input) => (input.type === 'text' ? [...input.text].map(text) : [input]));
}

test.each([
  ['\r\n\n\r', [key('enter'), key('enter'), key('enter')]],
  ['\x1b', [key('escape')]],
  ['\x1b[A\x1bOB\x1b[3~', [key('up'), key('down'), key('delete')]],
  ['\x1a\x03', [key('ctrl-z'), key('ctrl-c')]],
  ['\x1b[200~a\x1b[201~', [text('a')]],
  ['\ufeffa\u202e\u009b', [text('a')]],
  ['\x1b]0;title\x07a\x1b[31m', [text('a')]],
  ['\x1b]never ends\r', [key('enter')]],
  [pointer('down', 2, 5), [{ type: 'mouse', report: 'down', row: 2, col: 5 }]],
  [setLine(7, 'a;b\x1b'), [{ type: 'setLine', edit: 7, text: 'a;b' }]],
  [submitLine('/undo'), [{ type: 'submit', text: '/undo' }]],
])('%j', (bytes, expected) => expect(decode(bytes)).toEqual(expected));

test.each(['enter', 'backspace', 'tab', 'escape', 'left', 'pagedown', 'shift-tab'])(
  '%s reads back as itself',
  (name) => {
    expect(decode(bytesOfKey(name))).toEqual([key(name)]);
  },
);

test('where the chunks break makes no difference', () => {
  const piece = fc.constantFrom(
    'a',
    'é',
    '😀',
    '\r',
    '\n',
    '\x1b[D',
    '\x1bOA',
    '\x7f',
    pointer('up', 10, 20),
    setLine(3, 'é'),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const bytes = Buffer.from(pieces.join(''));
      expect(decode(...[...bytes].map((byte) => [byte]))).toEqual(decode(bytes));
    }),
    { seed: 3 },
  );
});

test('no bytes ever come out as text with a control character in it', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 60 }), (bytes) => {
      expect(
        decode(bytes)
          .map((input) => input.text ?? '')
          .join(''),
      ).not.toMatch(/\p{Cc}/u);
    }),
    { seed: 4, numRuns: 500 },
  );
});
