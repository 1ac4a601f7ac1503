import { fileError, InputError, quote } from '../../core/errors.ts';
import { formatBytes, LIMITS } from '../../core/limits.ts';
import { decodeFile } from '../../core/text.ts';
import { printReplay, type Replay } from '../../referee/replay.ts';
import { Timeline } from '../../referee/timeline.ts';
import { CATALOG } from '../shell/catalog.ts';
import { download } from '../shell/download.ts';

export function fileNameOf({ game, seed }: Replay): string {
  return `${game}-${seed}.json`;
}

export function downloadReplay(replay: Replay): void {
  download(fileNameOf(replay), printReplay(replay));
}

export async function readReplay(name: string, file: Blob): Promise<Replay> {
  checkSize(name, file.size);
  const bytes = await file.arrayBuffer().catch(() => {
    throw fileError(name, 'not a file that can be read');
  });
  return Timeline.read(decodeFile(name, new Uint8Array(bytes)), CATALOG).replay;
}

export async function fetchReplay(address: string): Promise<Replay> {
  const url = URL.canParse(address, location.href) ? new URL(address, location.href) : undefined;
  if (url?.origin !== location.origin) {
    throw new InputError(`${quote(address)} is not on this site; download the file and open it here`);
  }
  const response = await fetch(url).catch(() => {
    throw fileError(address, 'the site does not answer');
  });
  if (!response.ok) throw fileError(address, `the site has no such replay (HTTP ${response.status})`);
  checkSize(address, Number(response.headers.get('Content-Length')));
  return readReplay(address, await response.blob());
}

function checkSize(name: string, bytes: number): void {
  if (bytes > LIMITS.replayBytes) {
    throw fileError(name, `too large: the limit for a replay is ${formatBytes(LIMITS.replayBytes)}`);
  }
}
