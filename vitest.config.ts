import { defineConfig } from 'vitest/config';

/** These mock no module, as a champion's work.test.ts does, and change no variable, so they can share what they import. */
const SHARING = [
  'src/{core,games,referee,terminal}/**/!(work).test.{ts,tsx}',
  'test/**/!(version-managers).test.{ts,tsx}',
];

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        test: { name: 'apart', include: ['{src,test}/**/*.test.{ts,tsx}'], exclude: SHARING },
      },
      { extends: true, test: { name: 'together', include: SHARING, isolate: false } },
    ],
    setupFiles: ['test/support/setup.ts'],
    // Time-outs only end a hang. No test asserts speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Most tests wait for processes, so three keep two cores busy.
    maxWorkers: 3,
  },
});
