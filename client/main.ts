import { Page } from './page.ts';
import { followViewport } from './device/viewport.ts';

// A laptop with a touch screen still has a keyboard, so only the main pointer counts.
const isTouch = matchMedia('(pointer: coarse)').matches;

followViewport(isTouch);
new Page(isTouch).start();
