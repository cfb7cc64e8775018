import { byId } from '../elements.ts';
import { showNotice, withdrawNotice } from '../notices.ts';
import type { LineState } from './switchboard.ts';

export type Status = LineState | { readonly kind: 'waiting'; readonly position: number | undefined };

const LABELS: Record<Status['kind'], string> = {
  connecting: 'Connecting',
  open: 'Connected',
  waiting: 'Waiting',
  reconnecting: 'Reconnecting',
  refused: 'Retrying',
  ended: 'Ended',
  device: 'Offline',
};

/** What the small mark says while the server lacks some of the visitor's work, and is not about to get it. */
function markOf(status: Status): string {
  if (status.kind !== 'device' || status.unsent !== 'work' || !status.isDelayed) return '';
  return status.isDurable ? 'Saved on this device' : 'Not saved yet: keep this page open';
}

function setText(id: string, text: string): void {
  const element = byId(id, HTMLElement);
  if (element.textContent !== text) element.textContent = text;
}

function explain(status: Status): string | undefined {
  switch (status.kind) {
    case 'waiting':
      return `The server is full. You are ${status.position ? `number ${status.position} ` : ''}in the queue, and will get in automatically.`;
    case 'reconnecting':
      return `${navigator.onLine ? 'Connection lost' : 'You are offline'}. ${status.canLeave ? 'This needs the server.' : 'Your scores are saved.'}`;
    case 'refused':
      return status.reason || 'The server is busy. Trying again shortly.';
    default:
      return undefined;
  }
}

/** Shows the state of the connection: always as a word by the title, and as a notice when something is wrong. */
export function showStatus(
  status: Status,
  waitingEntries: readonly string[],
  { retry, leave }: Record<'retry' | 'leave', () => void>,
): void {
  // A page that runs the program only because the server is busy is as connected as any.
  const kind = status.kind === 'device' && status.server !== 'away' ? 'open' : status.kind;
  document.documentElement.dataset.connection = kind;
  document.documentElement.dataset.runsOn = status.kind === 'device' ? 'device' : 'server';
  setText('status', markOf(status) || LABELS[kind]);
  setText('mark', markOf(status));

  const explanation = explain(status);
  if (explanation === undefined) return withdrawNotice('connection');
  const text = waitingEntries.length > 0 ? `${explanation} Waiting to send ${waitingEntries.join(', ')}.` : explanation;
  const canLeave = 'canLeave' in status && status.canLeave;
  const offer = canLeave ? { label: 'Use offline', run: leave } : { label: 'Retry now', run: retry };
  const action = status.kind === 'waiting' ? undefined : offer;
  showNotice('connection', { text, action, stay: 'standing' });
}

export function warnOfDoubtfulEntries(entries: readonly string[]): void {
  const text = `The connection dropped, and ${entries.join(', ')} may not have arrived. Check the screen before you enter ${entries.length === 1 ? 'it' : 'them'} again.`;
  showNotice('entries', { text, stay: 'dismissible' });
}
