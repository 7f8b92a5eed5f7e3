import { expect, test } from 'vitest';
import { card, DECK, ofType } from '../../../src/rules/matchups/cards.ts';
import { levelInLine, obstacleTo, playableBuffs } from '../../../src/rules/matchups/corner.ts';

const PRINTED = [
  ['Buff', 1, undefined, 'Weapon, Confidence'],
  ['Buff', 1, 'Evade', 'Dodge, Deflection'],
  ['Buff', 1, 'Save', 'Battle Armor, Regeneration'],
  ['Buff', 1, 'Speed', 'Fast Strikes, Super Speed'],
  ['Buff', 1, 'Stun', 'Ki Energy Blast, Immobilize'],
  [
    'Buff',
    2,
    undefined,
    'Master Roshi, Babidi, Elder Kai, King Kai, Yellow Kami, Kami Sama, Dende, Korin, Power Boost, Super Strength, Transformation',
  ],
  ['Buff', 2, 'Evade', 'Flying, Distraction'],
  ['Buff', 2, 'Save', 'Senzu Beans'],
  ['Buff', 2, 'Speed', 'Combo Attack, Flurry of Blows'],
  ['Buff', 2, 'Strategy', 'Teamwork, Superior Tactics, Cunning'],
  ['Buff', 2, 'Stun', 'Powerful Technique'],
  ['Buff', 3, undefined, 'Kamehameha'],
  ['Buff', 4, undefined, 'Fusion Dance, Super Saiyan, Spirit Bomb, Ultimate Attack, Absorb Power'],
  ['Extra', 0, undefined, 'Supreme Kai, Bulma, Tournament, Oolong'],
  ['Fighter', 0, undefined, 'Hercule'],
  ['Fighter', 1, undefined, 'Videl, Chi Chi, Gurd, Yajirobe'],
  [
    'Fighter',
    2,
    undefined,
    'Goten, Trunks, Krillin, Saibamen, Yamcha, Reacoom, Butta, Jheese, Mercenary Tao',
  ],
  ['Fighter', 2, 'Stun', 'Tien Shinhan, Chiaotzu'],
  [
    'Fighter',
    3,
    undefined,
    'Goku, Vegeta, Yamu & Spopovich, Pui Pui, Android 19, Android 20, Mighty Mask, Red Ribbon Army, Future Trunks, Raditz, Nappa, Captain Ginyu',
  ],
  ['Fighter', 4, undefined, 'Gohan, Gotenks, Android 16, Saiyaman, Pan'],
  ['Fighter', 5, undefined, 'Android 17, Android 18'],
  ['Fighter', 5, 'Strategy', 'Piccolo'],
  ['Fighter', 6, undefined, 'Yakon, Goz and Moz'],
  ['Fighter', 6, 'Stun', 'Dabura'],
  ['Fighter', 7, undefined, 'Frieza'],
  ['Fighter', 8, undefined, 'Cell'],
  ['Fighter', 9, 'Stun', 'Majin Buu'],
  ['Manipulation', 0, undefined, 'Distress Call, Switcheroo'],
  ['Recovery', 0, undefined, 'King Yemma, Wish, Dragon Balls, Porunga, Shenron'],
  ['Transport', 0, undefined, 'Snake Way, Transport Capsule, Instant Transmission, Back Up'],
].flatMap(([type, level, keyword, names]) =>
  names.split(', ').map((name) => ({ name, type, level, keyword })),
);

const names = DECK.map(({ name }) => name);
const fighters = ofType(names, 'Fighter');
const tagged = (tag) => fighters.filter((name) => card(name).tags?.includes(tag)).sort();
const takers = (buff) =>
  fighters.filter((fighter) => !obstacleTo(buff, { fighter, line: [fighter, 'Gurd'] })).sort();

const HYBRIDS = ['Gohan', 'Goten', 'Trunks', 'Gotenks', 'Saiyaman', 'Pan'];
const SAIYANS = [...HYBRIDS, 'Goku', 'Vegeta', 'Mighty Mask', 'Future Trunks', 'Raditz', 'Nappa'].sort();
const HUMANS = [
  ...HYBRIDS,
  ...'Krillin, Hercule, Yamu & Spopovich, Videl, Chi Chi, Tien Shinhan, Chiaotzu, Yamcha, Yajirobe, Mercenary Tao'.split(
    ', ',
  ),
].sort();
const TRAINING = [
  'Master Roshi',
  'Babidi',
  'Elder Kai',
  'King Kai',
  'Yellow Kami',
  'Kami Sama',
  'Dende',
  'Korin',
];
const SAIYAN_ONLY = ['Super Saiyan', 'Kamehameha', 'Spirit Bomb'];
const VILLAIN_ONLY = ['Absorb Power', 'Transformation'];

test('the deck is the 93 printed cards, once each', () => {
  expect(names).toHaveLength(93);
  expect(names.toSorted()).toEqual(PRINTED.map(({ name }) => name).sort());
});

test.each(PRINTED)('$name is a $type of level $level', ({ name, type, level, keyword }) => {
  expect([card(name).type, card(name).level, card(name).keyword]).toEqual([type, level, keyword]);
});

test('the six hybrids are both Saiyan and Human, and Piccolo is the only Namekian', () => {
  expect([tagged('Saiyan'), tagged('Human'), tagged('Namekian')]).toEqual([SAIYANS, HUMANS, ['Piccolo']]);
});

test.each(TRAINING)('%s trains only Saiyans, Humans and Namekians', (buff) => {
  expect(takers(buff)).toEqual([...new Set([...SAIYANS, ...HUMANS, 'Piccolo'])].sort());
});

test.each(SAIYAN_ONLY)('%s is for Saiyans only', (buff) => {
  expect(takers(buff)).toEqual(SAIYANS);
});

test.each(VILLAIN_ONLY)('%s is for Villains only', (buff) => {
  expect(takers(buff)).toEqual(['Cell', 'Frieza', 'Majin Buu']);
});

test('every other Buff suits any Fighter but Red Ribbon Army, who takes none', () => {
  const restricted = [...TRAINING, ...SAIYAN_ONLY, ...VILLAIN_ONLY];
  for (const buff of ofType(names, 'Buff').filter((name) => !restricted.includes(name))) {
    expect(takers(buff)).toEqual(fighters.filter((name) => name !== 'Red Ribbon Army').sort());
  }
  expect(playableBuffs(names, { fighter: 'Red Ribbon Army', line: fighters })).toEqual([]);
});

test('Fusion Dance needs two Fighters in the line, the combatant included', () => {
  expect(obstacleTo('Fusion Dance', { fighter: 'Goku', line: ['Goku'] })).toBe('needsFighters');
  expect(obstacleTo('Fusion Dance', { fighter: 'Goku', line: ['Goku', 'Gurd'] })).toBeUndefined();
});

test.each([
  ['Videl', 'Gohan', 6],
  ['Chi Chi', 'Goku', 5],
  ['Videl', 'Goku', 3],
  ['Videl', 'Saiyaman', 4],
  ['Gohan', 'Videl', 1],
])('beside %s, %s is level %i', (partner, fighter, level) => {
  expect(levelInLine(fighter, [fighter, partner])).toBe(level);
});
