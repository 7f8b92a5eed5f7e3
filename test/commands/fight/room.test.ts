import { expect, it } from 'vitest';
import { newFight } from '../../../src/rules/games/fights.ts';
import { saveCharacter } from '../../../src/store/characters.ts';
import { createFight } from '../../../src/store/fights.ts';
import { openFightTable } from '../../support/fight-table.ts';

function fightElsewhere({ db, campaign }, channelId, state = newFight('dbz')) {
  createFight(db, { campaignId: campaign.id, channelId, parentId: null, audienceId: channelId, state }, '');
}

it('a campaign has at most 25 fights going', async () => {
  const table = await openFightTable();
  for (let thread = 1; thread <= 25; thread++) fightElsewhere(table, String(thread));
  expect((await table.gm.type('/fight start')).content).toContain('25 fights');
  table.db.run('UPDATE fights SET ended = 1 WHERE id = 1');
  expect((await table.gm.type('/fight start')).title).toBe('A fight breaks out');
});

it('a campaign’s fights hold 200 fighters in all', async () => {
  const table = await openFightTable();
  await table.fight('Saibaman count:66');
  for (const thread of ['1', '2']) fightElsewhere(table, thread, table.state());
  expect((await table.gm.type('/fight add character:Nappa count:3')).content).toContain('they have 198');
  await table.gm.type('/fight add character:Nappa count:2');
  expect(table.state().fighters).toHaveLength(68);
});

it('a fight takes no more sheets than one blast can save, but takes more copies', async () => {
  const Techniques = Array.from({ length: 100 }, (_, at) => `${'界'.repeat(70)}${at}x 5`).join('; ');
  const cast = Array.from({ length: 15 }, (_, at) => [null, `Sage ${at}x`, { Techniques }]);
  const table = await openFightTable({ cast });
  await table.fight(...cast.map(([, name]) => name));
  const { length } = table.state().fighters;
  expect(length).toBeLessThan(15);
  expect((await table.gm.type('/fight add character:Sage 14x')).content).toContain('the limit is 400 KB');
  await table.gm.type('/fight add character:Sage 0x count:20');
  expect(table.state().fighters).toHaveLength(length + 20);
});

it('outside a fight, a GM’s ruling changes at most 100 sheets at once', async () => {
  const cast = Array.from({ length: 101 }, (_, at) => ['ana', `Clone ${at}x`, { Hits: 50 }]);
  const table = await openFightTable({ cast });
  expect((await table.gm.type('/gm damage targets:all amount:9')).content).toContain('the limit is 100');
  expect(table.sheets['Clone 0x']().sheet.hitsLeft).toBe(50);
});

it('sheets cannot outgrow a fight that they are in, though their numbers can', async () => {
  const Techniques = Array.from({ length: 100 }, (_, at) => `${'界'.repeat(70)}${at}x 5`).join('; ');
  const sages = Array.from({ length: 15 }, (_, at) => [null, `Sage ${at}x`, { Techniques }]);
  const pupils = Array.from({ length: 3 }, (_, at) => [null, `Pupil ${at}x`, { Hits: 9 }]);
  const table = await openFightTable({ cast: [...pupils, ...sages] });
  await table.fight('Pupil 0x, Pupil 1x x2', ...sages.map(([, name]) => name));
  const set = (character, field, value) => table.gm.command('gm set', { character, field, value });
  const lesson = (from) =>
    `+${Techniques.split('; ')
      .slice(from, from + 50)
      .join('; ')}`;

  await set('Pupil 0x', 'Techniques', lesson(0));
  await set('Pupil 0x', 'Techniques', lesson(50));
  expect((await set('Pupil 1x', 'Techniques', lesson(0))).text).toContain('the limit is 400 KB');
  expect(table.sheets['Pupil 1x']().sheet.techniques).toEqual([]);
  await set('Pupil 2x', 'Techniques', lesson(0));
  expect(table.sheets['Pupil 2x']().sheet.techniques).toHaveLength(50);

  // As a fight may be that was stored before there was a limit.
  const [full, pupil] = [table.sheets['Sage 0x'](), table.sheets['Pupil 1x']()];
  table.db.run('UPDATE characters SET sheet = ? WHERE id = ?', JSON.stringify(full.sheet), pupil.id);
  await set('Pupil 0x', 'Hits', '9m');
  expect(table.sheets['Pupil 0x']().sheet.hits).toBe(9e6);

  // Digits that go make no room for text, since they could come back.
  const save = (changes) => {
    const character = table.sheets['Pupil 0x']();
    saveCharacter({ db: table.db, now: 0 }, { ...character, sheet: { ...character.sheet, ...changes } }, '');
  };
  save({ hits: 9e15, defense: 9e15 });
  expect(() => save({ hits: 9e6, defense: 1, weapons: [{ name: 'A', bonus: 1 }] })).toThrow('400 KB');
});
