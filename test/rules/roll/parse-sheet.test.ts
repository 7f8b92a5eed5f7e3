import { expect, test } from 'vitest';
import { parseRolls } from '../../../src/rules/roll/parse.ts';
import { castOf, performer } from '../../support/cast.ts';
import { read } from './read.ts';

const piccolo = performer('Piccolo', 'dbz', { fighting: 30, combat: 20, kiControl: 60 });
const android = performer('Android', 'dbz', { evasion: 1 });
const seventeen = performer('Android 17', 'dbz', { evasion: 770, combat: 7 }, true);
const fighters = castOf([piccolo, android, seventeen]);
const leo = performer('Leo', 'op', { race: 'Dwarf', agility: 4, brains: 2, will: 3, willBurnt: 2 });
const cook = performer('Cook', 'op', { brains: 3, specialty: 'Cook', specialtyStar: true });
const skills = ['Ki', 'Ki Sense', '3D Printing', 'Op Art', 'Hand-to-hand', 'd20'];
const scholar = performer('Zoë', 'zt', { skills: skills.map((name, at) => ({ name, total: at + 1 })) });

test.each([
  ['FIGHTING+2 vs android 17 evasion', fighters, 'dbz 50 (2) > dbz 777'],
  ['fight - 1 kick vs Android’s eva', fighters, 'dbz 50 (-1) > dbz 1 “kick”'],
  ['fighting against android evasion', fighters, 'dbz 50 > dbz 1'],
  ['ki control blast; fighting android', fighters, 'dbz 80 “blast”; dbz 50 “android”'],
  ['brains cook the books', castOf([cook]), 'op 3 “cook the books”'],
  ['2#ki control', fighters, 'dbz 80; dbz 80'],
  ['agility so small vs 3', castOf([leo]), 'op 4 advantage >= 3'],
  ['agility So small! dis sneak', castOf([leo]), 'op 4 “sneak”'],
  ['agility vs Cook brains so small', castOf([leo, cook]), 'op 4 advantage > op 3'],
  ['brains specialty', castOf([cook]), 'op 3 advantage star'],
  ['brains cook vs 3', castOf([cook]), 'op 3 advantage star >= 3'],
  ['brains vs Leo brains gullible', castOf([cook, leo]), 'op 3 advantage > op 2'],
  ['brains gullible vs Leo brains', castOf([cook, leo]), 'op 3 advantage > op 2'],
  [
    'control vs kohlrabi evasion',
    castOf([piccolo, performer('Captain Kohlrabi', 'dbz', { evasion: 9 })]),
    'dbz 80 > dbz 9',
  ],
  ['will', castOf([leo]), 'op 3'],
  ['will', castOf([leo], { 'will-rolls': 'remaining' }), 'op 1'],
  [
    'ki sense; ki blast; 3d printing; op art; hand to hand; d20',
    castOf([scholar]),
    'zt 2; zt 1 “blast”; zt 3; zt 4; zt 5; 1d20',
  ],
  ['ki vs zoe ki sense', castOf([scholar]), 'zt 1 > zt 2'],
])('%s', (typed, cast, expected) => {
  expect(read(typed, cast)).toBe(expected);
});

test.each([
  ['figting', fighters, 'Give Fighting, Evasion'],
  ['mi; m; mo', fighters, 'mi; 👉m'],
  ['fighting+combat', fighters, 'Only a number'],
  ['fighting vs andr evasion', fighters, 'Android or Android 17'],
  ['fighting vs Android 17', fighters, 'Which of Android 17’s rolls'],
  ['fighting vs Android 17 evasion+101', fighters, 'Only a GM'],
  ['brains so small', castOf([cook]), 'not on the sheet'],
  ['agility small vs 2', castOf([leo]), 'Did you mean So Small'],
  ['charisma tell a gullible guard', castOf([cook]), 'two readings'],
  ['ki blast', fighters, 'Did you mean Ki Control'],
  ['ki sence', castOf([scholar]), 'Did you mean Ki Sense'],
  ['fighting android 17 evasion', fighters, 'with vs before the name'],
  ['agility so smal', castOf([leo]), 'Did you mean So Small'],
  ['agility sneak so small', castOf([leo]), 'two readings'],
  ['agility specialty', castOf([leo]), 'no Specialty'],
  ['brains specialy', castOf([cook]), 'Did you mean specialty'],
  ['specialty', castOf([cook]), 'Name the stat first'],
])('%s is refused', (typed, cast, reason) => {
  expect(() => read(typed, cast)).toThrow(reason);
});

test('a feature that the comment calls to mind is pointed out, unless it was used or is an NPC’s', () => {
  const hint = (dice, actor = leo) => parseRolls({ dice }, castOf([actor]))[0].hint;
  expect(hint('agility sneak past')).toMatch(/^So Small may apply \(advantage\)/);
  expect([
    hint('agility so small sneak past'),
    hint('agility jump'),
    hint('agility sneak', { ...leo, npc: true }),
  ]).toEqual(Array(3).fill(undefined));
});
