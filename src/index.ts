export { findGame } from './games/index.ts';
