import { samePoint, stepFrom } from '../../../../core/grid.ts';
import { capitalized, plural } from '../../../../core/text.ts';
import { describeAction } from '../../presenter/wording.ts';
import type { Race } from '../../schemas.ts';
import { previewOf } from '../../world/preview.ts';
import type { Fog } from './fog.ts';

export function hint(action: Race['action'], view: Race['view'], fog: Fog): string {
  if (action.type === 'teleport') return 'Teleport: a random cell is a better bet than any way from here.';
  const next = stepFrom(view.you, action.dir);
  const open = fog.open[fog.cellOf(next)]!;
  const odds = `${Math.round(100 * open)}%`;
  const { path, landing, isSure } = previewOf(view, action, fog.options.rushStopsAtTreasure);

  const reason = (): string => {
    if (isSure && samePoint(landing, view.treasure)) return 'it takes the treasure';
    if (path.length === 0) return 'waiting a turn beats any other way';
    if (action.type === 'rush')
      return `it covers ${plural(path.length, 'cell')} in one turn${isSure ? '' : ', unless a wall under the fog stops it sooner'}`;
    if (action.type === 'move') {
      return open === 1
        ? 'it is on the likeliest way to arrive first'
        : `the best way on, and open ${odds} of the time`;
    }
    return open === 0 ? 'jumping beats going round' : `you get on whether it is open (${odds}) or a wall`;
  };
  return `${capitalized(describeAction(action))}: ${reason()}.`;
}
