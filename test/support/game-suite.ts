import { describe, expect, test } from 'vitest';
import { isRefusal } from '../../src/core/game.ts';
import { describeOptions } from '../../src/core/options.ts';
import { pictureText } from '../../src/core/picture.ts';
import { Random } from '../../src/core/random.ts';
import { decodeFile } from '../../src/core/text.ts';
import { Adviser } from '../../src/referee/adviser.ts';
import type { Match } from '../../src/referee/match.ts';
import { recordReplay } from '../../src/referee/replay.ts';
import { findBuiltIn, strongestBot } from '../../src/referee/seat.ts';
import { walk } from '../../src/referee/timeline.ts';
import { asPeopleSaveIt, expectToSurviveDamage } from './damage.ts';
import { playBots, startMatch, verifyReplay, type World } from './games.ts';

/** What a game's folder tells the shared suite, as the default export of its suite-cases.ts. */
export interface SuiteCases {
  /** The options to try, `{}` among them. */
  settings: Record<string, unknown>[];
  /** Actions that fit the schema, but that the rules refuse on the first turn. */
  refused: unknown[];
  /** Pairs of games that differ only in what is hidden from `seat`, as far as their actions go. */
  twins: { seat: number; a: World & { actions: unknown[] }; b: World & { actions: unknown[] } }[];
  /** Games to keep as text in the folder's playthrough.txt. */
  playthroughs: (World & { bots: string[] })[];
}

const SIZE = { width: 80, height: 23 };
const KEYS = [
  ...'abcdefghijklmnoprstuvwxyzHJKL0123456789 .,<>',
  'up',
  'down',
  'left',
  'right',
  'enter',
  'escape',
  'tab',
];

/** What every game must pass. `folder` is the game's own. */
export function describeGame(game, cases: SuiteCases, folder: string) {
  const seats = game.seats.map((_, seat) => seat);
  const names = seats.map(() => 'random');
  const snapshot = (match) =>
    JSON.stringify([match.state.reveal(), match.seat, seats.map((s) => match.turnMessage(s))]);
  const replayOf = (match) => JSON.parse(JSON.stringify(recordReplay(match, names)));

  describe(`${game.id} in the shared suite`, () => {
    test('describes each of its options', () => {
      expect(describeOptions(game).filter(({ description }) => description === '')).toEqual([]);
      expect(() => startMatch(game, { settings: { noSuchOption: 1 } })).toThrow(/unknown .* option/);
    });

    describe.each(cases.settings)('with %j', (settings) => {
      const play = (seed: number) => playBots(game, names, { seed, settings });

      test('random play ends by the rules, and its replay gives the same outcome', async () => {
        for (const seed of [0, 1, 2, -3, 2 ** 62]) {
          const { match, result } = await play(seed);
          expect(result.seats.map(({ status }) => status)).toEqual(seats.map(() => 'ok'));
          expect(match.outcome.scores.filter(Number.isFinite)).toHaveLength(seats.length);
          expect(verifyReplay(replayOf(match), game)).toBeNull();
        }
      });

      test('views, events and options are JSON that fits the schemas, and stay as they were given', async () => {
        const given = [];
        const fits = (schema, value) =>
          expect(schema.parse(JSON.parse(JSON.stringify(value)))).toEqual(value);
        const visit = (match) => {
          if (match.actions.length > 150 && !match.outcome) return;
          fits(game.schemas.options, match.state.options);
          for (const sight of seats.map((seat) => match.sight(seat))) {
            fits(game.schemas.view, sight.view);
            for (const event of sight.events) fits(game.schemas.event, event);
            const shown = [sight, match.state.reveal()];
            given.push({ shown, text: JSON.stringify(shown) });
          }
        };
        for (const match of walk((await play(4)).match)) visit(match);
        for (const { shown, text } of given) expect(JSON.stringify(shown)).toBe(text);
      });

      test('screens take any key, and draw every turn', () => {
        const match = startMatch(game, { seed: 5, settings });
        const random = new Random(5);
        const screens = seats.map((seat) => game.presenter.screen(match.state.options, seat));
        const show = () => seats.map((seat) => screens[seat].see(match.sight(seat)));
        show();
        for (let presses = 0; presses < 300 && !match.outcome; presses++) {
          const action = screens[match.seat].press(random.pick(KEYS));
          if (action && !isRefusal(match.submit(action))) show();
          expect(pictureText(screens[match.seat].draw(SIZE))).not.toMatch(/^\s*$|undefined|NaN/);
        }
        match.forfeit(0, { status: 'crash', message: 'gone' });
        for (const screen of screens)
          expect(screen.ending(match.outcome).join('')).not.toMatch(/^$|undefined|NaN/);
        expect(pictureText(game.presenter.drawTruth(match.state.reveal(), SIZE))).not.toMatch(
          /^\s*$|undefined/,
        );
      });

      test('the strongest bot can advise on a game that someone else began', async () => {
        const replay = replayOf((await play(6)).match);
        const actions = replay.actions.slice(0, Math.min(12, replay.actions.length - 1));
        const advisers = [];
        const visit = (match) => {
          advisers[match.seat] ??= new Adviser(strongestBot(game), match.startMessage(match.seat));
          advisers[match.seat].follow(match.turnMessage());
        };
        let match: Match;
        for (match of walk({ ...startMatch(game, { seed: 6, settings }), actions })) visit(match);
        const { action, reason } = advisers[match.seat].advise();
        expect(match.submit(action)).not.toHaveProperty('refused');
        expect(reason).toMatch(/^[^\n{]+$/);
      });
    });

    test('a refused action changes nothing, not even the draws to come', () => {
      const [tried, untouched] = [startMatch(game), startMatch(game)];
      for (const action of cases.refused) expect(game.schemas.action.safeParse(action).success).toBe(true);
      for (const action of [...cases.refused, null, [], 'move', {}, { type: 'dance' }]) {
        expect(tried.submit(action).refused).toMatch(/\w/);
      }
      const policies = seats.map((seat) => findBuiltIn(game, 'random').start(tried.startMessage(seat)));
      while (!tried.outcome && tried.actions.length < 50) {
        expect(snapshot(tried)).toBe(snapshot(untouched));
        const action = policies[tried.seat](tried.turnMessage());
        expect(tried.submit(action)).toEqual(untouched.submit(action));
      }
    });

    test('two worlds that differ only in what is hidden send the same bytes', () => {
      expect(cases.twins.length).toBeGreaterThan(0);
      for (const { seat, a, b } of cases.twins) {
        const [first, second] = [a, b].map((world) => {
          const match = startMatch(game, world);
          const sent = [{ ...match.startMessage(seat), botSeed: 0 }, match.turnMessage(seat)];
          for (const action of world.actions) {
            expect(match.submit(action)).not.toHaveProperty('refused');
            sent.push(match.turnMessage(seat), match.sight(seat));
          }
          return { sent: JSON.stringify(sent), truth: JSON.stringify(match.state.reveal()) };
        });
        expect(first.truth).not.toBe(second.truth);
        expect(first.sent).toBe(second.sent);
      }
    });

    test('plays as in its committed playthroughs', async () => {
      const texts = [];
      for (const { bots, ...world } of cases.playthroughs) {
        const { match } = await playBots(game, bots, world);
        const draw = ({ state }) =>
          pictureText({ ...game.presenter.drawTruth(state.reveal(), SIZE), messages: [] });
        texts.push(
          `# ${bots.join(' against ')}, seed ${match.seed}, rules version ${game.rulesVersion}`,
          JSON.stringify(match.setup.options),
          draw(startMatch(game, world)),
          ...match.actions.map((action) => JSON.stringify(action)),
          draw(match),
          `${JSON.stringify(match.outcome)}\n`,
        );
      }
      await expect(texts.join('\n')).toMatchFileSnapshot(`${folder}/playthrough.txt`);
    });

    if (game.maps) describeMaps(game);
  });
}

function describeMaps(game) {
  const texts = game.maps.print(startMatch(game).setup.options, 7n);
  const worldOf = (map: string[]) => startMatch(game, { map }).state.reveal();

  test.each(Object.keys(asPeopleSaveIt('')))('a map with %s gives the same game', (form) => {
    const saved = texts.map((text) => decodeFile('map', asPeopleSaveIt(text)[form]).text);
    expect(worldOf(saved)).toEqual(worldOf(texts));
  });

  test.each(game.maps.parts)('a damaged %s file gives a game or a named error', (part) => {
    const index = game.maps.parts.indexOf(part);
    expectToSurviveDamage(texts[index], (text) => worldOf(texts.with(index, text)));
  });
}
