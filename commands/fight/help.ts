import type { HelpTopic } from '../../src/app/feature.ts';
import { guide } from '../shared/help.ts';

export const FIGHT_HELP: HelpTopic[] = [
  guide({
    name: 'fights',
    title: 'Fights',
    summary: 'Running a battle in the DBZ RPG or Dragonball ZT',
    sections: {
      'Setting up': [
        'The GM uses `/fight start`, then `/fight add` for NPCs (`count:6` makes numbered copies). Players press **Join**, and the GM presses **Begin**.',
      ],
      'Your turn': [
        'Use the buttons, or a command with `narration`. Evasion is rolled for you.',
        '`/fight attack`: (Physical + Fighting) × 3, less Defense.',
        '`/fight dodge`: +5 to evasion. `/fight block`: a second chance against blows.',
        '`/fight grab`: −10 to hit. Grab again to keep the hold.',
        '`/fight flee`, `/fight improvise`, `/fight pass`, `/fight repeat`. For blasts, see `/help ki`.',
      ],
      'Dragonball ZT': [
        'Initiative is rolled each round, and the winner acts first or last. Any `/roll` from your sheet takes your turn.',
      ],
      'By post': [
        '`/fight orders` queues your next action, and sets what you do if a deadline passes. `/turns` finds what waits for you.',
      ],
      'For the GM': [
        'Copies act together, or singly with `as`. `/fight status` shows you the NPCs’ numbers.',
        '`/gm damage`, `hazard`, `senzu`, `skip`, `set` and `undo` change anything. `/fight end` pays combat XP.',
      ],
    },
  }),
  guide({
    name: 'ki',
    title: 'Ki',
    summary: 'Powering up, blasts, deflections and effects in the DBZ RPG',
    sections: {
      'Raise it, then spend it': [
        '`/ki power-up` raises up to your Power Up. A phase can spend (Ki Control + Combat) × 10, and a miss still costs.',
        '`/ki blast`: the points are the damage. `/ki deflect` stops blasts up to its size, until a blow lands.',
        '`haste` buys extra attacks, and `strength` extra Physical. `/ki fly` is paid 10 minutes at a time.',
      ],
      'Effects, and their price in ki': [
        '`homing 2`: 20 a phase. Doubles the dice, and tries again.',
        '`bending 1`: 5 a bend.',
        '`area 10`: 5 a Move. Catches every target named.',
        '`delay 1`: 2 a phase.',
        '`rapid 5`: five extra blasts at 10 each. All six share the points.',
        '`deadly 50`: 1 for each 10 deflection ignored.',
        '`after 100x5`: 2 a point a phase, from next phase.',
        '`immobilizing 10`: 10 a point of strength.',
      ],
    },
  }),
];
