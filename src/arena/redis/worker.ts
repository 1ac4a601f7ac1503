import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import { InputError, messageOf } from '../../core/errors.ts';
import { parseJsonFile } from '../../core/json.ts';
import { plural } from '../../core/text.ts';
import { VERSION } from '../../core/version.ts';
import { findGame } from '../../games/index.ts';
import { type Notify, onceEach } from './connection.ts';
import { Shift, type Workplace } from './queue-consumer.ts';
import { KEYS, type Notice, noticeSchema, versionsSchema } from './wire.ts';

const LOOK_MS = 300;

/** Plays the games of every tournament that is posted, until this worker is refused or cannot go on. */
export async function work(place: Workplace, notify: Notify): Promise<never> {
  const shifts = new Map<string, Shift>();
  const warn = onceEach(notify);
  const isSandboxed = place.confinement.sandbox === true;
  try {
    for (; ; await sleep(LOOK_MS)) {
      const notices = await readNotices(place.redis).catch((error) =>
        warn(`Redis says: ${messageOf(error)}`),
      );
      if (!notices) continue;
      for (const [id, shift] of shifts) {
        if (shift.fault) throw shift.fault;
        if (notices.has(id)) continue;
        await shift.end();
        shifts.delete(id);
        notify(`Left the ${shift.notice.setup.game} tournament after ${plural(shift.games, 'game')}.`);
      }
      for (const [id, text] of notices) {
        if (shifts.has(id)) continue;
        const notice = admit(text, isSandboxed);
        shifts.set(id, new Shift(place, id, notice));
        const caution =
          isSandboxed && !notice.sandbox ? ' It has no sandbox, but this worker keeps its own.' : '';
        notify(`Joined a ${notice.setup.game} tournament.${caution}`);
      }
    }
  } finally {
    await Promise.all([...shifts.values()].map((shift) => shift.end()));
  }
}

async function readNotices(redis: Redis): Promise<Map<string, string>> {
  const notices = new Map<string, string>();
  for (const id of await redis.smembers(KEYS.tournaments)) {
    const text = await redis.get(KEYS.notice(id));
    if (text === null) await redis.srem(KEYS.tournaments, id);
    else notices.set(id, text);
  }
  return notices;
}

/** Refuses a worker whose games could differ from the coordinator's. */
function admit(text: string, isSandboxed: boolean): Notice {
  const refusal = (cause: string): InputError => new InputError(`this worker is refused: ${cause}`);
  const file = { name: "the tournament's notice on Redis", text };
  const { karst, setup } = parseJsonFile(file, versionsSchema);
  const game = findGame(setup.game);
  if (![game, ...(game.earlier ?? [])].some(({ rulesVersion }) => rulesVersion === setup.rulesVersion)) {
    throw refusal(
      `it has ${game.id} rules version ${game.rulesVersion}, and the tournament ${setup.rulesVersion}`,
    );
  }
  // The built-in bots and the referee may change while the rules do not.
  if (karst !== VERSION) throw refusal(`it is Karst ${VERSION}, and the coordinator ${karst}`);
  const notice = parseJsonFile(file, noticeSchema);
  if (notice.sandbox && !isSandboxed)
    throw refusal('it runs without the sandbox, and the tournament with it');
  return notice;
}
