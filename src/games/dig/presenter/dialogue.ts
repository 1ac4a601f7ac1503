import type { TurnMessage } from '../../../core/bot.ts';
import { InputError, quote } from '../../../core/errors.ts';
import { lineText } from '../../../core/picture.ts';
import type { Dialogue, LineIo } from '../../../core/presenter.ts';
import type { Dig, Vertex } from '../schemas.ts';
import { edgesOfPath, isOnGrid, vertexKey } from '../world/edges.ts';
import { emptyNotebook, type Notebook, taskOf, withSight } from '../world/notebook.ts';
import { tunnelFault } from '../world/tunnel.ts';
import { drawBoard } from './draw-board.ts';
import { endingLine, roundReports } from './wording.ts';

/** Enough to scroll a tunnel out of the next player's sight. */
const HIDING_LINES = 60;
const LARGEST_ROOMY_GRID = 10;

/** Reads points such as `2,0 2,3` or `(2, 0) (2, 3)`. */
export function parsePoints(line: string, n: number): Vertex[] {
  const words = line.split(/[\s,;()[\]]+/).filter((word) => word !== '');
  const stray = words.find((word) => !/^-?\d+$/.test(word));
  if (stray) throw new InputError(`${quote(stray)} is not a whole number`);
  if (words.length % 2 === 1) throw new InputError('each point needs an x and a y');
  const points = words.flatMap((x, at): Vertex[] => (at % 2 ? [] : [[Number(x), Number(words[at + 1])]]));
  const outside = points.find((point) => !isOnGrid(point, n));
  if (outside) throw new InputError(`${vertexKey(outside)} is off the grid, which runs from 0 to ${n}`);
  return points;
}

function pathThrough(corners: readonly Vertex[]): Vertex[] {
  const path = corners.slice(0, 1);
  for (const corner of corners) {
    let [x, y] = path.at(-1)!;
    if (x !== corner[0] && y !== corner[1]) {
      throw new InputError(`no straight street runs from ${vertexKey([x, y])} to ${vertexKey(corner)}`);
    }
    while (x !== corner[0] || y !== corner[1]) {
      x += Math.sign(corner[0] - x);
      y += Math.sign(corner[1] - y);
      path.push([x, y]);
    }
  }
  return path;
}

function parseAction(line: string, type: Dig['action']['type'], options: Dig['options']): Dig['action'] {
  const points = parsePoints(line, options.n);
  if (type === 'probe') return { type, vertices: points };
  const edges = edgesOfPath(pathThrough(points));
  const fault = tunnelFault(edges, options);
  if (fault) throw new InputError(fault);
  return { type, edges };
}

function promptFor(type: Dig['action']['type'], { options: { n, k, p }, rounds }: Notebook): string {
  if (type === 'probe') return `Round ${rounds.length + 1} of ${p}. Points to probe (x,y x,y ...), if any: `;
  const task = type === 'dig' ? `Dig at most ${k} edges` : 'Guess the tunnel';
  return `${task}. Its ends and corners in order (such as 0,0 0,${n}): `;
}

export function dialogue(options: Dig['options'], io: LineIo, seats: readonly number[]): Dialogue<Dig> {
  const notebooks = [emptyNotebook(options), emptyNotebook(options)];
  let roundsTold = 0;

  const recall = (seat: number, { lastAction, events }: TurnMessage<Dig>): void => {
    notebooks[seat] = withSight(notebooks[seat]!, { action: lastAction, events });
  };
  const show = (notebook: Notebook): void => {
    const board = drawBoard(notebook, {}, options.n > LARGEST_ROOMY_GRID).map((line) =>
      lineText(line).trimEnd(),
    );
    io.write(`\n${[...board, ...roundReports(notebook).slice(roundsTold)].join('\n')}\n`);
    roundsTold = notebook.rounds.length;
  };

  return {
    recall,
    async ask(seat, turn) {
      recall(seat, turn);
      const notebook = notebooks[seat]!;
      const type = taskOf(notebook, seat);
      if (turn.error) io.write(`No: ${turn.error}.\n`);
      else show(notebook);
      for (;;) {
        io.write(promptFor(type, notebook));
        try {
          const action = parseAction(await io.readLine(), type, options);
          if (type === 'dig' && seats.length > 1)
            io.write(`${'\n'.repeat(HIDING_LINES)}The tunnel is hidden.\n`);
          return action;
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          io.write(`No: ${error.message}.\n`);
        }
      }
    },
    end(outcome, last) {
      const seat = seats.at(-1)!;
      recall(seat, last.at(-1)!);
      show(notebooks[seat]!);
      io.write(`${endingLine(outcome)}\n`);
    },
  };
}
