import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEARNT_LEAVES } from './appraisal.ts';

test('valuing all the parts of a rack at once agrees with adding up the features of each', () => {
  const code = fc.oneof(fc.nat(26), fc.nat(2));
  fc.assert(
    fc.property(fc.array(code, { minLength: 1, maxLength: 9, size: 'max' }), (codes) => {
      const worth = new Float64Array(1 << codes.length);
      LEARNT_LEAVES.valueParts(codes, worth);
      const errors = worth.map((value, part) => Math.abs(value - LEARNT_LEAVES.worth(codes, part)));
      expect(Math.max(...errors)).toBeLessThan(1e-9);
    }),
    { seed: 1, numRuns: 100 },
  );
});
