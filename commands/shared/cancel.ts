import { anyone, control, stateless } from '../../src/app/control.ts';
import { update } from '../../src/app/outcome.ts';
import type { Button } from '../../src/discord/message.ts';

export const cancel = control({
  name: 'cancel',
  load: stateless,
  allow: anyone,
  run: () => update('Nothing was changed.'),
});

/** For private confirmations only, since anyone who sees it can press it. */
export const CANCEL_BUTTON: Button = { id: cancel.id({ id: '' }), label: 'Cancel' };
