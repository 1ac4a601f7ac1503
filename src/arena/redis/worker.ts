import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import { type Catalog, OWN_GAME_ADVICE, versionOf } from '../../core/catalog.ts';
import { InputError, messageOf } from '../../core/errors.ts';
import { parseJsonFile } from '../../core/json.ts';
import { plural } from '../../core/text.ts';
import { VERSION } from '../../core/version.ts';
import { type Notify, onceEach } from './connection.ts';
import { QueueConsumer, type WorkerMachine } from './queue-consumer.ts';
import { clearEndedQueue } from './queue-keys.ts';
import { KEYS, type Notice, noticeSchema, versionsSchema } from './wire.ts';

const LOOK_MS = 300;

/** Plays the games of every tournament that is posted, until this worker is refused or cannot go on. */
export async function work(machine: WorkerMachine, notify: Notify): Promise<never> {
  const joined = new Map<string, { readonly text: string; readonly consumer: QueueConsumer }>();
  const lives = new Map<string, number>();
  const warn = onceEach(notify);
  const complain = (error: unknown): void => warn(`Redis says: ${messageOf(error)}`);
  const isSandboxed = machine.settings.sandbox === true;
  try {
    for (; ; await sleep(LOOK_MS)) {
      const notices = await readNotices(machine.redis).catch(complain);
      if (!notices) continue;
      for (const [id, { text, consumer }] of joined) {
        if (consumer.fault) throw consumer.fault;
        // A coordinator that starts again may bring other files of its game.
        if (notices.get(id) === text) continue;
        // BullMQ writes to a queue for as long as a worker is on it, also after the coordinator has cleared it.
        const clear = (): Promise<void> => clearEndedQueue(machine.redis, id).catch(complain);
        await Promise.all([consumer.end().then(clear), clear()]);
        joined.delete(id);
        notify(`Left the ${nameOf(consumer.notice)} after ${plural(consumer.games, 'game')}.`);
      }
      for (const [id, text] of notices) {
        if (joined.has(id)) continue;
        const notice = await admit(text, machine.catalog, isSandboxed).catch(async (refusal) => {
          // A stopped coordinator's notice lingers, so only one whose life is renewed is a reason to give up.
          const leftMs = await machine.redis.pttl(KEYS.notice(id));
          if (leftMs >= (lives.get(text) ?? Infinity) && leftMs !== -2) throw refusal;
          lives.set(text, leftMs);
        });
        if (!notice) continue;
        joined.set(id, { text, consumer: new QueueConsumer(machine, id, notice) });
        const caution =
          isSandboxed && !notice.sandbox ? ' It has no sandbox, but this worker keeps its own.' : '';
        notify(`Joined a ${nameOf(notice)}.${caution}`);
      }
    }
  } finally {
    await Promise.all([...joined.values()].map(({ consumer }) => consumer.end()));
  }
}

const nameOf = ({ setup, isCheck }: Notice): string =>
  `${setup.game} ${isCheck ? "course's checks" : 'tournament'}`;

/** Also clears what a dead coordinator left. */
async function readNotices(redis: Redis): Promise<Map<string, string>> {
  const notices = new Map<string, string>();
  for (const id of await redis.smembers(KEYS.tournaments)) {
    const text = await redis.get(KEYS.notice(id));
    if (text === null) await clearEndedQueue(redis, id);
    else notices.set(id, text);
  }
  return notices;
}

/** Refuses a worker whose games could differ from the coordinator's. */
async function admit(text: string, catalog: Catalog, isSandboxed: boolean): Promise<Notice> {
  const refusal = (cause: string): InputError => new InputError(`this worker is refused: ${cause}`);
  const file = { name: "the tournament's notice on Redis", text };
  const { karst, setup } = parseJsonFile(file, versionsSchema);
  const game = catalog.find(setup.game, OWN_GAME_ADVICE);
  const { id, rulesVersion, source } = game;
  if (!versionOf(game, setup.rulesVersion))
    throw refusal(`it has ${id} rules version ${rulesVersion}, and the tournament ${setup.rulesVersion}`);
  // The built-in bots and the referee may change while the rules do not.
  if (karst !== VERSION) throw refusal(`it is Karst ${VERSION}, and the coordinator ${karst}`);
  const notice = parseJsonFile(file, noticeSchema);
  if (notice.gameHash !== source?.hash)
    throw refusal(`the files of ${source?.path ?? id} differ from the coordinator's; copy them again`);
  if (notice.sandbox && !isSandboxed)
    throw refusal('it runs without the sandbox, and the tournament with it');
  return notice;
}
