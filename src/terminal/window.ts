import { emitKeypressEvents, type Interface, type Key as Keypress } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Line, Size } from '../core/picture.ts';
import { EndOfInput, type Key, keyOfPad, type Screen } from '../core/presenter.ts';
import { Wakeup } from '../system/wakeup.ts';
import {
  ASK_FOR_GROUND,
  GroundAnswer,
  isHeld,
  pressOf,
  REPEAT_MS,
  type Stroke,
  strokeOf,
} from './keyboard.ts';
import { paint, paletteOf } from './paint.ts';
import { exitBy, withCleanUp } from './signals.ts';

// The other screen buffer, no cursor, no wrapping, and a number pad with keys of its own; and all of that undone.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b=';
const LEAVE = '\x1b[0m\x1b>\x1b[?7h\x1b[?25h\x1b[?1049l';
/** How long a lone Escape waits to turn out the start of an arrow key. */
const ESCAPE_MS = 50;

/** The whole terminal: it draws frames and reads single keys, and leaves all as it found it. */
export class Window {
  private palette = paletteOf(process.env);
  private readonly ground = new GroundAnswer((isDark) => {
    this.palette = { ...this.palette, isDark };
    this.redraw();
  });
  private readonly presses: Stroke[] = [];
  private lastHeard: Stroke | undefined;
  /** Keys that came in one read share a time, however slowly they are then taken apart. */
  private readAt = 0;
  private readonly wakeup = new Wakeup();
  private hasEnded = false;
  private frame: (size: Size) => readonly Line[] = () => [];
  private painted: string[] = [];

  static isAvailable(): boolean {
    return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
  }

  static use<Result>(work: (window: Window) => Promise<Result>): Promise<Result> {
    const window = new Window();
    const { stdin, stdout } = process;
    const listeners = [
      [stdin, 'data', () => window.onRead()],
      [stdin, 'keypress', (_: string, key: Keypress) => window.onKey(key)],
      [stdin, 'end', () => window.onEnd()],
      [stdin, 'error', () => window.onEnd()],
      [stdout, 'resize', () => window.redraw()],
    ] as const;
    // Of the Interface that this asks for, it reads only the time-out.
    emitKeypressEvents(stdin, { escapeCodeTimeout: ESCAPE_MS } as unknown as Interface);
    for (const [stream, event, listener] of listeners) stream.prependListener(event, listener);
    window.enter();
    if (window.palette.colours !== 'none' && window.palette.isDark === undefined)
      stdout.write(ASK_FOR_GROUND);
    return withCleanUp(
      () => work(window),
      () => {
        window.leave();
        for (const [stream, event, listener] of listeners) stream.off(event, listener);
      },
    );
  }

  get size(): Size {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  /** Draws a frame now, and again whenever the window changes size. */
  show(frame: (size: Size) => readonly Line[]): void {
    this.frame = frame;
    const { size } = this;
    const lines = frame(size);
    const rows = Array.from({ length: size.height }, (_, row) => paint(lines[row] ?? [], this.palette));
    const changes = rows.map((text, row) =>
      text === this.painted[row] ? '' : `\x1b[${row + 1}H\x1b[2K${text}`,
    );
    this.painted = rows;
    process.stdout.write(changes.join(''));
  }

  /** The next key, as `screen` takes it. A held key confirms no warning. Rejects with EndOfInput when there will be none. */
  async key(screen?: Screen): Promise<Key> {
    await this.waitForKey();
    const press = this.presses.shift();
    if (press === undefined) throw new EndOfInput();
    if (screen?.isWarning) {
      await this.waitForKey(REPEAT_MS.most);
      if (isHeld(press, this.presses[0])) return this.key(screen);
    }
    return screen && press.isOnPad ? keyOfPad(screen, press.key) : press.key;
  }

  /** Whether one of these has been pressed. If so, it is dropped with all that was typed before it. */
  takeKey(wanted: readonly Key[]): boolean {
    return this.presses.splice(0, this.presses.findIndex(({ key }) => wanted.includes(key)) + 1).length > 0;
  }

  /** Lets a picture stand for a while. What is typed meanwhile is dropped, unless it is one of `wanted`. */
  async pause(ms: number, wanted: readonly Key[]): Promise<void> {
    await sleep(ms);
    this.presses.push(...this.presses.splice(0).filter(({ key }) => wanted.includes(key)));
  }

  /** Whether `key` will answer at once, after waiting for that at most `ms`. */
  async waitForKey(ms?: number): Promise<boolean> {
    const isReady = (): boolean => this.presses.length > 0 || this.hasEnded;
    if (!isReady()) await this.wakeup.wait(ms);
    return isReady();
  }

  private onRead(): void {
    this.readAt = performance.now();
  }

  private onKey(press: Keypress): void {
    if (this.ground.hears(press.sequence ?? '')) return;
    // In raw mode these arrive as keys, and must still do what they do everywhere.
    const control = press.ctrl ? press.name : undefined;
    if (control === 'c') exitBy('SIGINT');
    else if (control === 'd') this.onEnd();
    else if (control === 'l') this.redraw();
    else if (control === 'z' && process.platform !== 'win32') this.suspend();
    const pressed = pressOf(press);
    if (!pressed) return;
    this.lastHeard = strokeOf(pressed, this.readAt, this.lastHeard);
    this.presses.push(this.lastHeard);
    this.wakeup.wake();
  }

  private onEnd(): void {
    this.hasEnded = true;
    this.wakeup.wake();
  }

  private suspend(): void {
    this.leave();
    // The whole job, as a terminal would: the shell may be waiting on npm and not on us.
    process.kill(0, 'SIGTSTP');
    this.enter();
    this.redraw();
  }

  redraw(): void {
    this.painted = [];
    this.show(this.frame);
  }

  private enter(): void {
    process.stdin.setRawMode(true).resume();
    process.stdout.write(ENTER);
  }

  private leave(): void {
    process.stdout.write(LEAVE);
    process.stdin.setRawMode(false).pause();
  }
}
