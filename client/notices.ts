import { byId, createButton, leaveFocusAlone } from './elements.ts';

export interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
  /** `brief` goes by itself, `dismissible` has a close button, and `standing` stays until it is withdrawn. */
  readonly stay: 'brief' | 'dismissible' | 'standing';
  /** The visitor has pressed either of its buttons. */
  readonly onAnswer?: () => void;
}

/** A topic shows one notice at a time. A passing remark has its own, so that it cannot replace a warning. */
type Topic = 'connection' | 'entries' | 'language' | 'offer' | 'remark' | 'transfer';

const BRIEF_MS = 4_000;
/** Enough to look back over a game with a screen reader. */
const MAX_ANNOUNCEMENTS = 200;

const area = byId('notices', HTMLElement);
const shown = new Map<Topic, HTMLElement>();

export function withdrawNotice(topic: Topic): void {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

/** Shows a message outside the terminal, where drawing cannot wipe it. */
export function showNotice(topic: Topic, { text, action, stay, onAnswer }: Notice): void {
  // Each retry would otherwise be read out again.
  if (stay === 'standing' && shown.get(topic)?.firstChild?.textContent === text) return;
  withdrawNotice(topic);
  const notice = document.createElement('div');
  notice.className = `notice ${topic}`;
  notice.appendChild(document.createElement('p')).textContent = text;

  if (action) {
    const run = (): void => {
      if (stay !== 'standing') notice.remove();
      action.run();
    };
    notice.append(createButton(action.label, run));
  }
  if (stay === 'dismissible') {
    const close = notice.appendChild(createButton('×', () => notice.remove()));
    close.className = 'close';
    close.setAttribute('aria-label', 'Dismiss');
  }
  for (const button of notice.querySelectorAll('button')) {
    leaveFocusAlone(button);
    if (onAnswer) button.addEventListener('click', onAnswer);
  }
  if (stay === 'brief') setTimeout(() => notice.remove(), BRIEF_MS);
  shown.set(topic, area.appendChild(notice));
}

/** Says something to a screen reader, and keeps it in a log that can be read back. */
export function announce(text: string): void {
  const log = byId('announcements', HTMLElement);
  log.appendChild(document.createElement('p')).textContent = text;
  if (log.childElementCount > MAX_ANNOUNCEMENTS) log.firstElementChild?.remove();
}

export function forgetAnnouncements(): void {
  byId('announcements', HTMLElement).replaceChildren();
}
