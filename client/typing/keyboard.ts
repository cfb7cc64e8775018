import type { Terminal } from '@xterm/xterm';

/** Reload, the address bar, zoom and the like, which xterm would otherwise swallow. */
const BROWSER_CONTROL_KEYS = new Set('rvfp0-=+');

/** Leaves to the browser the keys that people expect it to have. `canTabOut` says that Tab has nothing to complete. */
export function shareKeysWithBrowser(terminal: Terminal, canTabOut: () => boolean): void {
  terminal.attachCustomKeyEventHandler((event) => {
    const key = event.key.toLowerCase();
    if (key === 'tab') return !event.shiftKey && !canTabOut();
    if (/^f\d+$/.test(key)) return false;
    if (!event.ctrlKey || event.altKey) return true;
    return key === 'c' ? !terminal.hasSelection() : !BROWSER_CONTROL_KEYS.has(key);
  });
}

/** Calls `onPress` when Alt or Option goes down and up with nothing between: not for Alt-Tab, nor Alt-click. */
export function watchLoneAlt(isWanted: () => boolean, onPress: () => void): void {
  let isAlone = false;
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Alt' && event.repeat) return;
    isAlone = event.key === 'Alt' && !event.ctrlKey && !event.shiftKey && !event.metaKey;
  };
  const onKeyUp = (event: KeyboardEvent): void => {
    if (event.key === 'Alt' && isAlone && isWanted()) {
      // On Windows this would move the focus to the browser's menu.
      event.preventDefault();
      onPress();
    }
    isAlone = false;
  };
  addEventListener('keydown', onKeyDown, { capture: true });
  addEventListener('keyup', onKeyUp, { capture: true });
  for (const interruption of ['blur', 'pointerdown', 'wheel']) {
    addEventListener(interruption, () => (isAlone = false), { capture: true, passive: true });
  }
}
