import type { Point } from '../../../../core/grid.ts';
import type { Random } from '../../../../core/random.ts';
import type { Race } from '../../schemas.ts';

/** Turns of getting nowhere. Two champions that bar each other's way mostly draw different numbers, and one yields. */
const PATIENCE = { least: 3, most: 8 };

/** Notices that the player gets nowhere, and then names the rival's cell as one to go round. */
export class Standoff {
  /** It stays the same until more of the maze is seen. Otherwise a step back would free the way, and be undone. */
  avoided: Point | undefined;
  private readonly patience: number;
  private fog = Infinity;
  private readonly visited = new Set<string>();
  private repeats = 0;

  constructor(random: Random) {
    this.patience = random.between(PATIENCE.least, PATIENCE.most);
  }

  see({ board, you, rival }: Race['view']): void {
    const fog = board.join('').split('?').length;
    if (fog < this.fog) this.begin(undefined);
    this.fog = fog;
    const here = `${you.row},${you.col}`;
    if (this.visited.has(here) && ++this.repeats >= this.patience)
      this.begin({ row: rival.row, col: rival.col });
    this.visited.add(here);
  }

  private begin(avoided: Point | undefined): void {
    this.avoided = avoided;
    this.visited.clear();
    this.repeats = 0;
  }
}
