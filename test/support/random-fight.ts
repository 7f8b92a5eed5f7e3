import fc from 'fast-check';

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const EFFECTS = [
  'homing 2',
  'bending 1',
  'area 2',
  'delay 1',
  'rapid 4',
  'deadly 50',
  'after 70x2',
  'immobilizing 9',
];

/** Turns that a fighter might try, legal or not, against the named targets. `late` is a missed deadline. */
export function randomMoves(names, length, most = 400) {
  const targets = fc.constantFrom(...names, 'all');
  const points = fc.oneof(fc.integer({ min: 1, max: most }), fc.constant('max'));
  const [haste, strength] = [maybe(fc.nat(12)), maybe(fc.nat(9))];
  const effects = fc.subarray(EFFECTS, { maxLength: 4 }).map((some) => some.join(', ') || undefined);
  const move = (type, weight, options = {}) => ({
    weight,
    arbitrary: fc.record({ type: fc.constant(type), together: fc.boolean(), options: fc.record(options) }),
  });
  return fc.array(
    fc.oneof(
      move('attack', 6, { targets, haste, strength }),
      move('blast', 10, { targets, points, effects, haste: maybe(fc.nat(2)) }),
      move('grab', 5, { targets: maybe(targets), modifier: fc.constant(10) }),
      move('power-up', 5, { points }),
      move('deflect', 2, { points }),
      ...['dodge', 'block', 'pass', 'flee', 'late'].map((type) => move(type, 1)),
    ),
    { minLength: length, maxLength: length },
  );
}
