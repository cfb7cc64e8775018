import { STANDARD_DESIGN } from '../../../scrabble/design.ts';
import type { GameEvent } from '../../../scrabble/events.ts';
import { replay } from '../../../scrabble/game.ts';
import type { Setup } from '../../../scrabble/rules.ts';
import type { Services } from '../../../services/contract.ts';
import { installed } from '../../../words/installed.ts';
import { summaryOf } from '../../game/records.ts';
import type { Screen } from '../../play/testing/tables.ts';

export const PHONE = { cols: 43, rows: 30, display: { touch: true, figures: true } };

/** North lays TEN and misses RETAINS. South misses COMPUTER through its E, and has TUC challenged off. */
export const EVENTS: GameEvent[] = [
  { type: 'play', player: 0, rack: 'AEINRST', placement: { row: 7, col: 7, across: true, tiles: 'TEN' }, score: 6 },
  { type: 'play', player: 1, rack: 'CMOPRTU', placement: { row: 7, col: 7, across: false, tiles: '.UC' }, score: 6 },
  { type: 'withdrawn', player: 1, challenger: 0 },
  { type: 'end', reason: 'agreed' },
];

/** Stores a finished game as the scorekeeper does. */
export async function keepGame(
  services: Services,
  { id = 'kept', players = ['North', 'South'], imported = false, played = EVENTS } = {},
) {
  const rules = { rulebook: 'box', challenge: 'single', rackSize: 7, list: 'sowpods' } as const;
  const setup: Setup = { players, first: 0, rules, design: STANDARD_DESIGN };
  const config = { setup, board: true, hideVerdicts: false, clockMinutes: 0 };
  const header = { type: 'game', version: 1, config, headers: {}, events: imported ? played : [] };
  const events = imported ? [header] : [header, { type: 'change', from: 0, events: played }];
  const summary = summaryOf(replay(setup, played), imported);
  await services.call('saves.save', { append: { id, kind: 'game', after: 0, events, summary } });
}

export function prose(screen: Screen) {
  return screen.screen().replaceAll(/\s+/g, ' ');
}

/** The numbers of a real word and of a phony among the latest options. */
export function optionsOn(screen: Screen, list = 'sowpods') {
  const options = screen.runtime.shown.actions.filter(({ text }) => /^\d$/.test(text));
  const right = options.find(({ label }) => installed.has(list, label))!;
  return { right, wrong: options.find((option) => option !== right)! };
}

/** Taps the tiles that spell these letters. */
export async function tapTiles(screen: Screen, letters: string) {
  for (const letter of letters) {
    const { part } = screen.figures.tiles.tiles.find((tile) => tile.letter === letter && tile.look !== 'used');
    await screen.tapPart('tiles', part);
  }
}
