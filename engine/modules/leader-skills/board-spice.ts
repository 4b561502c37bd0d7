import { type Cell, cellsOf, type TerritoryId } from '../../data/board';
import { addBoardSpice, earn, type Income, spiceAt } from '../../core/spice';
import type { Game, Look } from '../../kernel';

export function spiceCells(look: Look, territory: TerritoryId): Cell[] {
  return cellsOf(territory).filter((cell) => spiceAt(look, cell) > 0);
}

/** Takes `amount` from anywhere in a territory, or all that there is. */
export function takeSpice(g: Game, territory: TerritoryId, income: Income): void {
  let left = income.amount;
  for (const cell of spiceCells(g, territory)) {
    const taken = Math.min(left, spiceAt(g, cell));
    addBoardSpice(g, cell, -taken);
    left -= taken;
  }
  g.next(earn({ ...income, amount: income.amount - left }));
}
