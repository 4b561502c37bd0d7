import type { TableView } from '../../../engine/view/types';
import { onDemand } from '../ui/onDemand';
import { openSheet } from '../ui/Sheet';

const Reference = onDemand(async () => (await import('./Reference')).Reference);

export function openReference(game: TableView | null): void {
  openSheet('Reference', <Reference game={game} />, { wide: true });
}
