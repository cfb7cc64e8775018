/** A hint, and the best few plays. Either only lays a move out: making it is still the player's affair. */
import type { Move } from '../../../scrabble/moves.ts';
import { laidTiles, placementName } from '../../../scrabble/placement.ts';
import { needsButtons } from '../../../terminal/figure.ts';
import { BLANK_LINE, heading, info, muted, type Line } from '../../../terminal/text.ts';
import { describeWorth, distinctPlays, VALUE_EXPLAINED, worthColumns } from '../../board/advice.ts';
import { hasSide } from '../../board/arrange.ts';
import { spread } from '../../board/panels.ts';
import { cleared, laidOut, withTraded } from '../../composer/arrangement.ts';
import type { Context } from '../../shell/environment.ts';
import { menuItem } from '../../shell/menu.ts';
import { menuQuestion } from '../../shell/question.ts';
import { inMode, type ModeOf, type PlayQuestion, type TableOutcome, type TableState } from '../state.ts';
import { backToTurn, withArrangement, type Hand } from '../table/seats.ts';
import { catchUp } from '../table/sync.ts';
import { boardBody } from '../view/layout.ts';
import { slotsOf, spokenTiles } from '../view/rack.ts';

/** A phone's screen of buttons, with room for an exchange. */
const PLAYS_SHOWN = 5;

type Advised = Extract<Move, { type: 'play' | 'exchange' }>;

/** On the board, or in the tray. */
function layOut(state: TableState, { own, arrangement }: Hand, move: Advised): TableOutcome {
  if (move.type === 'play')
    return { ...inMode(withArrangement(state, own, laidOut(arrangement, laidTiles(move.placement)))), setLine: '' };
  const filled = withTraded(cleared(arrangement), move.tiles).arrangement;
  return inMode(withArrangement(state, own, filled), { type: 'exchange' });
}

function howToMakeIt(move: Advised, { frame }: Context): string {
  return move.type === 'play' && !frame.display.touch ? ' Enter plays it.' : '';
}

export async function hint(before: TableState, hand: Hand, context: Context): Promise<TableOutcome> {
  const { seat, version } = hand.own;
  const advice = await context.services.call('tables.hint', { code: before.code, seat, version });
  const { state } = await catchUp(backToTurn(before, hand).state, context);
  if (advice.type === 'pass') return { state, say: [info('Hint: there is nothing to do but /pass.')] };
  const what =
    advice.type === 'play'
      ? `${placementName(hand.game.board, advice.placement)} for ${advice.score}`
      : `exchange ${spokenTiles(advice.tiles)}`;
  return { ...layOut(state, hand, advice), say: [info(`Hint: ${what}.${howToMakeIt(advice, context)}`)] };
}

export async function showBest(before: TableState, hand: Hand, context: Context): Promise<TableOutcome> {
  const { seat, version } = hand.own;
  const { plays, exchange } = await context.services.call('tables.bestPlays', { code: before.code, seat, version });
  const { state } = await catchUp(backToTurn(before, hand).state, context);
  const best = [...(exchange ? [exchange] : []), ...distinctPlays(plays).slice(0, PLAYS_SHOWN)];
  const choices = best.filter((choice) => choice.type !== 'pass');
  if (choices.length === 0) return { state, say: [info('There is nothing to do but /pass.')] };
  return { ...inMode(state, { type: 'best', version, choices }), setLine: '' };
}

export function bestQuestion(
  state: TableState,
  hand: Hand,
  { choices }: ModeOf<'best'>,
  context: Context,
): PlayQuestion {
  const { frame } = context;
  const { game, arrangement } = hand;
  const options = choices.map((choice) => {
    const note = describeWorth(choice.score, choice);
    const say = frame.display.reader ? [info(`${choice.name}: ${note}.${howToMakeIt(choice, context)}`)] : [];
    return { label: choice.name, note, choose: () => ({ ...layOut(state, hand, choice), say }) };
  });
  const title = 'The best plays, by value';
  const notes = [info('Choose one to see it on the board.'), muted(VALUE_EXPLAINED)];
  const question = menuQuestion({ title, options, notes, back: () => inMode(state) });
  if (frame.display.reader || needsButtons(frame) || !hasSide(game.board.length, frame)) return question;
  const panel = (width: number): Line[] => [
    BLANK_LINE,
    heading(title),
    ...choices.map((choice, index) =>
      spread(menuItem({ label: choice.name }, index), worthColumns(choice.score, choice), width),
    ),
  ];
  const layout = {
    slots: slotsOf(arrangement, ''),
    status: [notes.flatMap((note) => [...note, ...info(' ')]), ...notes],
    panel,
  };
  return { ...question, draw: () => ({ body: boardBody(state, game, layout, context) }) };
}
