import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { findBuiltIn } from '../../src/referee/seat.ts';
import {
  expectAccessible,
  lacksChromium,
  PHONE,
  SMALL_PHONE,
  useBrowser,
  useStaticSite,
} from '../support/browser.ts';
import { findGame } from '../support/games.ts';
import { eventually, startServe } from '../support/online.ts';
import { ARROWS } from './hands.ts';
import { button, expectInSight, see, stat, typeKeys } from './pages.ts';

/** A way to the server that can be cut, or can lose what the server says. */
async function flakyLine(url: string) {
  const sockets = new Set();
  const server = createServer((near) => {
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    near.pipe(far);
    far.on('data', (data) => line.isDeaf || near.write(data));
    for (const socket of [near, far]) {
      sockets.add(socket);
      socket.on('error', () => {}).on('close', () => [near.destroy(), far.destroy()]);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const line = {
    url: `http://127.0.0.1:${server.address().port}/`,
    isDeaf: false,
    cut() {
      for (const socket of sockets) socket.destroy();
      line.isDeaf = false;
    },
  };
  onTestFinished(() => {
    server.close();
    line.cut();
  });
  return line;
}

/** All that the page's sockets are sent from now on. */
function overhear(page) {
  const messages = [];
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => messages.push(JSON.parse(payload))),
  );
  return (type: string) => messages.filter((message) => message.type === type);
}

async function invite(page, name: string, options: Record<string, string> = {}) {
  await page.getByLabel('Your name').fill(name);
  for (const [label, text] of Object.entries(options))
    await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
  const link = (label: string) => page.getByLabel(label, { exact: true }).inputValue();
  return { invitation: await link('Invitation'), watch: await link('Link for spectators') };
}

async function accept(page, name: string) {
  await page.getByRole('heading', { name: /invites you/ }).waitFor();
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
}

/** The next normal move towards the treasure. */
function walk(view, options) {
  const decide = findBuiltIn(findGame('race'), 'pathfinder').start({ seat: 0, options, botSeed: 0 });
  return decide({ view: { ...view, you: { ...view.you, specials: 0 } }, lastAction: null, events: [] });
}

/** A move off the board from the entrance, where a player is in nobody's way, whatever the maze. */
function stayPut({ you: { row, col }, board }) {
  return { type: 'move', dir: { 0: 'N', [board.length - 1]: 'S' }[row] ?? (col === 0 ? 'W' : 'E') };
}

describe.skipIf(lacksChromium())('online games', () => {
  const site = useStaticSite();
  const open = useBrowser();

  test('two browsers play Race to the treasure, across a lost answer and a reload, while a third watches', async () => {
    const { url } = await startServe();
    const line = await flakyLine(url);
    const ann = await open(`${line.url}#/online/race`, { expectedErrors: /WebSocket/ });
    const annHeard = overhear(ann);
    await ann.getByLabel('Your name').waitFor();
    await expectAccessible(ann);
    const links = await invite(ann, '<b>Ann', { Height: '7', Width: '7' });
    await expectAccessible(ann);

    const bob = await open(links.invitation.replace(line.url, url), PHONE);
    await see(bob, '<b>Ann invites you to Race');
    await expectAccessible(bob);
    const bobHeard = overhear(bob);
    await accept(bob, 'Bob');
    const spectator = await open(links.watch.replace(line.url, url));
    await see(spectator, '<b>Ann is to move.');

    const players = [
      { page: ann, heard: annHeard },
      { page: bob, heard: bobHeard },
    ];
    const made = [];
    async function move() {
      const seat = made.length % 2;
      const { page, heard } = players[seat];
      const rival = players[1 - seat];
      await eventually(() => expect(heard('sight').at(-1).turn).toBe(made.length));
      await see(page, 'Your turn.');
      const { view } = heard('sight').at(-1).sight;
      const action = seat === 0 ? walk(view, heard('room')[0].options) : stayPut(view);
      if (made.length === 2) line.isDeaf = true;
      await page.keyboard.press(ARROWS[action.dir]);
      if (await page.getByText('That way is blocked').count()) await page.keyboard.press(ARROWS[action.dir]);
      made.push(action);
      await eventually(() => expect(rival.heard('sight').at(-1).turn).toBe(made.length));
      await rival.page.getByText(/^(Your turn|The game is over)\.$/).waitFor();
      return rival.heard('sight').at(-1).sight.isMyTurn;
    }

    for (let turn = 0; turn < 3; turn++) await move();
    // The server has played Ann's last move, but she has not heard so, and sends it again.
    expect(annHeard('sight').at(-1).turn).toBe(2);
    await ann.getByText(/^Your move is waiting/).waitFor();
    line.cut();
    await see(ann, 'Bob is to move.');
    await eventually(async () =>
      expect(await spectator.getByRole('log').textContent()).toMatch(/^E [^.]+\.H [^.]+\.E [^.]+\.$/),
    );
    await bob.reload();
    await see(bob, 'Your turn.');
    await expectAccessible(bob);
    while (await move());

    for (const page of [ann, bob, spectator]) await page.getByRole('region', { name: 'Game over' }).waitFor();
    expect(bobHeard('end')[0].replay).toMatchObject({ actions: made, outcome: { ending: 'treasure' } });
    await expectAccessible(spectator);

    for (const page of [ann, bob])
      await page.getByRole('button', { name: 'Swap sides and play again' }).click();
    await see(bob, 'Your turn.');
    await bob.getByRole('button', { name: 'Resign' }).click();
    await bob.getByRole('button', { name: 'Give up' }).click();
    await see(spectator, 'Bob resigned');
    expect(await spectator.getByRole('button', { name: 'Review' }).count()).toBe(0);
    await ann.getByRole('button', { name: 'Review' }).click();
    const reviewed = ann.getByRole('group', { name: 'Seat to review' }).getByRole('button');
    await reviewed.first().waitFor();
    expect(await reviewed.nth(1).getAttribute('aria-pressed')).toBe('true');
  });

  test('two tabs of one browser play Dig, and one that is closed finds its seat again', async () => {
    const { url } = await startServe();
    const first = await open(`${url}#/online/dig`);
    const { invitation } = await invite(first, 'Ann', { 'Grid size (n)': '1', 'Rounds (p)': '1' });
    const openTab = async () => {
      const tab = await first.context().newPage();
      await tab.goto(invitation);
      return tab;
    };
    const second = await openTab();
    await accept(second, 'Bob');
    await see(second, 'You play Detector');
    await first.reload();
    await see(first, 'You play Tunneler');
    await second.close();
    await see(first, 'Detector: Bob away, seat kept');
    const third = await openTab();
    await see(third, 'You play Detector');

    const press = async (page, ...keys: string[]) => {
      await page.locator('canvas').waitFor();
      await see(page, 'Your turn.');
      for (const key of keys) await page.keyboard.press(key);
    };
    await press(first, 'Shift+ArrowUp', 'Enter');
    await press(third, ' ', 'Enter');
    await third.getByText(/^Round 1: 1 probe/).waitFor();
    await press(third, 'Enter');
    for (const page of [first, third]) await page.getByRole('region', { name: 'Game over' }).waitFor();
    await expectAccessible(third);
  });

  test('a move made while the server is down is shown, changed, and outlasts a reload; links lead back to the seat', async () => {
    const server = await startServe();
    const { url } = server;
    const expectedErrors = /WebSocket/;
    const ann = await open(`${url}#/online/dig`, { expectedErrors });
    const links = await invite(ann, 'Ann', { 'Grid size (n)': '2', 'Longest tunnel (k)': '3' });
    const bob = await open(links.invitation, { ...SMALL_PHONE, expectedErrors });
    await accept(bob, 'Bob');
    await typeKeys(ann, 'Shift+ArrowUp', 'Shift+ArrowUp', 'Enter');
    await typeKeys(bob, 'Space');
    await bob.reload();
    await button(bob, 'Probe 1 crossing').waitFor();

    server.child.kill('SIGKILL');
    await server.finished;
    await expectInSight(bob.getByRole('alert').filter({ hasText: 'The connection is lost' }));
    await typeKeys(bob, 'Enter');
    await expectInSight(bob.getByText(/^Your move is waiting: probe/));
    await button(bob, 'Take it back').click();
    await typeKeys(bob, 'Enter', 'ArrowLeft', 'Space', 'Enter');
    await bob.goto('about:blank');

    await startServe('--port', new URL(url).port);
    await bob.goto(links.watch);
    for (const page of [bob, ann]) await page.getByText('Round 1: 2 probes, 1 on the tunnel.').waitFor();
    await button(bob, 'Pass this round').waitFor();

    await button(ann, 'Share').click();
    const elsewhere = await open(await ann.getByLabel('Your own seat, for another device').inputValue());
    await see(elsewhere, 'You play Tunneler');
    expect(elsewhere.url()).toBe(links.watch);
    await elsewhere.goto(`${links.watch}?watch=1`);
    await see(elsewhere, 'You are watching');
    await stat(elsewhere, 'Tunnel', '1 of 3');
  });

  test('bad options, a room that is gone and a host with no server are each named', async () => {
    const { url } = await startServe();
    const page = await open(`${url}#/online/dig`, { expectedErrors: /status of 400/ });
    const alert = (text: RegExp) => page.getByRole('alert').filter({ hasText: text }).waitFor();
    await page.getByLabel('Your name').fill('Ann');
    await page.getByLabel('Longest tunnel (k)').fill('2');
    await page.keyboard.press('Enter');
    await alert(/k is 2, but a tunnel needs at least n = 5 edges/);
    await page.goto(`${url}#/room/unknown`);
    await alert(/no such game here/);
    await (await open(`${site.url}#/online/dig`)).getByText('Online games need a server').waitFor();
  });
});
