import { expect, test } from 'vitest';
import { TypedLine } from './typed-line.ts';

test('follows letters, backspaces and line ends, pasted or typed', () => {
  const line = new TypedLine();
  expect(line.follow('quix\x7fz\r\x1b[200~za\r\njo\x1b[201~')).toEqual(['quiz', 'za']);
  expect(line.text).toBe('jo');
});

test('does not claim to know a line that the program has changed, until the next one', () => {
  const line = new TypedLine();
  line.follow('/he\t');
  expect(line.text).toBeUndefined();
  expect(line.follow('\r\x1b[A\rqi')).toEqual(['/he…', '…']);
  expect(line.text).toBe('qi');
});
