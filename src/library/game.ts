export * from '../core/own-game/toolkit.ts';
