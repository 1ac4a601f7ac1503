import { execFileSync, spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratch } from '../../../../../test/support/cli.ts';
import { damaged } from '../../../../../test/support/damage.ts';
import { lacks, PYTHON } from '../../../../../test/support/needs.ts';

const BOT = `view = {"room": 1, "exits": [2, 3], "é": None}

def choose(view):
    exits = view["exits"]
    return {"type": "move", "room": exits[0] + view["rooms"]}

choose(view)
`;

const RUN_EACH = `
import json, sys
from faults import fault_of, tree_of
for file in sys.argv[1:]:
    try:
        exec(compile(tree_of(file), file, "exec"), {})
        print("null")
    except BaseException as error:
        print(json.dumps(fault_of(error, file)))
`;

const isRecent = spawnSync(PYTHON, ['-c', 'assert __import__("sys").version_info >= (3, 11)']).status === 0;

test.skipIf(lacks('Python 3.11', isRecent))("a damaged bot's fault has its words and its line", () => {
  const texts = [BOT, ...fc.sample(damaged(BOT), 300)];
  const cwd = scratch(Object.fromEntries(texts.map((text, index) => [`${index}.py`, text])));
  const args = ['-B', '-c', RUN_EACH, ...texts.map((_, index) => `${index}.py`)];
  const env = { ...process.env, PYTHONPATH: import.meta.dirname };
  const output = execFileSync(PYTHON, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  const faults = output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(faults).toHaveLength(texts.length);
  expect(faults[0]).toMatchObject({ line: 5, hint: "view has the keys 'room', 'exits', 'é'." });
  for (const [index, fault] of faults.entries()) {
    if (fault === null) continue;
    expect(fault.message).toMatch(/^\w+Error: /);
    expect(fault.line ?? 0).toBeLessThanOrEqual(texts[index].split(/\r\n?|\n/).length);
  }
});
