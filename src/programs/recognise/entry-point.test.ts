import { describe, expect, it } from 'vitest';
import { scratch } from '../../../test/support/cli.ts';
import { findEntryPoint } from './entry-point.ts';

const LIBRARY = 'import sys\ndef play(bot):\n    sys.stdin, "ready"\n';
const PLAYS = 'import karst\nif __name__ == "__main__":\n    karst.play(Bot)\n';
const java = (name: string, body: string) => `class ${name} { static void main(String[] a) { ${body} } }`;

describe("a folder's entry point", () => {
  it.each([
    ['hunter.py', { 'karst.py': LIBRARY, 'hunter.py': PLAYS, 'main.py': 'import hunter' }],
    ['run.py', { 'karst.py': LIBRARY, 'bot.py': 'class Bot: pass', 'run.py': PLAYS }],
    ['src/bot.py', { 'karst.py': LIBRARY, 'src/bot.py': PLAYS }],
    ['Mine.java', { 'Main.java': java('Main', ''), 'Mine.java': java('Mine', 'karst.Arena.play();') }],
    ['mine.cpp', { 'main.cpp': 'int main() {}', 'mine.cpp': '#include "karst.hpp"\nint main() {}' }],
    ['mine.ts', { 'eslint.config.mjs': 'export default []', 'mine.ts': 'export default bot' }],
    ['karst.py', { 'karst.py': `${LIBRARY}play(Bot)\n` }],
    ['main.py', { 'main.py': 'import wire\nwire.run()', 'wire.py': 'def run(): sys.stdin, "ready"' }],
    ['main.py', { 'main.py': 'import go\ngo.run()', 'go.py': 'def run():\n    karst.play(Bot)' }],
    ['bot.py', { 'bot.py': 'raise Unfinished', 'bot_old.py': PLAYS }],
  ])('is %s, case %#', (entry, files) => {
    expect(findEntryPoint(scratch(files))).toBe(entry);
  });
});
