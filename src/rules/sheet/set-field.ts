import { GAMES } from '../games.ts';
import { fold } from '../names.ts';
import { refuse } from '../refusal.ts';
import { listed, quoted } from '../words.ts';
import type { Field } from './field.ts';
import { fieldsOf, onProfile, type Profile } from './profile.ts';

/** `Ki Control`, `ki_control` and `kiControl` are one field. */
export function fieldKey(name: string): string {
  return fold(name).replace(/[\s_.-]+/g, '');
}

/** By its whole name or an alias. */
export function knownField(profile: Profile, typed: string): Field<Profile> | undefined {
  const key = fieldKey(typed);
  return fieldsOf(profile).find(({ name, aliases = [] }) =>
    [name, ...aliases].some((one) => fieldKey(one) === key),
  );
}

export function newField({ sheet }: Profile, name: string): Field<Profile> | undefined {
  const field = GAMES[sheet.system].newField?.(name);
  return field && onProfile(field);
}

/** Where a game takes new names, a prefix is a new name: `Fight` must not overwrite `Fighting`. */
export function pickField(profile: Profile, typed: string): Field<Profile> {
  const field = knownField(profile, typed) ?? newField(profile, typed);
  if (field) return field;
  const fields = fieldsOf(profile);
  const begun = fields.filter(({ name }) => fieldKey(name).startsWith(fieldKey(typed)));
  if (begun[0] && begun.length === 1) return begun[0];
  const choices = (begun.length > 0 ? begun : fields).map(({ name }) => name);
  return refuse(`The sheet has no field called ${quoted(typed)}. Choose ${listed(choices, 'or', 30)}.`);
}

export function withField(profile: Profile, name: string, typed: string): Profile {
  return pickField(profile, name).write(profile, typed);
}
