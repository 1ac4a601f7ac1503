import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** These mock no module, as a champion's work.test.ts does, and change no variable or clock, so they can share their imports. */
const SHARING = [
  'src/{arena,core,course,games,library,referee,server,system,terminal}/**/!(work|term|public-tournament).test.{ts,tsx}',
  'test/**/!(version-managers).test.{ts,tsx}',
];

/** Short files that take long. On a fresh clone Vitest goes by size, and would end with these while a core is idle. */
const LONG = /\/(games\/games|guides|class\/swiss|score-range|par|kept\/replays|web\/own-game)\.test\.ts$/;

class LongFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ project, moduleId }: TestSpecification): number =>
      project.config.isolate ? 0 : LONG.test(moduleId) ? 1 : 2;
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        test: { name: 'apart', include: ['{src,test}/**/*.test.{ts,tsx}'], exclude: SHARING },
      },
      { extends: true, test: { name: 'together', include: SHARING, isolate: false } },
    ],
    sequence: { sequencer: LongFirst },
    setupFiles: ['test/support/setup.ts'],
    // Time-outs only end a hang. No test asserts speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Most tests wait for processes, so three keep two cores busy.
    maxWorkers: 3,
  },
});
