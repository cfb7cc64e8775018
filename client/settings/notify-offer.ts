import { canNotify, needsHomeScreen } from '../device/notifications.ts';
import { showNotice, withdrawNotice } from '../notices.ts';
import { noteOffered, wasOffered } from './preferences.ts';

/** Offers notifications while a player waits for a friend: once in a visit, until it is answered. */
export class NotifyOffer {
  readonly #turnOn: () => void;
  #isMade = false;

  constructor(turnOn: () => void) {
    this.#turnOn = turnOn;
  }

  follow(isWaiting: boolean): void {
    if (!isWaiting) return withdrawNotice('offer');
    const isPossible = canNotify() && Notification.permission !== 'denied';
    if (this.#isMade || !(isPossible || needsHomeScreen()) || wasOffered('notifications')) return;
    this.#isMade = true;
    // The browser asks its own question only after a tap.
    const notice = isPossible
      ? { text: 'Be told when it is your turn?', action: { label: 'Notify me', run: this.#turnOn } }
      : { text: 'To be told when it is your turn, add this site to your Home Screen, from the Share button.' };
    showNotice('offer', { ...notice, stay: 'dismissible', onAnswer: () => noteOffered('notifications') });
  }
}
