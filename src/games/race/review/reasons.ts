import { DIRECTION_NAMES, type Point, samePoint, stepFrom } from '../../../core/grid.ts';
import { formatChance, plural } from '../../../core/text.ts';
import type { Fog } from '../bots/champion/fog.ts';
import type { Race } from '../schemas.ts';
import { type Preview, previewOf } from '../world/preview.ts';

type Action = Race['action'];

export const KINDS = {
  'missed-win': 'Missing the treasure when it was in reach',
  blocked: 'Moving into a known wall, the rival or the edge',
  'sure-wall': 'Moving into fog where generated mazes always have a wall',
  'early-special': 'Spending a special move on too little',
  'unused-special': 'Holding a special move back',
  teleport: 'Teleporting with better ways at hand',
  'wrong-way': 'Taking a worse way',
};

type Kind = keyof typeof KINDS;

/** What was wrong with `played`, given that `best` was better. */
export function faultOf(
  played: Action,
  best: Action,
  view: Race['view'],
  fog: Fog,
): { kind: Kind; why: string } {
  const { you, treasure } = view;
  const preview = (action: Action): Preview | undefined =>
    action.type === 'teleport' ? undefined : previewOf(view, action, fog.options.rushStopsAtTreasure);
  const [way, better] = [preview(played), preview(best)];
  const special = you.specials === 1 ? 'your last special move' : `one of your ${you.specials} special moves`;

  if (better?.isSure && samePoint(better.landing, treasure)) {
    const overshoots = way?.path.some((point) => samePoint(point, treasure));
    const why = overshoots
      ? 'A rush runs on over the treasure unless something stops it there.'
      : 'The treasure was one move away.';
    return { kind: 'missed-win', why };
  }
  if (played.type === 'teleport' || !way) {
    const lands =
      fog.cells.reduce((sum, cell) => sum + fog.open[cell]!, 0) / (fog.options.height * fog.options.width);
    return {
      kind: 'teleport',
      why: `This spent ${special} on a random cell, which is open ${formatChance(lands)} of the time.`,
    };
  }
  const next = stepFrom(you, played.dir);
  const where = `to the ${DIRECTION_NAMES[played.dir]}`;
  if (way.path.length === 0) {
    const symbol = view.board[next.row]?.[next.col];
    const obstacle = symbol === undefined ? 'the edge' : symbol === '#' ? 'a known wall' : 'the rival';
    const cost = played.type === 'move' ? 'the turn' : `the turn and ${special}`;
    return { kind: 'blocked', why: `This ran into ${obstacle} ${where}, and spent ${cost}.` };
  }
  const open = fog.open[fog.cellOf(next)]!;
  if (played.type !== 'move' && best.type === 'move') {
    if (played.type === 'through' && open < 1)
      return { kind: 'early-special', why: `This spent ${special} on a jump that gained too little.` };
    const saved = Math.round(cellsExpected(way.path, fog)) - 1;
    const gain =
      saved < 1
        ? 'where a plain step would do'
        : `to save ${way.isSure ? '' : 'about '}${plural(saved, 'step')}`;
    return { kind: 'early-special', why: `This spent ${special} ${gain}.` };
  }
  if (played.type === 'move' && best.type !== 'move')
    return { kind: 'unused-special', why: `This was the time to spend ${special}.` };
  if (open === 0 && played.type !== 'through')
    return {
      kind: 'sure-wall',
      why: `The cell ${where} is on the border or where two lines of walls cross, so in a generated maze it is a wall.`,
    };
  const odds = open > 0 && open < 1 ? `, and open only ${formatChance(open)} of the time` : '';
  return { kind: 'wrong-way', why: `The way ${where} was the slower one${odds}.` };
}

function cellsExpected(path: readonly Point[], fog: Fog): number {
  let going = 1;
  return path.reduce((sum, point) => {
    going *= fog.open[fog.cellOf(point)]!;
    return sum + going;
  }, 0);
}
