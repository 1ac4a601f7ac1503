// A step of the build: writes the files that the package offers as karst/schemas/GAME.json.

import { messageSchema } from '../core/message-schema.ts';
import { BUILT_IN_GAMES } from '../games/index.ts';
import { writeFileAtomically } from '../system/files.ts';
import { packageFile } from '../system/paths.ts';

for (const game of BUILT_IN_GAMES.games) {
  const text = `${JSON.stringify(messageSchema(game), null, 2)}\n`;
  writeFileAtomically(packageFile('dist', 'schemas', `${game.id}.json`), text);
}
