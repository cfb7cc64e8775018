/** The designer's buttons, and what both of its screens show. */
import { whyUnplayable } from '../../scrabble/design-check.ts';
import type { Design } from '../../scrabble/design.ts';
import { choice, command, press, type Action } from '../../terminal/actions.ts';
import { fit, spaces } from '../../terminal/layout.ts';
import { error, heading, info, muted, type Line, type Span } from '../../terminal/text.ts';
import { lineWidth } from '../../terminal/width.ts';
import { ARROWS } from '../composer/gestures.ts';
import { titleOf } from './document.ts';
import type { DesignState } from './state.ts';

export const SHOW_BOARD = command('/board', 'Board', 'Paint the premium squares');
export const SHOW_TILES = command('/tiles', 'Tiles', "Set each letter's points and count");
export const MIRROR = command('/mirror', 'Mirror', 'Paint mirror images too', { args: '[off|2|4|8]', repeats: true });

/** Entered as a line, so that it works whatever has been typed meanwhile. */
export function stepping(line: string, label: string): Action {
  return { ...choice(line, label), repeats: true };
}

export const MOVES = Object.keys(ARROWS).map((key) => press(key, key, `Move ${key}`, 'hidden'));

export function button(label: string, action: Action): Span {
  return { text: `[${label}]`, style: { fg: 'yellow' }, action };
}

/** The design's name, and a tab for each screen. */
export function titleRow({ draft, tools }: DesignState, width: number): Line {
  const tab = (action: Action, open: boolean): Span =>
    open ? { text: ` ${action.label} `, style: { bold: true, inverse: true } } : button(action.label, action);
  const tabs = [tab(SHOW_BOARD, tools.screen === 'board'), ...spaces(1), tab(SHOW_TILES, tools.screen === 'tiles')];
  return [...fit(heading(titleOf(draft.design)), width - lineWidth(tabs) - 1), ...spaces(1), ...tabs];
}

/** What stands between this design and a game, if anything. */
export function standing(design: Design): Line {
  const fault = whyUnplayable(design);
  if (fault) return error(`Not playable. ${fault}`);
  return design.name === '' ? info('/save it to play on it.') : muted('Saved, for /play and /game.');
}
