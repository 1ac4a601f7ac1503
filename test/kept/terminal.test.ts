// These files are as the second release wrote them, and must never be made again.
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { dig } from '../../src/games/dig/game.ts';
import { Coach } from '../../src/referee/coach.ts';
import { Match } from '../../src/referee/match.ts';
import { printReplay } from '../../src/referee/replay.ts';
import { PERSON, Session } from '../../src/referee/session.ts';
import { createSetup } from '../../src/referee/setup.ts';
import { dataPath } from '../../src/system/paths.ts';
import { LEARNED_TIPS } from '../../src/terminal/learned-tips.ts';
import { readSave } from '../../src/terminal/saves.ts';
import { ScreenHost } from '../../src/terminal/screen-host.ts';

const kept = (name: string) => join(import.meta.dirname, 'files', name);

test('the tips of format 1 stay learned', () => {
  const firstTip = () => {
    const match = new Match(createSetup(dig, {}), 1n);
    const coach = new Coach(dig, match.state.options, 0, LEARNED_TIPS);
    coach.see(match.sight(0));
    return coach.tip?.name;
  };
  expect(firstTip()).toBe('dig');
  cpSync(kept('tips-v1.json'), dataPath('tips.json'));
  onTestFinished(() => rmSync(dataPath('tips.json')));
  expect(LEARNED_TIPS.read()).toEqual(['dig.dig', 'dig.probe']);
  expect(firstTip()).not.toBe('dig');
});

test("a Dig save of format 1 keeps its unsent marks and the match's first game", async () => {
  const path = kept('dig-second-leg-save-v1.json');
  const saved = readSave(path, dig);
  const session = new Session(saved.end(), [{ name: 'simple', bot: 'simple' }, PERSON], saved.replay);
  expect(JSON.parse(printReplay(session.record()))).toEqual(JSON.parse(readFileSync(path, 'utf8')));

  const window = { show() {}, key: async () => 'enter' };
  onTestFinished(() => rmSync(dataPath('tips.json'), { force: true }));
  await session.play(new ScreenHost(window, session, []), { now: () => 0 });
  expect(session.match.actions[2]).toEqual({
    type: 'probe',
    vertices: [
      [3, 1],
      [4, 1],
    ],
  });
  expect(session.matchLine).toMatch(/^The match goes to simple\. As Detector, simple scored 18 /);
});
