// A step of the build: writes the files that the package offers as karst/schemas/GAME.json.
import { GAMES } from '../../games/index.ts';
import { writeFileAtomically } from '../files.ts';
import { packageFile } from '../package-files.ts';
import { messageSchema } from './message-schema.ts';

for (const game of GAMES) {
  const text = `${JSON.stringify(messageSchema(game), null, 2)}\n`;
  writeFileAtomically(packageFile('dist', 'schemas', `${game.id}.json`), text);
}
