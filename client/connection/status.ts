import type { ConnectionState } from './connection.ts';
import { byId } from '../elements.ts';
import { showNotice, withdrawNotice } from '../notices.ts';

export type Status = ConnectionState | { readonly kind: 'waiting'; readonly position: number | undefined };

const LABELS: Record<Status['kind'], string> = {
  connecting: 'Connecting',
  open: 'Connected',
  waiting: 'Waiting',
  reconnecting: 'Reconnecting',
  refused: 'Retrying',
  ended: 'Ended',
};

function explain(status: Status): string | undefined {
  switch (status.kind) {
    case 'waiting':
      return `The server is full. You are ${status.position ? `number ${status.position} ` : ''}in the queue, and will get in automatically.`;
    case 'reconnecting':
      return `${navigator.onLine ? 'Connection lost' : 'You are offline'}. Your scores are saved.`;
    case 'refused':
      return status.reason || 'The server is busy. Trying again shortly.';
    default:
      return undefined;
  }
}

/** Shows the state of the connection: always as a word by the title, and as a notice when something is wrong. */
export function showStatus(status: Status, waitingEntries: readonly string[], retry: () => void): void {
  document.documentElement.dataset.connection = status.kind;
  const label = byId('status', HTMLElement);
  if (label.textContent !== LABELS[status.kind]) label.textContent = LABELS[status.kind];

  const explanation = explain(status);
  if (explanation === undefined) return withdrawNotice('connection');
  const text = waitingEntries.length > 0 ? `${explanation} Waiting to send ${waitingEntries.join(', ')}.` : explanation;
  const action = status.kind === 'waiting' ? undefined : { label: 'Retry now', run: retry };
  showNotice('connection', { text, action, stay: 'standing' });
}

export function warnOfDoubtfulEntries(entries: readonly string[]): void {
  const text = `The connection dropped, and ${entries.join(', ')} may not have arrived. Check the screen before you enter ${entries.length === 1 ? 'it' : 'them'} again.`;
  showNotice('entries', { text, stay: 'dismissible' });
}
