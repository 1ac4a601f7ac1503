import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { karst, scratch } from './cli.ts';
import { editSettings, linksIn, secretOf, startSite } from './course-site.ts';

export const ROSTER = 'name,id\nAda Lovelace,101\nGrace Hopper,102\nZoë Müller,103\n';

/** The hidden test's name and seeds must reach no student. */
export const RUBRIC = `tests:
  - { name: Legal, seeds: 1..2, measure: finished, thresholds: [{ atLeast: 1, points: 3 }] }
  - { name: HIDDEN-TEST, seeds: [987654321], visibility: hidden, measure: finished, thresholds: [{ atLeast: 1, points: 7 }] }
`;

interface Wanted {
  game?: string;
  roster?: string;
  rubric?: string;
  settings?: Record<string, unknown>;
  /** Where the course's folder is to be. */
  place?: string;
}

/** A new course with few games, and no schedule. */
export async function makeCourse({ game = 'hunt', roster = ROSTER, rubric, settings, place }: Wanted = {}) {
  const home = scratch({ 'roster.csv': roster, ...(rubric && { 'rubric.yaml': rubric }) });
  const folder = join(place ?? home, 'my course');
  const flags = ['--game', game, '--roster', 'roster.csv', ...(rubric ? ['--rubric', 'rubric.yaml'] : [])];
  const made = await karst(['course', 'init', folder, ...flags], { cwd: home });
  expect(made.code, made.stderr).toBe(0);
  const few = { games: 4, finalGames: 6, checkSeeds: '1..2', yardsticks: ['random'], schedule: 'none' };
  editSettings(folder, { ...few, timeZone: 'UTC', ...settings });
  const students = linksIn((await karst(['course', 'links', folder])).stdout);
  const serve = async (
    ...how: Parameters<typeof startSite> extends [string, ...infer Rest] ? Rest : never
  ) => {
    const site = await startSite(folder, ...how);
    onTestFinished(() => site.stop().then(() => {}));
    return site;
  };
  return { home, folder, students, teacher: secretOf(made.stdout), serve };
}
