import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { changed } from '../changes.ts';
import type { Records, Version } from './run.ts';

const HISTORY_FORMAT = 1;
const NAME = 'karst.workbench';
/** Of each game's runs, so many of the latest can still be watched. */
export const RUNS_WITH_RECORDS = 10;

interface Stores extends DBSchema {
  versions: { key: string; value: Version; indexes: { game: string } };
  /** By the id of the version. */
  records: { key: string; value: Records };
}

let database: Promise<IDBPDatabase<Stores>> | undefined;

async function opened(): Promise<IDBPDatabase<Stores>> {
  database ??= openDB<Stores>(NAME, HISTORY_FORMAT, {
    upgrade(stores) {
      stores.createObjectStore('versions', { keyPath: 'id' }).createIndex('game', 'game');
      stores.createObjectStore('records');
    },
    // A later version of Karst in another tab needs the database to itself.
    blocking: () => void database?.then((stores) => stores.close()),
  });
  return database;
}

/** One game's versions, in this browser's database. Where that is full or refused they last as long as the page. */
export class History {
  /** The oldest first. */
  versions: Version[] = [];
  readonly loaded: Promise<void>;
  private readonly unkept = new Set<string>();
  /** Those that this tab has made. They change as they are played, so no stored copy takes their place. */
  private readonly own = new Map<string, Version>();
  private readonly records = new Map<string, Records>();
  private readonly tabs: BroadcastChannel;

  constructor(private readonly game: string) {
    this.loaded = this.load();
    this.tabs = new BroadcastChannel(`${NAME}.${game}`);
    this.tabs.onmessage = ({ data: removed }: MessageEvent<string | undefined>) => {
      this.own.delete(removed ?? '');
      void this.load();
    };
  }

  /** False if some version would be lost with the page. */
  get isKept(): boolean {
    return this.unkept.size === 0;
  }

  /** Call it once `loaded`. */
  add(parts: Pick<Version, 'language' | 'code' | 'run'>, records?: Records): Version {
    const at = Date.now();
    const number = Math.max(0, ...this.versions.map((version) => version.number)) + 1;
    const version = {
      id: `${at}-${Math.random().toString(36).slice(2)}`,
      game: this.game,
      number,
      at,
      ...parts,
    };
    this.own.set(version.id, version);
    if (records) this.records.set(version.id, records);
    this.versions = [...this.versions, version];
    void this.save(version);
    changed();
    return version;
  }

  /** Stores it as it is now. Its records, which may be large, only if `withRecords`. */
  async save(version: Version, withRecords = false): Promise<void> {
    if (!this.own.has(version.id)) return;
    try {
      const stores = await opened();
      await stores.put('versions', version).catch(async () => {
        // Code and scores matter more than replays.
        await stores.clear('records');
        await stores.put('versions', version);
      });
      this.unkept.delete(version.id);
      // They can be played again, so to lose them is worth no warning.
      if (withRecords) await this.saveRecords(stores, version).catch(() => {});
      this.tabs.postMessage(undefined);
    } catch {
      this.unkept.add(version.id);
    }
    changed();
  }

  async remove({ id }: Version): Promise<void> {
    for (const kept of [this.own, this.records, this.unkept]) kept.delete(id);
    this.versions = this.versions.filter((version) => version.id !== id);
    changed();
    const stores = await opened().catch(() => undefined);
    await Promise.allSettled([stores?.delete('versions', id), stores?.delete('records', id)]);
    this.tabs.postMessage(id);
  }

  /** Empty where they are no longer kept. */
  async recordsOf({ id }: Version): Promise<Records> {
    const stored = (): Promise<Records | undefined> => opened().then((stores) => stores.get('records', id));
    return this.records.get(id) ?? (await stored().catch(() => undefined)) ?? [];
  }

  private async saveRecords(stores: IDBPDatabase<Stores>, { id }: Version): Promise<void> {
    const runs = this.versions.filter(({ run }) => run?.games.length);
    const old = runs.slice(0, -RUNS_WITH_RECORDS).map((version) => version.id);
    for (const key of old) this.records.delete(key);
    await Promise.all(old.map((key) => stores.delete('records', key)));
    await stores.put('records', this.records.get(id) ?? [], id);
  }

  private async load(): Promise<void> {
    const stored = await opened()
      .then((stores) => stores.getAllFromIndex('versions', 'game', this.game))
      .catch(() => this.versions);
    const all = new Map([...stored.map((version) => [version.id, version] as const), ...this.own]);
    this.versions = [...all.values()].sort((a, b) => a.number - b.number || a.at - b.at);
    changed();
  }
}
