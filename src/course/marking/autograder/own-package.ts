import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { listBotFiles } from '../../../programs/bot-files.ts';
import { type LoadedFile, loadFile } from '../../../programs/bundle.ts';
import { packageFile } from '../../../system/paths.ts';

/** An autograder has no use for it, and its Python alone is 13 MB. */
const BROWSER_APP = 'dist/web/';

interface Manifest {
  readonly version: string;
  readonly files: readonly string[];
  readonly dependencies: Readonly<Record<string, string>>;
}

const readManifest = (path: string): Manifest => JSON.parse(readFileSync(path, 'utf8'));

/** This very Karst, be it a checkout or installed, asking for the versions of its dependencies that it has here. */
export function ownPackage(): LoadedFile[] {
  const path = packageFile('package.json');
  const manifest = readManifest(path);
  const unpacked = [
    BROWSER_APP,
    ...manifest.files.flatMap((entry) => (entry.startsWith('!') ? `${entry.slice(1)}/` : [])),
  ];
  const files = manifest.files
    .filter((folder) => !folder.startsWith('!') && existsSync(packageFile(folder)))
    .flatMap((folder) =>
      listBotFiles(packageFile(folder)).map((file) => ({ ...file, name: `${folder}/${file.name}` })),
    )
    .filter(({ name }) => !unpacked.some((prefix) => `${name}/`.startsWith(prefix)));
  const pinned = Object.entries(manifest.dependencies).map(([name, range]) => {
    const places = createRequire(path).resolve.paths(name) ?? [];
    const found = places
      .map((folder) => join(folder, name, 'package.json'))
      .find((place) => existsSync(place));
    return [name, found ? readManifest(found).version : range];
  });
  const built = {
    ...manifest,
    scripts: undefined,
    devDependencies: undefined,
    dependencies: Object.fromEntries(pinned),
  };
  return [
    ...files.map(loadFile),
    { name: 'package.json', kind: 'file', content: Buffer.from(`${JSON.stringify(built, null, 2)}\n`) },
  ];
}
