import { describe, expect, it } from 'vitest';
import { asPeopleSaveIt, expectToSurviveDamage } from '../../../test/support/damage.ts';
import { decodeFile, sourceFile } from '../../core/text.ts';
import { BUILT_IN_GAMES } from '../../games/index.ts';
import { parseSettings } from './settings.ts';
import { printSettings } from './settings-template.ts';

const hunt = BUILT_IN_GAMES.find('hunt');
const FULL = `title: Höhlen 101
url: https://Karst.example.edu/cs101
game: hunt
options: { pits: 2 }
timeLimit: 500
timeZone: Europe/Berlin
schedule: ["03:00", Mon 12:00]
deadline: 2027-03-01 23:59
checkSeeds: [7, 9..10]
yardsticks: Careful
handInsADay: 3
`;

const parse = (text: string | Buffer, game = hunt) =>
  parseSettings(
    '/course',
    (name) => (typeof text === 'string' ? sourceFile(name, text) : decodeFile(name, text)),
    game,
    (word) => word === game.id,
  );
const plain = (text: string | Buffer) => {
  const settings = parse(text);
  return { ...settings, schedule: settings.schedule(0) };
};

describe('course.yaml', () => {
  it('says all that a course needs', () =>
    expect(parse(FULL)).toMatchObject({
      title: 'Höhlen 101',
      url: 'https://karst.example.edu/cs101/',
      setup: { options: { pits: 2 } },
      run: { sandbox: true, timeLimitMs: 500 },
      deadline: Date.parse('2027-03-01T22:59:59.999Z'),
      checkSeeds: [7n, 9n, 10n],
      yardsticks: ['careful'],
      handInsADay: 3,
      uploadBytes: 10 * 2 ** 20,
    }));

  it.each(
    Object.entries({
      ...asPeopleSaveIt(FULL),
      'other letter cases': Buffer.from(FULL.replace('timeZone', 'TIMEZONE')),
    }),
  )('reads the same with %s', (_, bytes) => expect(plain(bytes)).toEqual(plain(FULL)));

  it.each(BUILT_IN_GAMES.games)(
    'of a new course of $id is right, also with its examples in force',
    (game) => {
      const text = printSettings(game, { word: game.id, timeZone: 'Asia/Tokyo' });
      expect(parse(text, game)).toMatchObject({
        deadline: undefined,
        yardsticks: game.bots.map(({ name }) => name),
      });
      expect(
        parse(text.replace(/^# (url|options|timeLimit|deadline):/gm, '$1:'), game).deadline,
      ).toBeGreaterThan(Date.now());
    },
  );

  it('takes a key with no value for one that is not set', () =>
    expect(parse(FULL.replace('2027-03-01 23:59', '')).deadline).toBeUndefined());

  it.each([
    ['deadline:', 'dedline:', /line 8: .*dedline/],
    ['2027-03-01', '2027-13-01', /line 8: there is no such day/],
    ['Europe/Berlin', 'CET', /line 6: unknown time zone/],
    ['timeZone: Europe/Berlin\n', '', /timeZone/],
    ['pits: 2', 'pitts: 2', /line 4: unknown hunt option/],
    ['game: hunt', 'game: race', /line 3: this course plays hunt/],
    ['timeLimit: 500', 'timeLimit: 0', /line 5: .*timeLimit/],
    ['Careful', 'clever', /line 10: .*clever/],
    ['https://Karst', 'Karst', /line 2: .*not a site's address/],
    ['9..10', '1..20', /line 9: too many seeds: the limit for a check is 20/],
    ['handInsADay: 3', 'uploadLimit: 65', /line 11: .*64/],
    ['handInsADay: 3', 'sandbox: false', /line 11: .*sandbox/],
    ['handInsADay: 3', 'format: 2', /course format 2 needs a newer Karst/],
  ])('with %s changed to %s names the line and the cause', (right, wrong, message) =>
    expect(() => parse(FULL.replace(right, wrong))).toThrow(message),
  );

  it.each([
    ['games', 2, 1],
    ['games', 20_000, 20_001],
    ['finalGames', 20_000, 20_001],
    ['uploadLimit', 64, 65],
    ['uploadLimit', 1, 0],
    ['handInsADay', 1, 0],
    ['timeLimit', 2 ** 31 - 1, 2 ** 31],
    ['memoryLimit', 2 ** 24, 2 ** 24 + 1],
    ['checkSeeds', '1..20', '1..21'],
  ])('may have %s: %s, and not %s', (key, allowed, refused) => {
    const withValue = (value) => () => parse(`game: hunt\ntimeZone: UTC\n${key}: ${value}\n`);
    expect(withValue(allowed)).not.toThrow();
    expect(withValue(refused)).toThrow('line 3: ');
  });

  it('survives damage', () => expectToSurviveDamage(FULL, parse));
});
