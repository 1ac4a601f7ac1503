import type { Highs, Model } from 'highs';

/** lower <= the sum of values times columns <= upper */
export interface Row {
  readonly lower: number;
  readonly upper: number;
  readonly indices: readonly number[];
  readonly values: readonly number[];
}

export interface Column {
  readonly gain: number;
  readonly lower: number;
  readonly upper: number;
}

interface Solution {
  readonly values: Float64Array;
  readonly bound: number;
}

/** How often the deadline is looked at. */
const PIVOTS_AT_A_TIME = 300;
const SLACK = 1e-3;

let loading: Promise<Highs> | undefined;

/** HiGHS is 3.5 MB of WebAssembly. A name in a variable keeps bundlers from taking it into the browser app. */
export function loadHighs(name = 'highs'): Promise<Highs> {
  loading ??= import(/* @vite-ignore */ name).then((module: typeof import('highs')) => module.default());
  return loading;
}

/** A program to maximise, which HiGHS solves again from its last basis after each change. */
export class LinearProgram {
  private readonly model: Model;
  private readonly lower: Float64Array;
  private readonly upper: Float64Array;
  private rows: Row[] = [];
  private rowValues: Float64Array = new Float64Array(0);

  constructor(
    private readonly highs: Highs,
    private readonly columns: readonly Column[],
    private readonly fixedRows: readonly Row[],
  ) {
    this.lower = new Float64Array(columns.map(({ lower }) => lower));
    this.upper = new Float64Array(columns.map(({ upper }) => upper));
    this.model = highs.createModel();
    this.model.options.set({
      output_flag: false,
      presolve: 'off',
      // Devex: the default's weights would be worked out anew after every round of cuts.
      simplex_dual_edge_weight_strategy: 1,
      simplex_iteration_limit: PIVOTS_AT_A_TIME,
    });
    this.model.addVars(this.lower, this.upper);
    this.model.changeColsCost(
      { kind: 'range', from: 0, to: columns.length - 1 },
      columns.map(({ gain }) => gain),
    );
    this.model.changeObjectiveSense(highs.constants.objectiveSense.maximize);
    this.addRows(fixedRows);
  }

  addRows(rows: readonly Row[]): void {
    const starts = [0];
    for (const { indices } of rows) starts.push(starts.at(-1)! + indices.length);
    this.model.addRows({
      lower: new Float64Array(rows.map(({ lower }) => lower)),
      upper: new Float64Array(rows.map(({ upper }) => upper)),
      matrix: {
        format: 'csr',
        numRows: rows.length,
        numCols: this.columns.length,
        starts: new Int32Array(starts),
        indices: new Int32Array(rows.flatMap(({ indices }) => indices)),
        values: new Float64Array(rows.flatMap(({ values }) => values)),
      },
    });
    this.rows = this.rows.concat(rows);
  }

  /** Forgets the added rows that the latest solution did not press against, once they are many. */
  dropSlackRows(): void {
    const { rows, fixedRows, rowValues } = this;
    const isSlack = (row: Row, index: number): boolean =>
      index >= fixedRows.length && rowValues[index]! > row.lower + SLACK;
    const indices = rows.flatMap((row, index) => (isSlack(row, index) ? [index] : []));
    if (indices.length < fixedRows.length / 8) return;
    this.model.deleteRows({ kind: 'set', indices });
    this.rows = rows.filter((row, index) => !isSlack(row, index));
    this.rowValues = new Float64Array(0);
  }

  /** Gives each column its first bounds again, but for the ones named. */
  restrict(limits: readonly { column: number; lower: number; upper: number }[]): void {
    const { lower, upper, columns } = this;
    for (const [index, column] of columns.entries())
      [lower[index], upper[index]] = [column.lower, column.upper];
    for (const limit of limits) {
      lower[limit.column] = Math.max(lower[limit.column]!, limit.lower);
      upper[limit.column] = Math.min(upper[limit.column]!, limit.upper);
    }
    this.model.changeColsBounds({ kind: 'range', from: 0, to: columns.length - 1 }, lower, upper);
  }

  solve(isPastDeadline: () => boolean): Solution | 'infeasible' | 'unsolved' {
    const { optimal, infeasible, iterationLimit } = this.highs.constants.modelStatus;
    while (!isPastDeadline()) {
      // The raw call, as numerical trouble is no error here: it only leaves a bound where it was.
      this.model.raw.run();
      const status = this.model.getModelStatus();
      if (status === iterationLimit) continue;
      if (status !== optimal) return status === infeasible ? 'infeasible' : 'unsolved';
      const { colValue, rowValue, rowDual } = this.model.getSolution();
      this.rowValues = rowValue;
      return { values: colValue, bound: this.boundFrom(rowDual) };
    }
    return 'unsolved';
  }

  dispose(): void {
    this.model.dispose();
  }

  /** Any multipliers of the rows give a bound, so this one holds whatever tolerances the solver used. */
  private boundFrom(duals: Float64Array): number {
    const gains = this.columns.map(({ gain }) => gain);
    let bound = 0;
    for (const [index, { lower, upper, indices, values }] of this.rows.entries()) {
      const dual = duals[index]!;
      const side = dual > 0 ? upper : lower;
      if (dual === 0 || !Number.isFinite(side)) continue;
      bound += dual * side;
      for (let entry = 0; entry < indices.length; entry++) gains[indices[entry]!]! -= dual * values[entry]!;
    }
    return gains.reduce(
      (sum, gain, column) => sum + gain * (gain > 0 ? this.upper : this.lower)[column]!,
      bound,
    );
  }
}
