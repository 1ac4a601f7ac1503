import { realpathSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../../test/support/cli.ts';
import { sourceFilesOf } from './source-files.ts';

const FILES = {
  'a/bot.py': 'from plans import deep\nimport helper\nopen("weights.json")',
  'a/helper.py': '',
  'a/plans/deep.py': '',
  'a/rival.py': '',
  'a/weights.json': '{}',
  'a/main.ts': 'import "../shared/grid.js"',
  'a/run': '#!/bin/sh\nexec python3 "$HERE/helper.py"',
  'a/a.out': '\x7fELF',
  'a/env/pyvenv.cfg': '',
  'a/env/bin/python': '#!/bin/sh',
  'a/env/site.py': '',
  'a/node_modules/x/index.js': '',
  'shared/grid.ts': '',
};

test.each([
  ['bot.py', false, 'bot.py helper.py plans/deep.py'],
  ['main.ts', false, '../shared/grid.ts main.ts'],
  ['./run', false, 'helper.py run'],
  ['./a.out weights.json', false, 'a.out'],
  ['env/bin/python -m plans.deep', false, 'plans/deep.py'],
  ['python3 helper.py', true, '../shared/grid.ts bot.py helper.py main.ts plans/deep.py rival.py'],
])('the code of %j, with the whole folder %j', (command, isOwnFolder, expected) => {
  const home = realpathSync(join(scratch(FILES), 'a'));
  const found = sourceFilesOf(home, command.split(' '), isOwnFolder).map((path) => relative(home, path));
  expect(found.sort().join(' ')).toBe(expected);
});

test('no further folder is searched once more than 20,000 entries have been seen', () => {
  const home = realpathSync(scratch({ 'bot.py': 'from plans import deep', 'plans/deep.py': '' }));
  const found = () => sourceFilesOf(home, ['python3', 'bot.py'], false).map((path) => relative(home, path));
  for (let count = 2; count < 20_000; count++) writeFileSync(join(home, `${count}.txt`), '');
  expect(found()).toEqual(['bot.py', join('plans', 'deep.py')]);
  writeFileSync(join(home, 'more.txt'), '');
  expect(found()).toEqual(['bot.py']);
});
