import { gridDistances, UNREACHED } from '../../src/core/grid.ts';
import { rogue } from '../../src/games/rogue/game.ts';
import { generateLevel } from '../../src/games/rogue/generate/index.ts';

const { schemas, content } = rogue;
const { depths, foundWeapons } = content.adventure.levels;

const count = (text: string, kind: RegExp): number => text.match(kind)?.length ?? 0;

/** Whether the hero can walk to every cell that is not one of the `obstacles`. */
function isConnected(rows: string[], obstacles: string): boolean {
  const text = rows.join('');
  const isOpen = (cell: number): boolean => !obstacles.includes(text[cell]!);
  const steps = gridDistances(rows.length, rows[0]!.length, [text.indexOf('@')], isOpen);
  return steps.every((distance, cell) => distance !== UNREACHED || !isOpen(cell));
}

// A cell has one glyph, so a thing put on another would show as a thing too few.

export function faultsOfKataBoards(boards: number): string[] {
  const options = schemas.options.parse({ rules: 'kata' });
  return Array.from({ length: boards }, (_, seed) => {
    const rows = generateLevel(content.kata, options, BigInt(seed), 1);
    const census = [/@/g, /[SD]/g, /[hpda]/g].map((kind) => count(rows.join(''), kind)).join();
    return isConnected(rows, '#') && census === '1,3,3' ? [] : `seed ${seed}`;
  }).flat();
}

export function faultsOfAdventures(adventures: number): string[] {
  const options = schemas.options.parse({});
  const faults: string[] = [];
  for (let seed = 0; seed < adventures; seed++) {
    let weapons = '';
    for (const [index, { always, sometimes, draws, items, supplies, weapon }] of depths.entries()) {
      const rows = generateLevel(content.adventure, options, BigInt(seed), index + 1);
      const text = rows.join('');
      const isLast = index === depths.length - 1;
      const fixed = always.join('') + items.replaceAll('p', '');
      const fewestDrawn = sometimes
        .map(({ length }) => length)
        .sort()
        .slice(0, draws)
        .reduce((a, b) => a + b);
      const checks = {
        connected: isConnected(rows, '#:') && isConnected(rows, '#:p'),
        hero: count(text, /@/g) === 1,
        exit: count(text, />/g) === Number(!isLast) && count(text, /[*D]/g) === 2 * Number(isLast),
        monsters: count(text, /[A-CE-Z]/g) >= count(fixed, /[A-Z]/g) + fewestDrawn,
        items: count(text, /[a-oq-z]/g) === count(fixed, /[a-z]/g) + supplies + Number(weapon !== undefined),
      };
      for (const [name, holds] of Object.entries(checks))
        if (!holds) faults.push(`seed ${seed}, depth ${index + 1}: ${name}`);
      weapons += [...foundWeapons].filter((glyph) => text.includes(glyph)).join('');
    }
    if (new Set(weapons).size !== foundWeapons.length) faults.push(`seed ${seed}: weapons`);
  }
  return faults;
}
