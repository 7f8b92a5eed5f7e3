import type { SentAction } from '../site/protocol.ts';
import { ask, change, state } from './connection.ts';
import { openModal } from './modal.ts';

/** Does something as the current seat, and shows the modal or the problem that comes of it. */
export async function act(action: SentAction): Promise<boolean> {
  const { error = '', modal } = await ask(action);
  change({ problem: error });
  if (modal && state.view) openModal(state.view, modal);
  return !error;
}
