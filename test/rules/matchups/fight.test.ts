import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../src/rules/dice/dice.ts';
import { legalMoves } from '../../../src/rules/matchups/moves.ts';
import { play } from '../../../src/rules/matchups/play.ts';
import { playerView, publicView, waitingFor } from '../../../src/rules/matchups/view.ts';
import { scripted } from '../../support/dice.ts';
import { matchedUp } from '../../support/duels.ts';

const commit = (duel, seat, buffs, dice = scripted()) => play(duel, seat, { type: 'commit', buffs }, dice);
const answer = (duel, seat, plays, dice = scripted()) =>
  play(duel, seat, { type: 'strategy', play: plays }, dice);

function facing(attacker, defender, hands, more = {}) {
  return matchedUp({
    lines: [
      [attacker, 'Gurd'],
      [defender, 'Butta'],
    ],
    hands,
    ...more,
  });
}

/** Both play their whole hand. Dice fall in the order: Evade picks, attacker, defender, tie-breaks. */
function fight([attacker, ...mine], [defender, ...theirs], faces, more = {}) {
  const dice = scripted(...faces);
  let played = commit(facing(attacker, defender, [mine, theirs], more), 0, mine, dice);
  if (theirs.length > 0) played = commit(played.duel, 1, theirs, dice);
  expect(dice.left).toEqual([]);
  const event = played.events.find(({ type }) => type === 'fight');
  return { ...played, ...event, totals: event.sides.map(({ total }) => total) };
}

describe('the Battle Total', () => {
  test('is level, Buffs and one die; the loser and all Buffs are discarded', () => {
    const { duel, totals, winner } = fight(
      ['Goku', 'Super Saiyan', 'Weapon'],
      ['Cell', 'Confidence'],
      [4, 2],
    );
    expect([totals, winner]).toEqual([[12, 11], 0]);
    expect(duel.lines).toEqual([['Goku', 'Gurd'], ['Butta']]);
    expect(duel.discard).toEqual(['Cell', 'Super Saiyan', 'Weapon', 'Confidence']);
  });

  test("counts a partner in the Fighter's own line only", () => {
    const lines = [['Gohan', 'Videl', 'Chi Chi'], ['Goku']];
    expect(fight(['Gohan'], ['Goku'], [1, 1], { lines }).totals).toEqual([7, 4]);
  });

  test('is tied until plain dice differ, whatever Speed and Stun were played', () => {
    const { winner, tieBreaks } = fight(['Goku', 'Super Speed'], ['Pan'], [1, 2, 2, 5, 5, 1, 2]);
    expect([winner, tieBreaks]).toEqual([
      1,
      [
        [5, 5],
        [1, 2],
      ],
    ]);
  });
});

describe('Stun and Speed', () => {
  test.each([
    ['Speed keeps the higher of two dice', ['Goku', 'Super Speed'], ['Hercule'], [2, 5, 1], [5, 1]],
    ['Stun makes the opponent keep the lower', ['Goku', 'Immobilize'], ['Hercule'], [3, 6, 2], [3, 2]],
    ["a Fighter's own Stun works in defence", ['Cell'], ['Chiaotzu'], [6, 2, 1], [2, 1]],
    ['Speed does not stack', ['Goku', 'Super Speed', 'Fast Strikes'], ['Hercule'], [2, 5, 1], [5, 1]],
    ['Stun does not stack', ['Dabura', 'Immobilize'], ['Hercule'], [3, 6, 2], [3, 2]],
    ['any Speed and any Stun cancel', ['Cell', 'Super Speed', 'Fast Strikes'], ['Chiaotzu'], [3, 1], [3, 1]],
  ])('%s', (_, attacker, defender, faces, rolls) => {
    expect(fight(attacker, defender, faces).sides.map(({ roll }) => roll)).toEqual(rolls);
  });
});

describe('Evade', () => {
  test('removes one opposing Buff at random, with its bonus', () => {
    const { sides, totals } = fight(['Goku', 'Dodge'], ['Pan', 'Weapon', 'Spirit Bomb'], [2, 1, 1]);
    expect([sides[1].evaded, totals]).toEqual([['Spirit Bomb'], [5, 6]]);
  });

  test('twice removes two different Buffs, and no more than were played', () => {
    expect(fight(['Goku', 'Dodge', 'Flying'], ['Pan', 'Weapon', 'Dende'], [1, 1, 1]).totals).toEqual([7, 5]);
    expect(fight(['Goku', 'Dodge', 'Flying'], ['Pan', 'Weapon'], [1, 1]).totals).toEqual([7, 5]);
  });

  test('is simultaneous, so a removed Evade still fires', () => {
    const { sides } = fight(['Goku', 'Dodge'], ['Pan', 'Flying'], [1, 1]);
    expect(sides.map(({ evaded }) => evaded)).toEqual([['Dodge'], ['Flying']]);
  });

  test.each(['Immobilize', 'Super Speed', 'Battle Armor'])('takes away the keyword of %s', (buff) => {
    const { sides, savedBy, duel } = fight(['Cell', 'Dodge'], ['Pan', buff], [1, 1]);
    expect([sides[0].luck, sides[1].luck, savedBy]).toEqual(['plain', 'plain', null]);
    expect(duel.discard).toEqual(['Pan', 'Dodge', buff]);
  });
});

describe('Save', () => {
  test('returns the loser to hand', () => {
    const { duel, savedBy } = fight(['Hercule', 'Senzu Beans'], ['Cell'], [1, 1]);
    expect([savedBy, duel.hands[0], duel.lines[0]]).toEqual(['Senzu Beans', ['Hercule'], ['Gurd']]);
    expect(duel.discard).toEqual(['Senzu Beans']);
  });

  test('does nothing for the winner', () => {
    const { duel, savedBy } = fight(['Cell', 'Senzu Beans'], ['Hercule'], [1, 1]);
    expect([savedBy, duel.hands[0], duel.lines[0]]).toEqual([null, [], ['Cell', 'Gurd']]);
  });
});

describe('Strategy', () => {
  const drawing = (top, more) =>
    commit(facing('Goku', 'Cell', [['Cunning'], []], { top, ...more }), 0, ['Cunning']).duel;

  test('draws a card, which may be played if it is a legal Buff', () => {
    const { events } = answer(drawing(['Spirit Bomb']), 0, true, scripted(1, 1));
    expect(events[1].sides[0]).toMatchObject({ buffs: ['Cunning', 'Spirit Bomb'], total: 10 });
  });

  test('leaves an unplayed draw in hand', () => {
    expect(answer(drawing(['Spirit Bomb']), 0, false, scripted(1, 1)).duel.hands[0]).toEqual(['Spirit Bomb']);
  });

  test.each(['Absorb Power', 'Wish'])('asks nothing when it draws %s, which cannot be played', (drawn) => {
    expect(fight(['Goku', 'Cunning'], ['Cell'], [1, 1], { top: [drawn] }).duel.hands[0]).toEqual([drawn]);
  });

  test('in an always-ask duel, asks whatever it draws', () => {
    const duel = commit(drawing(['Wish'], { options: { alwaysAsk: true } }), 1, []).duel;
    expect(legalMoves(playerView(duel, 0))).toEqual([{ type: 'strategy', play: false }]);
  });

  test('chains when the Buff played from it has Strategy', () => {
    const { duel } = answer(drawing(['Teamwork', 'Weapon']), 0, true);
    expect(playerView(duel, 0).drawn).toBe('Weapon');
  });

  test("draws once per source, Piccolo included, the attacker's first", () => {
    const top = ['Wish', 'Bulma', 'Oolong'];
    const { duel } = fight(['Goku', 'Cunning'], ['Piccolo', 'Teamwork'], [1, 1], { top });
    expect([duel.hands[0], duel.hands[1].slice(0, 2)]).toEqual([['Wish'], ['Bulma', 'Oolong']]);
  });

  test('comes before Evade, so a drawn Evade fires and a removed Strategy has drawn', () => {
    const start = facing('Piccolo', 'Cell', [[], ['Cunning']], { top: ['Dodge', 'Wish'] });
    const revealed = commit(commit(start, 0, []).duel, 1, ['Cunning']).duel;
    const { duel, events } = answer(revealed, 0, true, scripted(1, 1));
    expect(events.find(({ type }) => type === 'fight').sides[1].evaded).toEqual(['Cunning']);
    expect(duel.hands[1]).toContain('Wish');
  });
});

describe('committing', () => {
  const start = facing('Goku', 'Cell', [['Weapon', 'Absorb Power'], ['Confidence']]);

  test('a Buff that is restricted, not held or repeated is refused', () => {
    for (const buffs of [['Absorb Power'], ['Confidence'], ['Weapon', 'Weapon']]) {
      expect(() => commit(start, 0, buffs)).toThrow('cannot make that move');
    }
  });

  test('is final', () => {
    expect(() => commit(commit(start, 0, []).duel, 0, ['Weapon'])).toThrow('not your move');
  });

  test('the defender may commit first, and nobody can tell', () => {
    const { duel, events } = commit(start, 1, ['Confidence']);
    expect([events, playerView(duel, 0)]).toEqual([[], playerView(start, 0)]);
    expect(commit(duel, 0, [], seededDice('any')).events[0].type).toBe('fight');
  });

  test('nobody can tell how many Buffs the attacker committed', () => {
    expect(playerView(commit(start, 0, ['Weapon']).duel, 1)).toEqual(
      playerView(commit(start, 0, []).duel, 1),
    );
  });

  test('a defender with no legal Buff is passed, but only once the attacker has committed', () => {
    const helpless = facing('Goku', 'Cell', [['Weapon', 'Absorb Power'], ['Super Saiyan']]);
    expect(publicView(helpless)).toEqual(publicView(start));
    expect(commit(helpless, 0, [], scripted(1, 1)).events[0].type).toBe('fight');
  });

  test('an always-ask duel waits for a defender with no legal Buff', () => {
    const helpless = facing('Goku', 'Cell', [[], []], { options: { alwaysAsk: true } });
    expect(waitingFor(commit(helpless, 0, []).duel)).toBe(1);
  });
});
