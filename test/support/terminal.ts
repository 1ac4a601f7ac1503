import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { quote } from 'shlex';
import { expect, onTestFinished } from 'vitest';
import { KARST, scratch } from './cli.ts';

/** Runs karst in a real terminal of 80 by 24. The shell then prints `exit CODE`, and `tty kept` if it is. */
export function karstInTerminal(args: string[], nodeArgs: string[] = [], ground?: string, cwd = '.') {
  const folder = scratch();
  const env = { ...process.env, LC_ALL: 'C.UTF-8', NO_COLOR: '' };
  const tmux = (...words: string[]) =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', join(folder, 'tmux'), ...words], {
      encoding: 'utf8',
      env,
    });
  const command = [process.execPath, ...nodeArgs, KARST, ...args].map(quote).join(' ');
  const script = `trap : INT; was=$(stty -g); sh -c 'echo $$ > pid; cd "$0"; exec "$@"' ${quote(cwd)} ${command}
    code=$?; [ "$was" = "$(stty -g)" ] && echo "tty kept"; echo "exit $code"; read _`;
  const setGround = ground ? ['start-server', ';', 'set', '-g', 'window-style', `bg=${ground}`, ';'] : [];
  tmux(...setGround, 'new-session', '-d', '-x', '80', '-y', '24', '-c', folder, 'sh', '-c', script);
  onTestFinished(() => void tmux('kill-server'));

  const screen = () => tmux('capture-pane', '-p', '-J');
  return {
    screen,
    colouredScreen: () => tmux('capture-pane', '-p', '-e'),
    press: (...keys: string[]) => tmux('send-keys', ...keys),
    resize: (width: number, height: number) => tmux('resize-window', '-x', `${width}`, '-y', `${height}`),
    signal: (name: string) => process.kill(Number(readFileSync(join(folder, 'pid'), 'utf8')), name),
    async shows(pattern: RegExp | string) {
      await expect.poll(screen, { timeout: 60_000 }).toMatch(pattern);
      return screen();
    },
    /** Waits for the end, and checks that the terminal is as it was. */
    async endsWith(code: number) {
      expect(await this.shows(/exit \d+/)).toContain(`tty kept\nexit ${code}\n`);
      expect(tmux('display', '-p', '#{alternate_on} #{cursor_flag} #{wrap_flag}').trim()).toBe('0 1 1');
      return screen();
    },
  };
}
