import { bold, type Line, type Picture, type Size, span } from '../../../core/picture.ts';
import { plural } from '../../../core/text.ts';
import type { DigTruth } from '../schemas.ts';
import { type Notebook, probeCount } from '../world/notebook.ts';
import { drawBoard, placeOf, SPOTS, STROKES } from './draw-board.ts';
import { roundReports } from './wording.ts';

/** The lines of a picture that are not the board's rows. */
const CHROME_ROWS = 6;

export function needsCompact(n: number, size: Size): boolean {
  return 2 * n + 1 > size.height - CHROME_ROWS;
}

export function statusLine(title: string, notebook: Notebook, ...more: string[]): Line {
  const { k } = notebook.options;
  const facts = [plural(probeCount(notebook), 'probe'), `at most ${plural(k, 'edge')}`, ...more];
  return [bold(title, 'lamp'), span(`   ${facts.join('   ')}`)];
}

/** `drawn` says what the thin line stands for. */
export function legend(notebook: Notebook, drawn: string, isCompact: boolean): Line[] {
  const line = (kind: keyof typeof STROKES) => span(STROKES[kind].across, STROKES[kind].tone);
  return [
    [line('drawn'), span(` ${drawn}`)],
    [line('found'), span(' found')],
    ...(notebook.correct === false ? [[line('wrong'), span(' wrong guess')]] : []),
    ...(isCompact ? [] : [[SPOTS.hit, span(' probe: a hit')]]),
    [SPOTS.miss, span(' probe: a miss')],
  ];
}

export function drawTruth(truth: DigTruth, size: Size): Picture {
  const { n } = truth.options;
  const isCompact = needsCompact(n, size);
  const latest = truth.found.at(-1) ?? truth.tunnel?.[0];
  return {
    status: [statusLine(stageOf(truth), truth)],
    board: drawBoard(truth, {}, isCompact),
    focus: latest && placeOf(latest[0], n, isCompact),
    panel: legend(truth, 'tunnel', isCompact),
    messages: roundReports(truth).map((report) => [span(report)]),
  };
}

function stageOf({ tunnel, rounds, correct, options }: DigTruth): string {
  if (!tunnel) return 'Digging';
  if (correct === null) return `${rounds.length} of ${plural(options.p, 'round')} played`;
  return correct ? 'Found' : 'Missed';
}
