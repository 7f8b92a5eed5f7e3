import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { getFact, setFact } from '../../src/store/facts.ts';
import { openDatabase } from '../../src/store/open.ts';
import { scratchFolder } from '../support/table.ts';

function open() {
  const { db, close } = openDatabase(join(scratchFolder(), 'scouter.db'));
  onTestFinished(close);
  return db;
}

function failing(db, work) {
  const failed = () => {
    work();
    throw new Error('Failed');
  };
  expect(() => db.transaction(failed)).toThrow('Failed');
}

test('without writes, reading works and any write throws, also one that returns rows or has run before', () => {
  const db = open();
  setFact(db, 'heartbeat', 1);
  db.withoutWrites(() => {
    expect(db.withoutWrites(() => getFact(db, 'heartbeat'))).toBe(1);
    expect(() => setFact(db, 'heartbeat', 2)).toThrow('Nothing may be written');
    expect(() => db.all('DELETE FROM facts RETURNING name')).toThrow('Nothing may be written');
  });
  expect(() => db.withoutWrites(() => setFact(db, 'heartbeat', 2))).toThrow('Nothing may be written');
  expect(getFact(db, 'heartbeat')).toBe(1);
  setFact(db, 'heartbeat', 3);
  expect(getFact(db, 'heartbeat')).toBe(3);
});

test('what is recalled follows every write, and holds nothing of a transaction that failed', () => {
  const db = open();
  expect(getFact(db, 'heartbeat')).toBeUndefined();
  setFact(db, 'heartbeat', 1);
  expect([getFact(db, 'heartbeat'), getFact(db, 'dice counter')]).toEqual([1, undefined]);
  failing(db, () => {
    setFact(db, 'heartbeat', 2);
    expect(getFact(db, 'heartbeat')).toBe(2);
  });
  expect(getFact(db, 'heartbeat')).toBe(1);
  db.all('DELETE FROM facts RETURNING name');
  expect(getFact(db, 'heartbeat')).toBeUndefined();
});

test('last work runs once, inside the outermost transaction, and not after one that failed', () => {
  const db = open();
  const ran = [];
  const ask = (name) => db.lastly(() => ran.push([name, db.sqlite.inTransaction]));
  db.transaction(() => {
    db.transaction(() => ask('first'));
    db.transaction(() => ask('second'));
    expect(ran).toEqual([]);
  });
  failing(db, () => ask('third'));
  db.transaction(() => undefined);
  expect(ran).toEqual([['second', true]]);
});
