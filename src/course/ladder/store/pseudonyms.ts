import { randomInt } from 'node:crypto';

const STONES =
  `Agate Amber Azure Basalt Beryl Bronze Calcite Chalk Cinder Cobalt Copper Coral Crystal Dusky Ember
  Emerald Flint Frosty Garnet Gilded Granite Gypsum Indigo Iron Jade Jasper Lapis Lunar Marble Mica Misty Mossy
  Ochre Onyx Opal Pearl Pewter Pumice Quartz Ruby Saffron Scarlet Silver Slate Topaz Velvet Violet Zircon`.split(
    /\s+/,
  );

const CREATURES =
  `Axolotl Badger Bat Beaver Beetle Cricket Crow Dipper Dormouse Falcon Ferret Firefly Fox Gecko
  Glowworm Hare Hedgehog Heron Ibex Kestrel Lizard Lynx Marmot Marten Mole Moth Newt Ocelot Olm Otter Owl Pangolin
  Petrel Pika Puffin Raven Salamander Stoat Swallow Swift Tetra Tortoise Trout Vole Wolf Wombat Wren Yak`.split(
    /\s+/,
  );

const PLAIN_TRIES = 20;

/** Drawn at random, so that it tells nothing of a name, an id or a place in the roster. */
export function drawPseudonym(isTaken: (pseudonym: string) => boolean): string {
  const pick = (words: readonly string[]): string => words[randomInt(words.length)]!;
  for (let tries = 0; ; tries++) {
    const number = tries < PLAIN_TRIES ? '' : ` ${randomInt(2, tries)}`;
    const pseudonym = `${pick(STONES)} ${pick(CREATURES)}${number}`;
    if (!isTaken(pseudonym)) return pseudonym;
  }
}
