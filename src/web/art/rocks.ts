import { rockOf } from './terrain.ts';

export const SANDSTONE = rockOf({
  floor: '#97724b',
  slab: '#b99162',
  pebble: '#d3b283',
  top: '#40313a',
  rim: '#8a6c5c',
  face: ['#241820', '#38262a', '#4c3532', '#5d4238'],
  roughness: 1,
});

export const IRONSTONE = rockOf({
  floor: '#785440',
  slab: '#a37a5c',
  pebble: '#b98f70',
  top: '#33232c',
  rim: '#86524a',
  face: ['#1d1219', '#2f1b20', '#422527', '#55302d'],
  roughness: 1,
});

export const MOSSY = rockOf({
  floor: '#a8875a',
  slab: '#c0a06e',
  pebble: '#8fa55c',
  top: '#38414f',
  rim: '#7f9a7c',
  face: ['#1f1c1e', '#302c29', '#423d34', '#524d3e'],
  roughness: 0.8,
});

export const MASONRY = rockOf({
  floor: '#7c7068',
  slab: '#9c8e80',
  pebble: '#b1a494',
  top: '#3b3544',
  rim: '#827890',
  face: ['#1d1924', '#3a3244', '#2a2432', '#4d4458'],
  roughness: 0.15,
});

/** Pale, to stand out from fog. */
export const LIMESTONE = rockOf({
  ...MOSSY.palette,
  top: '#79808f',
  rim: '#c4cfc6',
  face: ['#26242c', '#3a3944', '#4c4d5a', '#5e6170'],
});
