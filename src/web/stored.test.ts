// What the app keeps in a browser. The kept file is a real Chromium's storage, which every later version must open.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { damaged } from '../../test/support/damage.ts';
import { stubStorage } from '../../test/web/storage.ts';
import { InputError } from '../core/errors.ts';
import { sourceFile } from '../core/text.ts';
import { Timeline } from '../referee/timeline.ts';
import { forgetLink, openLink, secretInLink, secretOf } from './course/links.ts';
import { keepKey, keepUnsent, storedKeys, unsentOf } from './online/seat-keys.ts';
import { parseLink } from './play/game-choice.ts';
import { PlayState } from './play/play-state.ts';
import { prefer, preferences } from './play/preferences.ts';
import { findSecondLeg } from './play/save-slot.ts';
import { describeSave, savedGames } from './play/saves.ts';
import { openedReplayText, openReplay } from './replay/open.ts';
import { CATALOG } from './shell/catalog.ts';

vi.hoisted(() => {
  vi.stubGlobal('document', { querySelector: () => null });
  vi.stubGlobal('location', { pathname: '/', hash: '' });
  vi.stubGlobal('history', { replaceState() {} });
});

const FILE = new URL('../../test/kept/files/browser-v1-second-release.json', import.meta.url);
const KEPT = JSON.parse(readFileSync(FILE, 'utf8'));
const FIRST_LEG = '#/play/dig?seed=4&players=person,person&n=2&k=3&p=1';
const SECOND_LEG = FIRST_LEG.replace('seed=4', 'seed=-4969378402838085704');
const TAKEN_OVER = '#/play/dig/from-2-1?seed=4&players=champion,person';
const KEPT_REPLAY = '17c432a98567';

let lasting: Map<string, string>;
let ofTab: Map<string, string>;
beforeEach(() => {
  lasting = stubStorage('localStorage', KEPT.localStorage);
  ofTab = stubStorage('sessionStorage', KEPT.sessionStorage);
});

function choiceAt(link: string) {
  const [path, query] = link.split('?');
  return parseLink(CATALOG.find('dig'), new URLSearchParams(query), path.split('/')[3]);
}

/** Has `check` look at the app with damaged copies of one key's value in the store. */
function withDamaged(items: Map<string, string>, key: string, check: (text: string) => void) {
  fc.assert(
    fc.property(damaged(items.get(key)), (text) => {
      items.set(key, text);
      check(text);
    }),
    { numRuns: 60 },
  );
}

test('the kept games open whole: a match with its first leg and a draft, and one that was taken over', () => {
  expect(savedGames().map(({ link }) => link)).toEqual([SECOND_LEG, TAKEN_OVER, FIRST_LEG]);
  for (const { link } of savedGames()) {
    const written = JSON.parse(KEPT.localStorage[`karst.game.${link}`]);
    expect(new PlayState(choiceAt(link)).replay()).toMatchObject(written);
  }
  expect(new PlayState(choiceAt(SECOND_LEG)).session).toMatchObject({
    names: ['Player 2', 'Player 1'],
    firstLeg: [2, 2],
    unsent: {
      marks: [],
      edges: [
        [
          [1, 0],
          [1, 1],
        ],
      ],
    },
  });
});

test('a second game is found again, but not by another attempt at the first or after other scores', () => {
  const find = (attempt: number, scores: number[]) => {
    const { choice, isBegun } = findSecondLeg({ ...choiceAt(SECOND_LEG), attempt }, scores);
    return [choice.attempt, isBegun];
  };
  expect([find(1, [2, 2]), find(2, [2, 2]), find(1, [3, 3])]).toEqual([
    [1, true],
    [2, false],
    [2, false],
  ]);
});

test('the kept preferences, links, seat and replay open whole', () => {
  expect(preferences()).toMatchObject({ isMuted: true, learned: ['dig.dig', 'dig.probe', 'dig.guess'] });

  const { seats } = JSON.parse(KEPT.localStorage['karst.online']);
  expect(storedKeys()).toEqual(seats);
  expect(storedKeys()[0].invitation).toBe('JyFZsSBbXNz2Xc39_fp4Bw');
  expect(unsentOf(seats[0].token)).toMatchObject({ turn: 0, action: { type: 'dig' }, draft: { marks: [] } });

  const timeline = Timeline.read(sourceFile('kept', openedReplayText(KEPT_REPLAY)), CATALOG);
  expect([timeline.verify(), timeline.outcome.ending]).toEqual([null, 'found']);

  const student = 'a97ae997dac6a459f2e2159b6cb78cd5';
  expect([secretOf('me'), secretOf('teacher')]).toEqual([student, 'f32762c05b2340f50ac77ff21982376e']);
  // Another tab, which opened the teacher's link before it was forgotten.
  ofTab.clear();
  ofTab.set('karst.course.teacher./', JSON.stringify({ format: 1, secret: 'earlier', at: 1 }));
  expect([secretOf('me'), secretOf('teacher')]).toEqual([student, undefined]);
});

test('five replays outlast a reload, and the sixth takes the place of the oldest', () => {
  const replay = JSON.parse(openedReplayText(KEPT_REPLAY));
  const keys = () => [...ofTab.keys()].filter((key) => key.startsWith('karst.replay.'));
  for (const seed of '5678') openReplay({ ...replay, seed });
  expect([keys().length, keys()[0]]).toEqual([5, `karst.replay.${KEPT_REPLAY}`]);
  openReplay({ ...replay, seed: '9' });
  expect(keys().map((key) => JSON.parse(ofTab.get(key)).seed)).toEqual([...'56789']);
});

test('fifty seats are kept, each with its waiting move, and the next takes the place of the oldest', () => {
  const [oldest] = storedKeys();
  const sit = (room: number) => keepKey({ room: String(room), token: String(room), name: 'Ann' });
  for (let room = 2; room <= 50; room++) sit(room);
  expect([storedKeys().length, storedKeys().at(-1)]).toEqual([50, oldest]);
  sit(51);
  expect([storedKeys().length, storedKeys().at(-1).room]).toEqual([50, '2']);
});

test('damaged preferences, links and seats give only what they spell', () => {
  withDamaged(lasting, 'karst.preferences', (text) => {
    const { isMuted, learned } = preferences();
    if (isMuted) expect(JSON.parse(text).isMuted).toBe(true);
    if (learned.length > 0) expect(JSON.parse(text).learned).toEqual(learned);
  });
  ofTab.clear();
  withDamaged(lasting, 'karst.course.me./', (text) => {
    if (secretOf('me') !== undefined) expect(secretOf('me')).toBe(JSON.parse(text).secret);
  });
  withDamaged(lasting, 'karst.online', (text) => {
    for (const { token, unsent } of storedKeys()) {
      expect(JSON.parse(text).seats[0]).toMatchObject({ token, ...(unsent && { unsent }) });
      keepUnsent(token, { round: 1, turn: 2 });
      expect(unsentOf(token)).toEqual({ round: 1, turn: 2 });
    }
  });
});

test('a damaged list of games or of replays is in the way of none', () => {
  withDamaged(lasting, 'karst.games', () => {
    for (const saved of savedGames()) expect(describeSave(saved)).toMatch(/(ended|paused) on turn/);
  });
  const text = openedReplayText(KEPT_REPLAY);
  withDamaged(ofTab, 'karst.replays', () => {
    ofTab.delete(`karst.replay.${KEPT_REPLAY}`);
    location.hash = '';
    openReplay(JSON.parse(text));
    expect(ofTab.get(`karst.replay.${KEPT_REPLAY}`)).toBe(text);
    expect(JSON.parse(ofTab.get('karst.replays')).ids.at(-1)).toBe(KEPT_REPLAY);
  });
});

test('a damaged second game opens or says why not, and stays as it is', () => {
  const key = `karst.game.${SECOND_LEG}`;
  withDamaged(lasting, key, (text) => {
    try {
      expect(new PlayState(choiceAt(SECOND_LEG)).session.names).toHaveLength(2);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
    expect(lasting.get(key)).toBe(text);
  });
});

test('a pasted link gives its secret whatever follows it, and a damaged one only what a header can hold', () => {
  onTestFinished(() => forgetLink('me'));
  const link = 'https://karst.example/cs1/#/course/me/Ab3-_z';
  const secretFrom = (pasted: string) => {
    const found = secretInLink('me', pasted);
    if (found) openLink('me', found);
    return found && secretOf('me');
  };
  for (const pasted of [link, ` <${link}>\r\n`, `"${link}", é`]) expect(secretFrom(pasted)).toBe('Ab3-_z');
  expect(secretFrom(link.replace('/me/', '/teacher/'))).toBeUndefined();
  fc.assert(fc.property(damaged(link), (pasted) => /^[\w-]*$/.test(secretFrom(pasted) ?? '')));
});

test("a newer Karst's preferences and seats are left as they are", () => {
  const newer = { 'karst.preferences': '{"format":2}', 'karst.online': '{"format":2}' };
  const items = stubStorage('localStorage', newer);
  onTestFinished(() => prefer({ format: 1 }));
  prefer({ isMuted: true });
  keepKey({ room: 'a', token: 'b', name: 'Ann' });
  expect([preferences().isMuted, Object.fromEntries(items)]).toEqual([true, newer]);
});
