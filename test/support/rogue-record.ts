import { createHash } from 'node:crypto';
import { canonicalJson } from '../../src/referee/replay.ts';
import { startMatch, type World } from './games.ts';
import { packAction, unpackActions } from './rogue.ts';

const INDENT = '    ';

/** A game as text: for each depth its figures and a digest of every view and event, and then its actions. */
export function printRecord(game, world: World, actions): string {
  const match = startMatch(game, world);
  const lines = [];
  for (let next = 0; next < actions.length && !match.outcome; ) {
    const { depth } = match.state.view(0);
    const digest = createHash('sha256').update(canonicalJson([match.sight(0), match.state.reveal()]));
    const packed = [];
    const met = new Set();
    while (next < actions.length && !match.outcome && match.state.view(0).depth === depth) {
      const action = actions[next++];
      const { refused, events } = match.submit(action);
      if (refused) return [...lines, `depth ${depth}: action ${next} is refused: ${refused}\n`].join('\n');
      packed.push(packAction(action));
      digest.update(canonicalJson([events, match.state.view(0)]));
      for (const { type, who, item } of events) met.add(type === 'die' ? who.glyph : (item ?? ''));
    }
    const { turn, hero } = match.state.view(0);
    const figures = `turn ${turn}, ${hero.hp}/${hero.maxHp} HP, ${hero.xp} xp, met ${[...met].sort().join('')}`;
    lines.push(`depth ${depth}: ${figures}, digest ${digest.digest('hex').slice(0, 16)}`);
    while (packed.length > 0) lines.push(INDENT + packed.splice(0, 100).join(''));
  }
  return [...lines, `${JSON.stringify(match.outcome)}\n`].join('\n');
}

export function actionsOfRecord(text: string) {
  const lines = text.split('\n').filter((line) => line.startsWith(INDENT));
  return unpackActions(lines.join(''));
}
