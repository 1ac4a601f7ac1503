import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,test}/**/*.test.{ts,tsx}'],
    setupFiles: ['test/support/setup.ts'],
    // Time-outs only end a hang. No test asserts speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Most tests wait for processes, so four keep two cores busy.
    maxWorkers: 4,
  },
});
