import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ROOT, scratch } from './support/cli.ts';
import { damaged } from './support/damage.ts';
import { lacksProgram } from './support/needs.ts';

const ECHO = `mod json;
fn main() {
    for line in std::io::stdin().lines().map(Result::unwrap) {
        let read = std::panic::catch_unwind(|| json::Json::parse(&line).to_string());
        println!("{}", read.unwrap_or("panic".into()));
    }
}`;

test.skipIf(lacksProgram('rustc'))(
  "Rust's kit gives back any JSON, and never hangs on a damaged line",
  () => {
    const cwd = scratch({ 'echo.rs': ECHO, 'json.rs': readFileSync(join(ROOT, 'kits/rust/common/json.rs')) });
    execFileSync('rustc', ['--edition', '2021', '-Awarnings', 'echo.rs'], { cwd });
    const echo = (lines: string[]) => {
      const input = lines.map((line) => `${line}\n`).join('');
      const output = execFileSync(join(cwd, 'echo'), {
        input,
        encoding: 'utf8',
        stdio: 'pipe',
        timeout: 60_000,
      });
      return output.split('\n').slice(0, -1);
    };
    const whole = fc.sample(fc.json({ stringUnit: 'binary' }), 300);
    expect(echo(whole).map((line) => JSON.parse(line))).toEqual(whole.map((line) => JSON.parse(line)));

    const turn = '{"type": "turn", "view": {"exits": [1, -2.5e3], "say": "\\u00e9\\n", "dark": null}}';
    const lines = fc.sample(damaged(turn), 300).map((line) => line.replaceAll('\n', ' '));
    const answers = echo(lines);
    expect(answers).toHaveLength(lines.length);
    expect(answers).toContain('panic');
  },
);
