import { expect, test } from 'vitest';
import { pickByName, searchByName } from '../../src/rules/names.ts';

const cast = ['Cell', 'Cell Jr', 'Zoë D’Arc', 'Perfect Cell'].map((name) => ({ name }));
const pick = (typed) => pickByName(typed, cast, 'fighter').name;

test('an exact match beats a prefix', () => {
  expect([pick('CELL'), pick('cell j')]).toEqual(['Cell', 'Cell Jr']);
});

test('accents and the kind of apostrophe do not matter', () => {
  expect(pick("zoe  d'arc")).toBe('Zoë D’Arc');
});

test('a shared prefix or an unknown name is refused with the choices', () => {
  expect(() => pick('ce')).toThrow('could be Cell or Cell Jr');
  expect(() => pick('Buu')).toThrow(/no fighter called “Buu”. Choose Cell, /);
});

test('a search puts beginnings first', () => {
  expect(searchByName('c', cast).map(({ name }) => name)).toEqual([
    'Cell',
    'Cell Jr',
    'Zoë D’Arc',
    'Perfect Cell',
  ]);
});

test('a later word of a name will do, where no name begins that way', () => {
  expect([pick('jr'), pick('d’a')]).toEqual(['Cell Jr', 'Zoë D’Arc']);
  expect(() => pick('ell')).toThrow('no fighter');
});
