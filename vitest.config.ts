import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{server,client,scripts}/**/*.test.ts'],
    // Generous, because many tests start real processes; no test asserts on speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
