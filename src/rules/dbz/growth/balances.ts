import { checked } from '../../amount.ts';
import type { DbzSheet } from '../sheet.ts';
import { BALANCES, type Balance } from './state.ts';

export function credit(sheet: DbzSheet, balance: Balance, amount: number): DbzSheet {
  const total = checked(sheet.growth[balance] + amount, BALANCES[balance]);
  return { ...sheet, growth: { ...sheet.growth, [balance]: total } };
}
