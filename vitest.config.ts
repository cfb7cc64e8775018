import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{server,client,scripts}/**/*.test.ts'],
    // The default leaves one core idle, which on two cores is half of them, and many tests wait on other processes.
    maxWorkers: '100%',
    // Generous, because many tests start real processes; no test asserts on speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
