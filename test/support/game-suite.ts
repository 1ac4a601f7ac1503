import { describe, expect, test } from 'vitest';
import { isRefusal } from '../../src/core/game.ts';
import { pictureText, USUAL_SIZE } from '../../src/core/picture.ts';
import { Random } from '../../src/core/random.ts';
import { decodeFile } from '../../src/core/text.ts';
import { Lab } from '../../src/referee/check/lab.ts';
import { playOn } from '../../src/referee/check/players.ts';
import { expectNoChange } from '../../src/referee/check/refusals.ts';
import { runSuite } from '../../src/referee/check/suite.ts';
import { Imaginer } from '../../src/referee/imagine.ts';
import { reviewGame } from '../../src/referee/review/review.ts';
import { createSetup } from '../../src/referee/setup.ts';
import { asPeopleSaveIt } from './damage.ts';
import { playBots, startMatch, type World } from './games.ts';

/** What one of the five adds to the suite of `karst check`, as the default export of its suite-cases.ts. */
export interface SuiteCases {
  /** The options to try, `{}` among them. */
  settings: Record<string, unknown>[];
  /** Actions that fit the schema, but that the rules refuse: on the first turn, or after those in `before`. */
  refused: (object | { before: object[]; action: object })[];
  /** Pairs of games that differ only in what is hidden from `seat`, as far as their actions go. */
  twins: { seat: number; a: World & { actions: unknown[] }; b: World & { actions: unknown[] } }[];
  /** Games to keep as text in the folder's playthrough.txt. */
  playthroughs: (World & { bots: string[] })[];
}

// Par settles for what it has after a few looks at this clock.
let ticks = 0;
const host = { now: () => (ticks += 50) };

/** `folder` is the game's own. */
export function describeGame(game, cases: SuiteCases, folder: string) {
  describe(`${game.id} in the shared suite`, () => {
    test.each(cases.settings)('passes every check with %j', async (settings) => {
      // The five have no mayKnow, and their twins below stand in for it. Some options leave nothing to refuse.
      const mayHaveNote = ['secrets', 'refusals'];
      const others = [];
      for await (const result of runSuite(createSetup(game, settings), host)) {
        const passes =
          result.status === 'ok' || (result.status === 'note' && mayHaveNote.includes(result.name));
        if (!passes) others.push(result);
      }
      expect(others).toEqual([]);
    });

    test('its own refused actions change nothing, not even the draws to come', () => {
      expect(cases.refused.length).toBeGreaterThan(0);
      const lab = new Lab(createSetup(game), host);
      for (const refused of cases.refused) {
        const { before, action } = 'before' in refused ? refused : { before: [], action: refused };
        expect(game.schemas.action.safeParse(action).success).toBe(true);
        const start = { seed: 1n, actions: before };
        for (const answer of [action, null, [], 'move', {}, { type: 'dance' }])
          expect(isRefusal(lab.restore(start).submit(answer)), JSON.stringify(answer)).toBe(true);
        const bots = game.seats.map(() => lab.weakestBot);
        const { actions } = playOn(lab.restore(start), bots, before.length + 50);
        expectNoChange(lab, { seed: 1n, actions, refused: new Map([[before.length, [action]]]) });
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

    test('two games that look the same to a seat get the same review, whatever comes of the next move', () => {
      for (const { seat, a, b } of cases.twins) {
        const [first, second] = [a, b].map((world) => {
          const match = startMatch(game, world);
          const bot = game.bots[0].start({ ...match.startMessage(seat), botSeed: 1 });
          for (const action of world.actions) {
            if (match.seat === seat) bot(match.turnMessage());
            match.submit(action);
          }
          if (match.seat === seat) match.submit(bot(match.turnMessage()));
          return reviewGame(match, seat).turns;
        });
        expect(first.length).toBeGreaterThan(0);
        expect(first).toEqual(second);
      }
    });

    test('two games that look the same to a seat give the same imagined games and observations', () => {
      for (const { seat, a, b } of cases.twins) {
        const [first, second] = [a, b].map((world) => {
          const match = startMatch(game, world);
          const start = match.startMessage(seat);
          const [imaginer, encoder] = [new Imaginer(game, start), game.encoding.start(start)];
          const [turns, seen] = [[], []];
          for (const action of [...world.actions, undefined]) {
            if (match.seat === seat && !match.outcome) {
              turns.push(match.turnMessage());
              encoder.observe(turns.at(-1));
              seen.push(...[1n, 2n].map((seed) => imaginer.draw(turns, seed).state.reveal()), [
                ...encoder.observation,
              ]);
            }
            if (action) match.submit(action);
          }
          return JSON.stringify(seen);
        });
        expect(first.length).toBeGreaterThan(2);
        expect(first).toBe(second);
      }
    });

    test.each(cases.settings)(
      'with %j, every choice that a mask allows makes an accepted action',
      (settings) => {
        const random = new Random(1);
        for (let seed = 1; seed <= 3; seed++) {
          const match = startMatch(game, { seed, settings });
          const { options } = match.state;
          const encoders = game.seats.map((_, seat) => game.encoding.start({ seat, options }));
          const sizes = Object.values(game.encoding.parts(options)).map((shape) =>
            shape.reduce((x, y) => x * y),
          );
          expect(encoders[0].observation).toHaveLength(sizes.reduce((x, y) => x + y));
          expect(encoders[0].mask).toHaveLength(game.encoding.choices(options).length);
          while (!match.outcome && match.actions.length < 60) {
            const encoder = encoders[match.seat];
            const allowed = () => [...encoder.mask.keys()].filter((choice) => encoder.mask[choice]);
            encoder.observe(match.turnMessage());
            const listed = match.legalActions()?.filter((action) => !('target' in action));
            if (listed)
              expect(new Set(allowed().map((choice) => encoder.choose(choice)))).toEqual(new Set(listed));
            let action: object;
            while (!action) action = encoder.choose(random.pick(allowed()));
            expect(match.submit(action)).not.toHaveProperty('refused');
          }
        }
      },
    );

    test('plays as in its committed playthroughs', async () => {
      const texts = [];
      for (const { bots, ...world } of cases.playthroughs) {
        const { match } = await playBots(game, bots, world);
        const draw = ({ state }) =>
          pictureText({ ...game.presenter.drawTruth(state.reveal(), USUAL_SIZE), messages: [] });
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

    if (game.maps) {
      test.each(Object.keys(asPeopleSaveIt('')))('a map file with %s gives the same game', (form) => {
        const texts = game.maps.print(startMatch(game).setup.options, 7n);
        const worldOf = (map: string[]) => startMatch(game, { map }).state.reveal();
        const saved = texts.map((text) => decodeFile('map', asPeopleSaveIt(text)[form]).text);
        expect(worldOf(saved)).toEqual(worldOf(texts));
      });
    }
  });
}
