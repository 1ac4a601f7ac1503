import { describe, expect, test } from 'vitest';
import { playBots, startMatch, verifyReplay } from '../../../test/support/games.ts';
import { scene, sitAt } from '../../../test/support/rogue.ts';
import { underRules } from '../../core/catalog.ts';
import { pictureText } from '../../core/picture.ts';
import { recordReplay } from '../../referee/replay.ts';
import { strongestBot } from '../../referee/seat.ts';
import { byGlyph } from './content/by-glyph.ts';
import { createRogue } from './create.ts';
import { rogue } from './game.ts';

// Played before there is a second version, to be compared with play beside it.
const SETTINGS = [{ maxTurns: 300 }, { rules: 'kata', maxTurns: 150 }];
const alone = await Promise.all(
  SETTINGS.map((settings) => playBots(rogue, ['champion'], { seed: 2, settings })),
);

const { adventure, kata } = rogue.content;
const changed = (kinds, glyph, change) => byGlyph([...kinds.values(), { ...kinds.get(glyph), ...change }]);
const WASP = {
  glyph: 'W',
  name: 'wasp',
  about: 'Its sting burns.',
  tone: 'lamp',
  verb: 'bumps',
  hp: 9,
  damage: 1,
  xp: 4,
  senses: 5,
  special: {
    how: 'sting',
    shape: 'line',
    length: 1,
    from: [1, 1],
    damage: 6,
    inflicts: { name: 'burning', turns: 3 },
    cooldown: 9,
    warning: 'hovers',
  },
};
const [cellars, ...deeper] = adventure.levels.depths;
const second = {
  ...createRogue(
    {
      adventure: {
        ...adventure,
        levels: {
          ...adventure.levels,
          depths: [{ ...cellars, name: 'The Hive', always: ['WW'] }, ...deeper],
        },
        monsters: byGlyph([...changed(adventure.monsters, 'R', { damage: 30, sleeps: 0 }).values(), WASP]),
        terrain: changed(adventure.terrain, '"', { opaque: false }),
        statuses: new Map(adventure.statuses).set('burning', { tone: 'danger', drains: 2 }),
        harms: new Map(adventure.harms).set('sting', { verb: 'stings' }),
        points: { perDepth: 500, win: 10_000 },
      },
      kata: {
        ...kata,
        monsters: changed(kata.monsters, 'S', { hp: 7 }),
        items: changed(kata.items, 'a', { weapon: { damage: 18 } }),
      },
    },
    rogue.rulesVersion + 1,
  ),
  earlier: [rogue],
};

const both = (drawing: string, settings = {}) =>
  [rogue, second].map((game) => scene(drawing, settings, 1, game));
const championOf = (match) => strongestBot(match.setup.game).start(match.startMessage(0));

function adviceFor({ match }): string {
  const champion = championOf(match);
  champion(match.turnMessage());
  return champion.explain();
}

describe.each(SETTINGS)('two versions played turn about, with %j', (settings) => {
  const before = alone[SETTINGS.indexOf(settings)].match;

  test('leave the first as it was, and the second differs', () => {
    const matches = [second, underRules(second, rogue.rulesVersion)].map((game) =>
      startMatch(game, { seed: 2, settings }),
    );
    const champions = matches.map(championOf);
    while (matches.some(({ outcome }) => !outcome)) {
      for (const [index, match] of matches.entries()) {
        if (!match.outcome)
          expect(match.submit(champions[index](match.turnMessage()))).not.toHaveProperty('refused');
      }
    }
    const [later, first] = matches;
    expect([first.actions, first.state.reveal(), first.outcome]).toEqual([
      before.actions,
      before.state.reveal(),
      before.outcome,
    ]);
    expect(later.actions).not.toEqual(first.actions);
    expect(later.outcome).not.toEqual(first.outcome);
    for (const match of matches) expect(verifyReplay(recordReplay(match, ['champion']), second)).toBeNull();
  });
});

test('each version makes its own levels, reads its own maps and states its own rules', () => {
  const [old, hive] = [rogue, second].map((game) => game.maps.print(game.schemas.options.parse({}), 1n)[0]);
  expect([old.includes('W'), hive.includes('W')]).toEqual([false, true]);
  expect(startMatch(second, { map: [hive] }).state.view(0).score).toBe(500);
  expect(() => startMatch(rogue, { map: [hive] })).toThrow(/unknown character "W"/);
  expect(second.rules.join(' ')).toContain('You score 500 for each level');
  expect(both('@"..').map(({ view }) => view.terrain)).toEqual([['."  '], ['."..']]);
});

test('a new attack and a new status are played, told and listed only by the version that has them', () => {
  const game = scene('@W', {}, 1, second);
  const { press, messages } = sitAt(game);
  // The screen asks for the second wait again, as it would hurt.
  press('.', '.', '.');
  const { events } = game.match.sight(0);
  expect(messages().join(' ')).toContain('The wasp stings you for 6.');
  const fits = ({ schemas }) =>
    [schemas.view.safeParse(game.view), schemas.event.array().safeParse(events)].map(
      ({ success }) => success,
    );
  expect([fits(rogue), fits(second)]).toEqual([
    [false, false],
    [true, true],
  ]);
  game.play('.');
  expect(game.view.hero.hp).toBe(24 - 6 - 2 - 1);
});

test('each screen shows its own names and figures', () => {
  const [first, later] = both('@..R').map((game) => pictureText(sitAt(game).draw()));
  expect(first).toMatch(/The Cellars[\s\S]+hits 2\b/);
  expect(later).toMatch(/The Hive[\s\S]+hits 30\b/);
});

test("each screen warns by its own monsters' blows", () => {
  const remarks = both('@R').map((game) => {
    const { screen, press } = sitAt(game);
    // The rat spends a turn on noticing the hero.
    press('.', '.');
    return screen.remark;
  });
  expect(remarks).toEqual([undefined, 'That would be your death. Do it again if you mean it.']);
});

test('each champion weighs a fight by its own figures', () => {
  const advice = both('@R').map((game) => {
    game.play('.');
    return adviceFor(game);
  });
  expect(advice).toEqual([
    expect.stringMatching(/^Attack east/),
    expect.stringMatching(/^Throw the throwing knife/),
  ]);
});

test('in the kata, each champion keeps the HP that its own dragon costs', () => {
  const advice = both('@ahp.d', { rules: 'kata', spawn: false }).map((game) => {
    game.play('EE');
    game.match.state.world.hero.hp = 7;
    return adviceFor(game);
  });
  expect(advice).toEqual([
    expect.not.stringMatching(/^Drink/),
    'Drink the potion: you need the HP for the next fight.',
  ]);
});
