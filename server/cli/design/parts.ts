/** What both of the designer's screens show. */
import { whyUnplayable } from '../../scrabble/design-check.ts';
import type { Design } from '../../scrabble/design.ts';
import type { Action } from '../../terminal/actions.ts';
import { fit, spaces } from '../../terminal/layout.ts';
import { error, heading, info, muted, type Line, type Span } from '../../terminal/text.ts';
import { lineWidth } from '../../terminal/width.ts';
import { SHOW_BOARD, SHOW_TILES } from './actions.ts';
import { titleOf } from './document.ts';
import type { DesignState } from './state.ts';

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
