// What a bot module gets from `karst` where no Karst is installed beside it: in the sandbox, the workbench or a bare folder.
export { InputError } from '../core/errors.ts';
export { VERSION } from '../core/version.ts';
export { imagine, listGames, startGame } from './games.ts';
