import { formatNumber, plural } from '../../../../../src/rules/words.ts';
import { type Clause, headlineOf, trackerClause } from '../../../../fight/views/events.ts';
import { names } from '../../../../fight/views/words.ts';
import { COLORS } from '../../../../shared/colors.ts';
import type { Headline } from '../../../../shared/fight.ts';
import { strikeResult, strikesIn, type Told } from './strikes.ts';

export function headline(events: readonly Told[]): Headline | undefined {
  const struck = targetsOf(events);
  return headlineOf(events, (event) => clauseOf(event, struck), resultOf(events), colorOf(events));
}

function clauseOf(event: Told, struck: string): Clause | undefined {
  switch (event.type) {
    case 'melee':
      return [[event.by], 'attacks', `${struck}${event.weapon ? ` with ${event.weapon.name}` : ''}`];
    case 'grab':
      return [[event.by], 'grabs', `at ${struck}`];
    case 'hold':
      return [[event.by], 'grapples', `with ${event.target.name}`];
    case 'fired': {
      const blast = event.technique
        ? `${event.technique} (${formatNumber(event.points)})`
        : `a blast of ${formatNumber(event.points)}`;
      const targets = struck || names(event.targets);
      return [[event.by], 'fires', `${blast}${event.casts > 1 ? ` ${event.casts} times` : ''} at ${targets}`];
    }
    case 'powered-up':
      return [[event.fighter], 'powers', event.fighter.npc ? 'up' : `up by ${formatNumber(event.points)}`];
    case 'deflecting':
      return [
        [event.fighter],
        'raises',
        `a deflection${event.fighter.npc ? '' : ` of ${formatNumber(event.points)}`}`,
      ];
    case 'flying': {
      const speed = event.mach < 1 ? 'below Mach 1' : `at Mach ${formatNumber(event.mach)}`;
      return [[event.fighter], 'flies', `${speed} for ${plural(event.minutes, 'minute')}`];
    }
    case 'transformed':
      return [[event.fighter], 'transforms', `into ${event.form.name}!`];
    case 'reverted':
      return [[event.fighter], 'drops', `out of ${event.form.name}`];
    case 'fleeing':
      return [[event.fighter], 'flees'];
    case 'escaped':
      return [[event.fighter], 'escapes'];
    case 'dodge':
    case 'block':
    case 'improvise':
      return [[event.fighter], `${event.type}s`];
    case 'pass':
      return [[event.fighter], 'passes'];
    case 'senzu':
      return [[event.fighter], 'eats', 'a Senzu bean'];
    case 'hurt':
      return [
        [event.target],
        'suffers',
        { gm: 'damage', collision: 'a collision', hazard: 'a hazard', burn: 'an After Effect' }[event.cause],
      ];
    default:
      return trackerClause(event);
  }
}

function targetsOf(events: readonly Told[]): string {
  const struck = strikesIn(events).map(({ target }) => target);
  const bound = events.flatMap((event) => (event.type === 'bonds-hit' ? event.target : []));
  return struck.length > 0 || bound.length === 0 ? names(struck) : `${names(bound)}’s bonds`;
}

function resultOf(events: readonly Told[]): string | undefined {
  const holds = events.flatMap((event) => {
    if (event.type === 'hold') return event.kept;
    return event.type === 'grab' ? event.strike.result === 'hit' : [];
  });
  if (holds.length > 0) return holds.includes(true) ? 'Held' : 'No hold';
  const blows = strikesIn(events);
  if (blows.length > 0) return strikeResult(blows);
  if (events.some((event) => event.type === 'hurt' && event.harm.hitsLeft === 0)) return 'Knockout';
  return events.some((event) => event.type === 'fired' && event.effects.delay > 0) ? 'Delayed' : undefined;
}

function colorOf(events: readonly Told[]): number | undefined {
  const has = (...types: Told['type'][]): boolean => events.some(({ type }) => types.includes(type));
  if (has('hurt') || strikesIn(events).some(({ result }) => result === 'hit')) return COLORS.partial;
  if (has('transformed')) return COLORS.triumph;
  if (has('powered-up', 'deflecting', 'flying')) return COLORS.neutral;
  return has('senzu') ? COLORS.success : undefined;
}
