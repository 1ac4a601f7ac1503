import { expect, test } from 'vitest';
import { fight } from '../../../../test/support/rogue.ts';
import { DIRECTIONS } from '../../../core/grid.ts';
import { lineText } from '../../../core/picture.ts';
import { Random } from '../../../core/random.ts';
import { MONSTERS } from '../content/monsters.ts';
import { rogue } from '../game.ts';
import { Narrator } from '../presenter/narrator.ts';

const ITEMS = 'hkfvgewdsami';
const GLYPHS = [...'.'.repeat(70), ...'#'.repeat(20), ...`::""++pp${ITEMS}`, ...MONSTERS.keys()];

function faultsOf({ terrain, hero, monsters }): string[] {
  const ground = ({ row, col }) => terrain[row][col];
  const all = [hero, ...monsters];
  const faults = {
    'two on a cell': new Set(all.map(({ row, col }) => `${row} ${col}`)).size < all.length,
    'the hero is stranded':
      '#:'.includes(ground(hero)) && !hero.statuses.some(({ name }) => name === 'phasing'),
    'a monster is in a wall': monsters.some((monster) => ground(monster) === '#' && monster.glyph !== 'G'),
    'a walker is in the air': monsters.some(
      (monster) => ground(monster) === ':' && !MONSTERS.get(monster.glyph).gait,
    ),
    'HP is out of range': all.some(({ hp, maxHp }) => hp > maxHp) || monsters.some(({ hp }) => hp < 1),
  };
  return Object.keys(faults).filter((name) => faults[name]);
}

test('any action amid a jumble of everything leaves a lawful world, and can be put into words', () => {
  const random = new Random(1);
  const told = new Set();
  for (let round = 0; round < 30; round++) {
    const glyphs = Array.from({ length: 14 * 9 }, () => random.pick(GLYPHS)).with(63, '@');
    const { match } = fight(glyphs.join('').replace(/.{14}/g, '$& '), { carries: ITEMS.repeat(3), hp: 2000 });
    const narrator = new Narrator(rogue.content, match.state.options);
    for (let turn = 0; turn < 80 && !match.outcome && match.state.view(0).depth === 1; turn++) {
      const use = { type: 'use', item: random.pick([...ITEMS]) };
      const { events = [] } = match.submit(
        random.chance(0.3) ? use : { type: 'move', dir: random.pick(DIRECTIONS) },
      );
      for (const event of events) told.add(rogue.schemas.event.parse(event).type);
      expect([
        ...faultsOf(match.state.reveal()),
        ...(lineText(narrator.tell(events)).match(/undefined|NaN/) ?? []),
      ]).toEqual([]);
    }
  }
  expect([...told]).toEqual(
    expect.arrayContaining(['split', 'summon', 'drop', 'aim', 'die', 'status', 'arrive']),
  );
});
