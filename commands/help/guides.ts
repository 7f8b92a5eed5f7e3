import type { HelpTopic } from '../../src/app/feature.ts';
import { guide } from '../shared/help.ts';

export const GETTING_STARTED: HelpTopic = guide({
  name: 'start',
  title: 'Getting started',
  summary: 'What Scouter does, and what to type first',
  sections: {
    'Roll, with no set-up':
      '`/roll 3d6+5 vs 14`, `/roll zt 30 vs heroic` or `/roll op 5 vs 3`. `/odds` takes the same text and gives the exact chance.',
    'Play cards':
      '`/matchups challenge` starts a duel, and `/matchups solo` teaches you the game against the computer.',
    'Run a campaign':
      'The GM types `/campaign start`, each player `/character create`, and from then on `/roll fighting` knows the rest.',
    'Lost your place?': '`/turns` lists everything that is waiting for you, with fresh buttons.',
  },
});

export const GUIDES: HelpTopic[] = [
  guide({
    name: 'campaigns',
    title: 'Campaigns and characters',
    summary: 'Campaigns, sheets, NPCs, import and undo',
    sections: {
      Campaigns:
        'A campaign covers its channel, that channel’s threads, and whatever `/campaign link` adds. Where you type decides which character you are. `/campaign gm` adds co-GMs, and `/campaign house-rules` switches rulings.',
      Sheets:
        'Make one with `/character create`, or give `/character import` a text, CSV or exported file. Edit it with `/character set` until the GM approves it. With several, choose by `/character use` or the `as` option.',
      'For the GM':
        'Add `npc:True` for a character whose numbers only GMs see. `/gm set` corrects anything, and `/gm undo` reverses this channel’s latest action, up to 20 back. Both are public.',
    },
  }),
  guide({
    name: 'zt',
    title: 'Dragonball ZT',
    summary: '3d6 with a wild die',
    sections: {
      'An action':
        'Roll 3d6 and add a tenth of your Skill Total, rounded down. Meet the difficulty to succeed: `/roll fighting vs heroic`, or without a sheet `/roll zt 30 vs 22`.',
      'The wild die':
        'One of the three is wild. A 6 adds and rolls again. A first 1 brings a complication and halves the dice.',
      Criticals:
        'Three sixes always succeed and three ones always fail. In an opposed roll a tie goes to the defender.',
      Difficulties:
        'Challenged 10, Everyday 14, Competent 18, Heroic 22, and on in fours to Legendarily Cosmic 70. Autocomplete lists all 16.',
      Fights:
        '`/fight start` tracks initiative, Mental + 3d6 each round. The winner chooses to act first or last, and a turn is any roll from the sheet.',
    },
  }),
  guide({
    name: 'dbz',
    title: 'DBZ RPG',
    summary: 'Skills, ki and deflections',
    sections: {
      'A skill roll':
        'Skill + characteristic + 3d6. Body goes with Physical, Mind with Mental, and the rest with Combat: `/roll fighting vs Cell evasion`. A tie goes to the defender.',
      'The sheet':
        'The book has no creation rules, so agree a scale with your GM, such as Power Level 3,000 and 10 to 60 in the rest. Left empty, Hits is Physical × 10, Defense is Physical × 5, and Power Up is (Physical + Mental) × 10, at most Power Level.',
      Ki: 'Power Level is your pool. Raise ki with `/ki power-up` before you spend it, at most (Ki Control + Combat) × 10 in a phase.',
      Recovery:
        'Each hour of `/gm rest` gives back Physical in Hits and Power Up in ki. The topics on fights and training have the rest.',
    },
  }),
  guide({
    name: 'op',
    title: 'One Piece D6',
    summary: 'Success pools and Will',
    sections: {
      'A roll':
        'Roll as many dice as the stat. Each 3 or more is a success, counted against the Urgency: `/roll body vs 3`. Level is a Partial Hit, above is a Hit, below is a Fail, and 4 either way is critical.',
      Edges:
        'With advantage a 2 succeeds too. With disadvantage only 5 and 6 do. A huge edge also adds or takes a die. Name a trait, a quirk or your Specialty to use it: `/roll agility so small`, `/roll brains specialty`.',
      Pushing: 'Press Push to burn 1 Will and reroll a failed die. `/gm scene` and `/gm rest` refill Will.',
      Characters:
        '`/character create` walks you through race, 24 stat points, traits and quirks. Later, `/gm award` gives RP and `/character buy` spends it.',
    },
  }),
  guide({
    name: 'play-by-post',
    title: 'Playing by post',
    summary: 'Games that last weeks',
    sections: {
      'Your turn':
        'You are pinged once when it comes. `/turns` lists all that waits for you, and `/settings` has away status and DM reminders.',
      'Keeping it moving':
        '`/campaign pace` sets a turn deadline. `/fight orders` queues your next action and says what you do if time runs out. `/gm ask` gets a roll from everyone with one tap each.',
      'The story':
        '`/say` posts as your character, and rolls whatever you put in double brackets. `/gm scene` starts a chapter, and `/campaign recap` gives it all as a file.',
    },
  }),
];
