import type { Tone } from '../../../core/picture.ts';
import type { Status, StatusName } from '../schemas.ts';

export interface StatusKind {
  readonly tone: Tone;
  /** HP lost each turn. The status ends when 1 is left. */
  readonly drains?: number;
  /** Its bearer loses its turns. */
  readonly holds?: boolean;
  /** Blows on its bearer count as on a sleeper. */
  readonly exposes?: boolean;
  readonly stopsRegeneration?: boolean;
  readonly passesWalls?: boolean;
  readonly wardsOff?: StatusName;
  readonly leaves?: Status;
}

export const STATUSES: Readonly<Record<StatusName, StatusKind>> = {
  poisoned: { tone: 'poison', drains: 1, stopsRegeneration: true },
  // Without the thaw, a frost blade would hold anything still for ever.
  frozen: { tone: 'frost', holds: true, stopsRegeneration: true, leaves: { name: 'thawing', turns: 5 } },
  thawing: { tone: 'plain', wardsOff: 'frozen' },
  stunned: { tone: 'lamp', holds: true, exposes: true },
  phasing: { tone: 'magic', passesWalls: true },
};

export const POISONED: Status = { name: 'poisoned', turns: null };

export function anyStatus(statuses: readonly Status[], trait: keyof StatusKind): boolean {
  return statuses.length > 0 && statuses.some(({ name }) => STATUSES[name][trait]);
}
