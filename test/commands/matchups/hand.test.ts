import { describe, expect, test } from 'vitest';
import { DECK, ofType } from '../../../src/rules/matchups/cards.ts';
import { boards, labels, openDuel, pings, playToTheEnd, rig, stateOf } from '../../support/duel-table.ts';
import { matchedUp, position } from '../../support/duels.ts';

const lines = [
  ['Goku', 'Krillin'],
  ['Yakon', 'Nappa'],
];
const holding = (hand, more) => openDuel({ position: position({ lines, hands: [hand, []], ...more }) });
const fighting = (hands, more) => openDuel({ position: matchedUp({ lines, hands, ...more }) });
const spare = (type) =>
  ofType(
    DECK.map(({ name }) => name),
    type,
  ).filter((name) => !lines.flat().includes(name));
const panelOf = (seat) => seat.command('matchups hand');
const stories = (seat) =>
  seat.sees().filter(({ title, private: hidden }) => !hidden && title.startsWith('Turn '));

test.each([{}, { quick: true }, { 'always-ask': true }])(
  'two people play a whole duel from their pings: %o',
  async (options) => {
    const table = await openDuel({ options });
    const { ana, ben, cy } = table;
    await playToTheEnd(table);
    const { turn, step } = stateOf(table);
    const [final, ...others] = boards(cy);
    expect(others).toEqual([]);
    expect(final.text).toContain(`🏆 **${[ana, ben][step.outcome.winner].name}** wins`);
    expect(final.pinged).toEqual([ana.id, ben.id]);
    expect(stories(cy)).toHaveLength(options.quick ? turn - 1 : turn);
    expect(pings(cy).filter(({ content }) => content.includes('it is your turn'))).toHaveLength(turn);
  },
);

test('both players are told when a fight decides the duel', async () => {
  const six = ['Yakon', 'Nappa', 'Cell', 'Frieza', 'Piccolo', 'Pan'];
  const table = await openDuel({
    position: matchedUp({ lines: [lines[0], six], hands: [['Weapon'], ['Flying']] }),
  });
  expect((await panelOf(table.ana)).text).toContain('or the duel is theirs');
  expect((await panelOf(table.ben)).text).toContain('and the duel is yours');
  expect((await panelOf((await fighting([['Weapon'], []])).ana)).text).not.toContain('the duel is');
});

describe('preparing', () => {
  test('a turn with no choice takes two taps: Play and Fight', async () => {
    const table = await holding(['Pan']);
    const panel = await table.ana.press(pings(table.ana).at(-1), 'Play');
    expect(panel).toMatchObject({ private: true, text: expect.stringContaining('recruits Pan (4)') });
    await table.ana.press(panel, 'Fight');
    expect(stateOf(table)).toMatchObject({ turn: 2, active: 1 });
  });

  test('Extra and Recovery are offered beside the recruits, and what they bring can be recruited', async () => {
    const { ana } = await holding(['Videl', 'Bulma', 'Wish'], { top: ['Pan', 'Weapon'], discard: ['Cell'] });
    let panel = await panelOf(ana);
    expect(labels(panel)).toEqual(['Bulma: draw 2', 'Recruit Videl (1)']);
    panel = await ana.choose(await ana.press(panel, 'Bulma'), 'Cell (8)');
    expect(labels(panel)).toEqual(['Recruit Cell (8)', 'Recruit Pan (4)', 'Recruit Videl (1)']);
  });

  test('Recovery reaches every Fighter of a discard pile too long for one select', async () => {
    const discard = spare('Fighter');
    const table = await holding(['Wish'], { discard });
    const panel = await panelOf(table.ana);
    expect(panel.selects.map(({ options }) => options.length)).toEqual([25, 13]);
    await table.ana.choose(panel, 'Hercule (0)');
    expect(stateOf(table).hands[0]).toEqual(['Hercule']);
  });

  test('the largest possible hands fit the panel', async () => {
    const table = await fighting([spare('Buff').slice(-15), []]);
    expect((await panelOf(table.ana)).buttons).toHaveLength(15 + 1);
    const fighters = spare('Fighter');
    rig(
      table,
      position({
        lines,
        hands: [[...fighters.slice(0, 14), 'Wish', 'Bulma'], []],
        discard: fighters.slice(14),
      }),
    );
    expect((await panelOf(table.ana)).buttons).toHaveLength(14 + 1);
    rig(table, position({ lines, hands: [fighters.slice(0, 21), []], step: { name: 'discard' } }));
    expect((await panelOf(table.ana)).buttons).toHaveLength(21);
  });

  test('Transport and Manipulation are asked in turn, can be taken back, and show nothing until both are answered', async () => {
    const table = await holding(['Pan', 'Videl', 'Back Up', 'Switcheroo']);
    const { ana } = table;
    const before = stateOf(table);
    let panel = await ana.press(await panelOf(ana), 'Recruit Videl');
    panel = await ana.press(await ana.press(panel, 'Back'), 'Recruit Pan');
    expect(labels(panel)).toEqual([
      'Send Pan (4)',
      'Send Goku (3)',
      'Send Krillin (2)',
      'Leave it to chance',
      'Back',
    ]);
    panel = await ana.press(panel, 'Send Pan');
    expect(stateOf(table)).toEqual(before);
    expect((await ana.press(panel, 'Call out Nappa')).text).toContain('Your Pan (4) vs Nappa (3)');
    expect(stateOf(table).hands[0]).toEqual(['Videl']);
  });
});

describe('fighting', () => {
  test('the panel shows the running total, the exact odds, and why a Buff does not fit', async () => {
    const { ana } = await fighting([['Kamehameha', 'Weapon', 'Absorb Power'], []]);
    let panel = await panelOf(ana);
    expect(panel.text).toContain('~~Absorb Power +4~~ · only for a Villain');
    expect(panel.text).toContain('**12.50% to win**');
    expect(labels(panel)).toEqual(['Kamehameha +3', 'Weapon +1', 'Fight with no Buffs']);
    panel = await ana.press(await ana.press(panel, 'Kamehameha'), 'Weapon');
    expect(panel.text).toContain('**7** (3 + 3 + 1)');
    expect((await ana.press(panel, 'Weapon')).text).toContain('**50.00% to win**');
  });

  test('Buffs tapped faster than the panel redraws all count, and a double tap counts once', async () => {
    const { ana } = await fighting([['Kamehameha', 'Weapon'], []]);
    const panel = await panelOf(ana);
    await ana.press(panel, 'Weapon');
    await ana.press(panel, 'Weapon');
    expect(labels(await ana.press(panel, 'Kamehameha')).at(-1)).toBe('Fight with 2 Buffs');
  });

  test('the defender is pinged once, after the attacker commits, and the fight is then told in public', async () => {
    const { ana, ben, cy } = await fighting([['Super Speed'], ['Dodge', 'Ultimate Attack']]);
    const panel = await ana.press(await panelOf(ana), 'Super Speed');
    const before = pings(cy).length;
    await ana.press(panel, 'Fight with 1 Buff');
    const [ping, ...others] = pings(cy).slice(before);
    expect([ping.pinged, others]).toEqual([[ben.id], []]);
    expect(ping.content).toContain('attacks your Yakon (6) with Goku (3)');

    const defence = await ben.press(await ben.press(await ben.press(ping, 'Play'), 'Dodge'), 'Ultimate');
    await ben.press(defence, 'Defend with 2 Buffs');
    const [{ title, text }] = stories(cy);
    expect(title).toMatch(/^Turn 1 · Yakon beats Goku \(1\d to \d\)$/);
    expect(text).toContain('~~+1 Super Speed (Speed)~~ evaded');
    expect(text).toMatch(/\+1 Dodge \(Evade\)\n\+4 Ultimate Attack\n\+[1-6] 🎲/);
  });

  test('a Strategy draw is offered with the odds either way', async () => {
    const { ana, cy } = await fighting([['Cunning'], []], { top: ['Weapon'] });
    const panel = await ana.press(await ana.press(await panelOf(ana), 'Cunning'), 'Fight with');
    expect(panel.text).toContain('**50.00% to win** if you play it, 34.72% if you keep it');
    await ana.press(panel, 'Play Weapon');
    expect(stories(cy)[0].text).toContain('draws for Strategy and plays Weapon +1');
  });

  test('an attacker over the hand limit discards on the same panel, without a ping', async () => {
    const table = await fighting([['Pan', 'Videl', 'Wish', 'Bulma', 'Gurd'], []]);
    const { ana, ben } = table;
    const before = pings(ana).length;
    await ana.press(await ana.press(await panelOf(ana), 'Fight'), 'Discard Gurd');
    expect(
      pings(ana)
        .slice(before)
        .map(({ pinged }) => pinged),
    ).toEqual([[ben.id]]);
    expect((await ben.press(boards(ben)[0], 'Discard pile')).text).toContain('Gurd (1)');
  });
});

describe('discards marked while the defender thinks', () => {
  const spares = ['Pan', 'Videl', 'Wish', 'Bulma', 'Gurd'];
  const defend = async (ben) => ben.press(await ben.press(await panelOf(ben), 'Ultimate'), 'Defend with');

  test("are made after the fight, so the next ping is the opponent's turn", async () => {
    const table = await fighting([spares, ['Ultimate Attack']]);
    const { ana, ben } = table;
    const waiting = await ana.press(await panelOf(ana), 'Fight');
    const changedMind = await ana.press(await ana.press(waiting, 'Discard Pan'), 'Discard Gurd');
    expect(labels(changedMind).filter((label) => label.startsWith('✓'))).toEqual(['✓ Discard Gurd (1)']);
    const before = pings(ana).length;
    await defend(ben);
    expect(stateOf(table).hands[0]).toEqual(['Pan', 'Videl', 'Wish', 'Bulma']);
    expect(
      pings(ana)
        .slice(before)
        .map(({ pinged }) => pinged),
    ).toEqual([[ben.id]]);
  });

  test('outlast a Strategy draw, and leave the attacker to discard whatever more the fight brings', async () => {
    const table = await fighting([[...spares, 'Cunning'], ['Ultimate Attack']], { top: ['Weapon'] });
    const { ana, ben } = table;
    await ana.press(
      await ana.press(await ana.press(await panelOf(ana), 'Cunning'), 'Fight with'),
      'Discard Gurd',
    );
    await defend(ben);
    expect((await ana.press(await panelOf(ana), 'Keep it')).text).toContain('Discard 1 card');
    expect(stateOf(table).hands[0]).toEqual(['Pan', 'Videl', 'Wish', 'Bulma', 'Weapon']);
  });

  test('do nothing if marked too late', async () => {
    const table = await fighting([spares, ['Ultimate Attack']]);
    const waiting = await table.ana.press(await panelOf(table.ana), 'Fight');
    await defend(table.ben);
    expect((await table.ana.press(waiting, 'Discard Gurd')).text).toContain('Discard 1 card');
    expect(stateOf(table).hands[0]).toEqual(spares);
  });
});

describe('nothing sticks', () => {
  test('a duel restarted after every tap ends as one that never was', async () => {
    const [steady, restarted] = [
      await openDuel({ options: { quick: true } }),
      await openDuel({ options: { quick: true } }),
    ];
    await playToTheEnd(steady);
    await playToTheEnd(restarted, () => restarted.restart());
    expect(stateOf(restarted)).toEqual(stateOf(steady));
    expect(pings(restarted.cy).map(({ content }) => content)).toEqual(
      pings(steady.cy).map(({ content }) => content),
    );
  }, 120_000);

  test('an old panel, or a second press of one button, does nothing and is refreshed', async () => {
    const table = await holding(['Pan', 'Videl']);
    const { ana } = table;
    const [old] = [await panelOf(ana), await panelOf(ana)];
    const refreshed = await ana.press(old, 'Recruit Pan');
    expect(refreshed.followUps[0].text).toContain('out of date');
    expect(stateOf(table).lines[0]).toEqual(lines[0]);

    await ana.press(refreshed, 'Recruit Pan');
    const after = stateOf(table);
    expect(labels(await ana.press(refreshed, 'Recruit Pan'))).toEqual(['Fight']);
    expect(stateOf(table)).toEqual(after);
  });

  test('a panel left open when the duel ends shows the result', async () => {
    const { ana, ben } = await holding(['Pan', 'Videl']);
    const panel = await panelOf(ana);
    await ben.command('matchups concede');
    expect((await ana.press(panel, 'Recruit Pan')).text).toContain('You win');
  });

  test('an outsider is refused privately', async () => {
    const { cy } = await openDuel();
    expect(await cy.press(boards(cy)[0], 'Play')).toMatchObject({ private: true, embeds: [] });
    expect((await panelOf(cy)).text).toContain('You are not in a duel');
  });

  test('a deleted board is posted again at the next move, or on request', async () => {
    const { ana, cy, discord } = await holding(['Pan']);
    discord.deleteMessage(boards(cy)[0]);
    await panelOf(ana);
    discord.deleteMessage(boards(cy)[0]);
    await cy.command('matchups board');
    expect(boards(cy)).toHaveLength(1);
  });

  test('the board has a picture with alt text, and is playable as text where files cannot be attached', async () => {
    const { cy, discord } = await holding(['Pan']);
    await cy.command('matchups board');
    expect(boards(cy)[0].files[0].description).toContain('Ana has Goku (3) and Krillin (2)');
    await discord.denyBot(discord.general, ['AttachFiles']);
    await cy.command('matchups board');
    expect(boards(cy)).toMatchObject([{ files: [], text: expect.stringContaining('Goku (3), Krillin (2)') }]);
  });
});
