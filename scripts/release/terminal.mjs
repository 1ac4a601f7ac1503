import { execFile, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify, stripVTControlCharacters } from 'node:util';
import { root } from '../tools.mjs';
import { GAVE_UP, waitUntil } from './shell.mjs';

const PATIENCE_MS = 15_000;
/** A screen that stays the same for this long is taken to be fully drawn. */
const STILL_MS = 300;

let terminals = 0;

function allTips() {
  const games = readdirSync(join(root, 'src/games'), { withFileTypes: true }).filter((entry) =>
    entry.isDirectory(),
  );
  return games.flatMap(({ name: game }) =>
    [
      ...readFileSync(join(root, 'src/games', game, 'presenter/tips.ts'), 'utf8').matchAll(/name: '(\w+)'/g),
    ].map(([, name]) => `${game}.${name}`),
  );
}

/** Runs a step in a terminal of 100 by 30, and gives the screen, with its colours, after each group of keys. */
export async function playInTerminal({ terminal, ready, keys }, { folder, cwd, env }) {
  const server = ['-u', '-f', '/dev/null', '-S', join(folder, `tmux-${terminals++}`)];
  const tmux = async (...words) => (await promisify(execFile)('tmux', [...server, ...words], { env })).stdout;
  const close = () => spawnSync('tmux', [...server, 'kill-server']);

  let screen = '';
  async function nextScreen(text, stillMs) {
    const before = screen;
    let changedAt = performance.now();
    return waitUntil(async () => {
      const latest = await tmux('capture-pane', '-p', '-e', '-J');
      if (latest !== screen) [screen, changedAt] = [latest, performance.now()];
      const isThere = text ? stripVTControlCharacters(screen).includes(text) : screen !== before;
      return isThere && performance.now() - changedAt >= stillMs;
    }, PATIENCE_MS);
  }

  // The release has one set of colours and no tips, so the checkout is seen as a returning player on a dark ground sees it.
  mkdirSync(env.KARST_DATA_DIR, { recursive: true });
  writeFileSync(join(env.KARST_DATA_DIR, 'tips.json'), JSON.stringify({ format: 1, learned: allTips() }));
  const script = `trap : INT; export KARST_THEME=dark; ${terminal}; echo "exit $?"; read _`;
  process.on('exit', close);
  try {
    await tmux('new-session', '-d', '-x', '100', '-y', '30', '-c', cwd, 'sh', '-c', script);
    if (!(await nextScreen(ready, 0))) return { start: `${GAVE_UP}\n${screen}` };
    const screens = {};
    for (const [index, [pressed, shows]] of keys.entries()) {
      if (pressed) await tmux('send-keys', ...pressed.split(' '));
      const hasCome = await nextScreen(shows, STILL_MS);
      screens[`screen ${index + 1}, after [${pressed}]`] = hasCome ? screen : `${GAVE_UP}\n${screen}`;
      if (!hasCome) break;
    }
    const modes = await tmux(
      'display',
      '-p',
      'alternate #{alternate_on}, cursor #{cursor_flag}, wrap #{wrap_flag}',
    );
    return { ...screens, modes };
  } finally {
    process.off('exit', close);
    close();
  }
}
