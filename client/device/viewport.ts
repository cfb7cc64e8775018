/** Browser toolbars take less than this from the window, and every on-screen keyboard takes more. */
const KEYBOARD_MIN_PX = 130;
/** No phone is this short without its keyboard. It tells us of one that was already open when the phone was turned. */
const CRAMPED_PX = 240;

/**
 * Sizes the page to the part of the window that an on-screen keyboard leaves. iOS does not shrink the window for its
 * keyboard: it slides the page up behind it, and only `visualViewport` tells.
 */
export function followViewport(isTouch: boolean): void {
  const viewport = visualViewport;
  if (!viewport || !isTouch) return;
  const root = document.documentElement;
  let [widthPx, tallestPx] = [0, 0];

  const update = (): void => {
    // Someone who pinches to zoom wants the page to stay as it is.
    if (viewport.scale > 1.01) return;
    if (viewport.width !== widthPx) [widthPx, tallestPx] = [viewport.width, 0];
    tallestPx = Math.max(tallestPx, viewport.height, root.clientHeight);
    root.style.setProperty('--visible-height', `${viewport.height}px`);
    root.style.setProperty('--visible-top', `${viewport.offsetTop}px`);
    const hasShrunk = tallestPx - viewport.height > KEYBOARD_MIN_PX || viewport.height < CRAMPED_PX;
    root.classList.toggle('keyboard-open', hasShrunk && document.activeElement?.id === 'field');
  };
  viewport.addEventListener('resize', update);
  viewport.addEventListener('scroll', update);
  addEventListener('focusin', update);
  addEventListener('focusout', update);
  update();
}
