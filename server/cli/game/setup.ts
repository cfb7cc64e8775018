/** How a game comes to be: from names and settings, or from a file. */
import { describeGcgFault, readGcg } from '../../scrabble/gcg/read.ts';
import type { Config } from '../../scrabble/journal.ts';
import { error, info, type Line } from '../../terminal/text.ts';
import { decodeText } from '../../text/decode.ts';
import { findWordList } from '../../words/catalogue.ts';
import { refuseChoice } from '../menus.ts';
import { newId, type Context } from '../shell/environment.ts';
import { beginJournal } from './journal.ts';
import { parseNames } from './players.ts';
import { listOf } from './tally.ts';
import { settingsFor } from './settings.ts';
import { commit, moveTo, refuse, TURN, type GameState, type Keeping, type Preparing, type Result } from './state.ts';

/** Enough to show that there is a problem; stepping through shows each one. */
const MAX_MISMATCHES_NAMED = 2;

/** The config after a line typed at the form, and whether the line was names. */
async function fillIn(
  config: Config,
  begun: boolean,
  text: string,
  context: Context,
): Promise<{ config: Config; named: boolean } | Line> {
  const settings = settingsFor(begun);
  if (/^\d+$/.test(text)) {
    const setting = settings[Number(text) - 1];
    return setting
      ? { config: await setting.next(config, context), named: false }
      : refuseChoice(text, settings.length);
  }
  const players = text === '' ? config.setup.players : parseNames(text);
  return 'problem' in players
    ? error(players.problem)
    : { config: { ...config, setup: { ...config.setup, players } }, named: true };
}

export async function prepare(state: Preparing, text: string, context: Context): Promise<Result> {
  const filled = await fillIn(state.config, false, text, context);
  if (!('config' in filled)) return { state, say: [filled], keepLine: true };
  const { config, named } = filled;
  if (!named) {
    const noDesigns =
      text === `${settingsFor(false).length}` && config.setup.design.name === state.config.setup.design.name;
    return { state: { config }, say: noDesigns ? [info('Make boards of your own with /design.')] : [] };
  }
  const { journal, append } = beginJournal(newId(context), config, context.nowMs());
  return { state: { journal, stage: TURN }, append };
}

export async function changeSettings(state: Keeping, text: string, context: Context): Promise<Result> {
  if (text === '') return moveTo(state, TURN);
  const filled = await fillIn(state.journal.config, true, text, context);
  if (!('config' in filled)) return { state, say: [filled], keepLine: true };
  const { length } = state.journal.config.setup.players;
  if (filled.config.setup.players.length !== length)
    return refuse(state, `This game has ${length} players. Give a name for each.`);
  const result = commit(state, { type: 'config', config: filled.config }, context, () => []);
  return filled.named ? result : { ...result, state: { ...result.state, stage: state.stage } };
}

/** A record becomes a game of its own, so a file can never harm the one that is open. */
export function importGame(state: GameState, bytes: Uint8Array, context: Context): Result {
  const record = readGcg(decodeText(bytes));
  if ('cause' in record) return { state, say: [error(`Not imported. ${describeGcgFault(record)}`)] };
  const { setup, events, headers, mismatches, slips } = record;
  const config = { setup, board: true, hideVerdicts: false, clockMinutes: 0 };
  const { journal, append } = beginJournal(newId(context), config, context.nowMs(), events, headers);
  const faults = [
    ...mismatches.map(({ line, recorded, computed }) => `Line ${line}: recorded as ${recorded}, scores ${computed}.`),
    ...slips.map(({ line, recorded, computed }) => `Line ${line}: total ${recorded} adds up to ${computed}.`),
  ];
  const more = faults.length - MAX_MISMATCHES_NAMED;
  const say = [
    info('Imported. /replay steps through it.'),
    ...(findWordList(setup.rules.list) ? [] : [info(`${listOf(config).name} stands in for ${headers.lexicon}.`)]),
    ...faults.slice(0, MAX_MISMATCHES_NAMED).map(error),
    ...(more > 0 ? [error(`And ${more} more like that.`)] : []),
  ];
  return { state: { journal, stage: TURN }, append, say };
}
