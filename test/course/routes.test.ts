// Who may use each route of a course, and what it gives away.
import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { sourceFile } from '../../src/core/text.ts';
import { TournamentFile } from '../../src/course/tournament/tournament-file.ts';
import { BUILT_IN_GAMES } from '../../src/games/index.ts';
import { parseReplay } from '../../src/referee/replay.ts';
import type { Host } from '../../src/server/course/host.ts';
import { courseRoutes } from '../../src/server/course/routes.ts';
import { SERVER_LIMITS } from '../../src/server/limits.ts';
import { karst } from '../support/cli.ts';
import { makeCourse, RUBRIC } from '../support/course.ts';
import { call, checked, editSettings, handIn, until, zipOf } from '../support/course-site.ts';
import { verifyReplay } from '../support/games.ts';
import { lacksProgram } from '../support/needs.ts';
import { shellBot, walker } from '../support/shell-bots.ts';

const OF_A_STUDENT = [
  '',
  '/hand-ins/:version',
  '/hand-ins/:version/files',
  '/hand-ins/:version/upload',
  '/hand-ins/:version/replays/:game',
  '/rounds/:round/games',
  '/rounds/:round/replays/:game',
];

/** Each route, with whose link opens it. */
const ROUTES = [
  ...['GET ', 'GET /standings'].map((route) => [route, 'anyone']),
  ...[...OF_A_STUDENT.map((path) => `GET /me${path}`), 'POST /me/hand-ins', 'POST /me/choice'].map(
    (route) => [route, 'student'],
  ),
  ...[
    ...['', '/links', '/marks', '/marks/table', '/marks/gradebook', '/similar'].map(
      (path) => `GET /teacher${path}`,
    ),
    ...['', '/games', '/replays/:game'].map((path) => `GET /teacher/rounds/:round${path}`),
    ...OF_A_STUDENT.map((path) => `GET /teacher/students/:student${path}`),
    ...['roster', 'students', 'checks', 'rounds', 'rounds/:round/stop', 'marks', 'similar'].map(
      (path) => `POST /teacher/${path}`,
    ),
    ...['identity', 'dropped', 'extension', 'link', 'hand-ins/:version/set-aside'].map(
      (path) => `POST /teacher/students/:student/${path}`,
    ),
  ].map((route) => [route, 'teacher']),
] as [string, string][];

/** It gives its secrets away in its code, its log and its answers, and forfeits when it sits second. */
const blabber = (mark: string) =>
  shellBot(
    'bot',
    `echo ${mark}-LOG >&2 # ${mark}-CODE
  case $start in *'"seat":1'*) echo '{"type":"${mark}-ANSWER"}';; *) echo '{"type":"move","dir":"N"}';; esac`,
  );

it('the table has every route', () => {
  const { routes } = courseRoutes({ course: {} } as Host);
  const found = routes.flatMap(({ method, path }) =>
    method === 'ALL' ? [] : `${method} ${path.replace('/course', '').replace(/\{[^/]*\}/g, '')}`,
  );
  expect(found.sort()).toEqual(ROUTES.map(([route]) => route).sort());
});

describe.skipIf(lacksProgram('bwrap'))("a course's routes", () => {
  it("open only to their own link, and give a student nothing of another's", async () => {
    const rubric = `options: { maxTurns: 6 }\nopponent: random\n${RUBRIC}`;
    const settings = { options: { maxTurns: 6 }, checkSeeds: 1, games: 4, yardsticks: 'none' };
    const roster = 'name,id\nAda Lovelace,101\nGrace Hopper,20202\nDropped,3\nLeaked,4\n';
    const { folder, students, teacher, serve } = await makeCourse({ game: 'race', roster, rubric, settings });
    const [ada, grace, dropped, leaked] = students;
    const site = await serve();
    const { url } = site;
    await handIn(url, ada!.secret, blabber('ADA'));
    for (const _ of [1, 2]) await handIn(url, grace!.secret, blabber('GRACE'));
    await call(url, '/teacher/students/3/dropped', teacher, { isDropped: true });
    await call(url, '/teacher/students/4/link', teacher, {});
    await karst(['course', 'round', folder, '--final']);
    await until(async () => (await call(url, '/teacher/marks', teacher)).json);
    await until(async () => Array.isArray((await call(url, '/me/hand-ins/1', ada!.secret)).json.tests));

    // The second round is held up by a bot that thinks long in any game but its check's.
    await handIn(
      url,
      grace!.secret,
      shellBot('bot', `case $start in *'"maxTurns":7'*) sleep 20;; esac; echo '{"type":"move","dir":"N"}'`),
    );
    editSettings(folder, { options: { maxTurns: 7 }, games: 40 });
    await until(async () => (await call(url, '')).json.options.maxTurns === 7);
    await call(url, '/teacher/rounds', teacher, {});
    await until(async () => (await call(url, '')).json.playing?.progress?.unit === 'games');
    const inUse = TournamentFile.open(join(folder, 'rounds/2.db'), BUILT_IN_GAMES);
    const { seeds, salt } = inUse.terms;
    inUse.close();

    const secrets = [
      ...['GRACE-', 'Grace Hopper', '20202', 'HIDDEN-TEST', '987654321', folder, salt, ...seeds],
      ...[teacher, ...students.map(({ secret }) => secret)],
    ];
    const links = {
      ...{ nobody: undefined, guess: 'f'.repeat(32), dropped: dropped!.secret, replaced: leaked!.secret },
      ...{ student: ada!.secret, teacher },
    };
    const seen: string[] = [];
    for (const [route, owner] of ROUTES) {
      const [method, pattern] = route.split(' ') as [string, string];
      const pathOf = (version: number, round: number, game: number) =>
        `${pattern.replace(/:(\w+)/g, (_, key) => String({ student: 2, version, round, game }[key]))}?student=2&entrant=${grace!.pseudonym}`;
      for (const [who, secret] of Object.entries(links)) {
        if (who === owner || owner === 'anyone') continue;
        const { status, json } = await call(url, pathOf(1, 1, 1), secret, method === 'POST' ? {} : undefined);
        expect([route, who, status, Object.keys(json)]).toEqual([route, who, 401, ['error']]);
      }
      if (method === 'POST' || owner === 'teacher') continue;
      const games = pattern.includes(':game') ? Array.from({ length: 9 }, (_, index) => index + 1) : [1];
      for (const path of new Set(
        [1, 2].flatMap((number) => games.map((game) => pathOf(number, number, game))),
      )) {
        const { text, status } = await call(url, path, owner === 'student' ? ada!.secret : undefined);
        expect([200, 404], path).toContain(status);
        for (const secret of secrets) expect(text, path).not.toContain(secret);
        if (owner === 'anyone') expect(text).not.toMatch(/Ada Lovelace|ADA-/);
        if (status === 200 && pattern.includes(':game')) {
          const replay = parseReplay(sourceFile(path, text));
          expect([
            verifyReplay(replay),
            replay.seats.some((name) => name.startsWith(ada!.pseudonym)),
          ]).toEqual([null, true]);
        }
        seen.push(text);
      }
    }
    expect((await call(url, '/standings?round=2')).status).toBe(404);
    // What the loop looked for is there, for those who may see it.
    for (const own of ['ADA-CODE', 'ADA-LOG', 'ADA-ANSWER', 'Legal', 'only its author is told why'])
      expect(seen.join()).toContain(own);
    const forTeacher = {
      'GRACE-CODE': 'students/2/hand-ins/1/files',
      'GRACE-ANSWER': 'students/2/rounds/1/games',
      'HIDDEN-TEST': 'marks',
    };
    for (const [text, path] of Object.entries(forTeacher))
      expect((await call(url, `/teacher/${path}`, teacher)).text).toContain(text);
    const { games } = (await call(url, '/me/rounds/1/games', ada!.secret)).json;
    expect(games[0].result).toBe('forfeit');
    expect(games.at(-1).result).not.toBe('forfeit');

    await call(url, '/teacher/rounds/2/stop', teacher, {});
    expect((await call(url, '')).json).toMatchObject({ round: 1, playing: null });
    for (const secret of [...secrets.slice(-5), salt, 'GRACE-CODE']) expect(site.log()).not.toContain(secret);
  });

  it('refuse an upload before it has come, and one that comes too fast', async () => {
    const { students, serve } = await makeCourse({
      game: 'race',
      settings: { uploadLimit: 1, checkSeeds: 1, options: { maxTurns: 2 } },
    });
    const [ada, grace] = students;
    const { url } = await serve();
    /** The body never ends. */
    const begin = async (secret: string, headers: object, piece: Buffer) => {
      const sent = request(`${url}api/course/me/hand-ins?name=bot.py`, {
        method: 'POST',
        headers: { ...headers, Authorization: `Bearer ${secret}` },
      });
      sent.on('error', () => {}).write(piece);
      const [response] = await once(sent, 'response');
      sent.destroy();
      return response.statusCode;
    };
    const start = Buffer.from('#');
    expect(await begin(ada!.secret, { 'Content-Length': 2 ** 20 + 1 }, start)).toBe(413);
    expect(await begin(ada!.secret, {}, Buffer.alloc(2 ** 20 + 1))).toBe(413);
    expect(await begin('wrong', { 'Content-Length': 9 }, start)).toBe(401);
    for (const name of ['', '../bot.py', 'a\0.py', 'x'.repeat(201)])
      expect(
        (await call(url, `/me/hand-ins?name=${encodeURIComponent(name)}`, ada!.secret, 'x')).status,
      ).toBe(400);
    expect((await call(url, '/me/hand-ins?name=notes.txt', ada!.secret, 'x'.repeat(2 ** 20))).status).toBe(
      201,
    );
    expect(await checked(url, ada!.secret, 1)).toMatchObject({
      state: 'rejected',
      summary: expect.stringContaining('only "notes.txt"'),
    });

    const again = () =>
      call(url, '/me/hand-ins?name=bot.zip', grace!.secret, zip, { 'Idempotency-Key': 'same' });
    const zip = zipOf(walker('bot', 'N'));
    for (let count = 0; count < SERVER_LIMITS.uploadsOfALink.burst; count++)
      expect((await again()).json.version).toBe(1);
    await until(async () => (await again()).status === 429);
    expect((await call(url, '/me', grace!.secret)).json.versions).toHaveLength(1);
  });
});
