/** Choosing tiles to exchange, by typing them or by moving them to the tray. */
import { command } from '../../../terminal/actions.ts';
import { heading, info, menu, muted, strong, type Line } from '../../../terminal/text.ts';
import { writtenOut } from '../../../text/digraphs.ts';
import { counted, listed } from '../../../text/prose.ts';
import { isCommand } from '../../../text/typed.ts';
import { alphabetOf } from '../../../words/alphabet.ts';
import { paletteFor } from '../../board/palette.ts';
import { changed, rackOf, withTraded, type Arrangement } from '../../composer/arrangement.ts';
import { pieceOfTarget, TRAY_TARGET } from '../../composer/gestures.ts';
import { tilesOfRack } from '../../composer/typed-play.ts';
import type { Context } from '../../shell/environment.ts';
import { refuse } from '../../shell/program.ts';
import type { PlayQuestion, PlayReply, TableOutcome, TableState } from '../state.ts';
import { backToTurn, sharesScreen, withArrangement, type Hand } from '../table/seats.ts';
import { send } from '../table/sync.ts';
import { boardBody } from '../view/layout.ts';
import { slotsOf, spokenTiles, type Slot } from '../view/rack.ts';

export function typedTiles(text: string, { game, own }: Hand): string {
  return isCommand(text) ? '' : tilesOfRack(text, own.rack, alphabetOf(game.setup.design.tiles));
}

function trayOf({ pieces }: Arrangement): string {
  return rackOf({ pieces: pieces.filter(({ traded }) => traded) });
}

function describeIgnored(ignored: string): string {
  return `${listed([...new Set(ignored)].slice(0, 8))} ignored: not on your rack.`;
}

export function whyNoExchange({ game, own }: Hand): string | undefined {
  if (own.may.exchange > 0) return undefined;
  if (!own.may.move) return 'You can exchange on your own turn.';
  return game.bagCount === 0
    ? 'The bag is empty. You can /pass.'
    : 'An exchange needs 7 tiles in the bag. You can /pass.';
}

export async function exchange(state: TableState, hand: Hand, text: string, context: Context): Promise<TableOutcome> {
  const { arrangement, ignored } = withTraded(hand.arrangement, typedTiles(text, hand));
  const tiles = trayOf(arrangement);
  if (tiles === '') return refuse(state, ignored === '' ? 'Choose at least one tile.' : describeIgnored(ignored));
  const outcome = await send(state, hand.own, { type: 'exchange', tiles }, context);
  if (ignored === '' || outcome.keepLine) return outcome;
  // Round one screen, the next player would learn what the rack does not hold.
  const aside = menu(sharesScreen(state.table) ? 'Letters not on the rack were ignored.' : describeIgnored(ignored));
  return { ...outcome, state: { ...outcome.state, aside }, say: [aside, ...(outcome.say ?? [])] };
}

function trayLine({ pieces }: Arrangement, { frame }: Context): Line {
  const style = paletteFor(frame.display).pending[0];
  const tiles = pieces.flatMap(({ tile, traded }, index): Line => {
    const target = `tray ${index}`;
    return traded ? [{ text: ` ${writtenOut(tile)}`.padEnd(3), style, target, draggable: true }] : [];
  });
  const room = frame.coloured ? ' ' : '_';
  const rest = room.repeat(3 * (pieces.length - tiles.length));
  return [...strong('Tray '), ...tiles, { text: rest, style: { bg: '#33291a' }, target: TRAY_TARGET }];
}

export function exchangeQuestion(state: TableState, hand: Hand, context: Context): PlayQuestion {
  const { game, own } = hand;
  const { draft, display } = context.frame;
  const { arrangement, ignored } = withTraded(hand.arrangement, typedTiles(draft, hand));
  const count = trayOf(arrangement).length;
  const showing = (next: Arrangement): PlayReply => ({ state: withArrangement(state, own, next), setLine: '' });
  const back = (): PlayReply => ({ ...backToTurn(state, hand), setLine: '' });
  return {
    prompt: 'Tiles to exchange:',
    live: true,
    ownsBar: true,
    keypad: 'none',
    commands: [
      {
        action: command('/ok', `Exchange ${count}`, 'Exchange the tiles in the tray', {
          group: count > 0 ? 'key' : 'hidden',
          shortcut: 'enter',
        }),
        run: () => exchange(state, hand, draft, context),
      },
      {
        action: command('/all', 'All', 'Put every tile in the tray', { group: 'key' }),
        run: () => showing(withTraded(arrangement, rackOf(arrangement)).arrangement),
      },
    ],
    back: { label: 'Cancel', run: back },
    enter: () => (count === 0 ? back() : exchange(state, hand, '', context)),
    line: (text) => exchange(state, hand, text, context),
    point({ phase, target, from }) {
      const piece = pieceOfTarget(phase === 'drop' ? from : target);
      if (piece === undefined || phase === 'drag') return { state };
      const traded = phase === 'drop' ? target?.startsWith(TRAY_TARGET) === true : !arrangement.pieces[piece]?.traded;
      return showing(changed(arrangement, piece, ({ tile }) => ({ tile, traded })));
    },
    draw() {
      const tray = trayLine(arrangement, context);
      const advice =
        ignored === ''
          ? muted(' Type, click or drag tiles. Enter exchanges them.')
          : menu(` ${describeIgnored(ignored)}`);
      const limit =
        own.may.exchange < own.rack.length ? ` The bag can replace ${counted(own.may.exchange, 'tile')}.` : '';
      const detail = (): Line[] => [
        heading('Exchange'),
        info(`The tiles in the tray go into the bag for new ones. That is your turn.${limit}`),
      ];
      const lengths = [...(display.touch ? [] : [[...tray, ...advice]]), tray, info(`Tray: ${trayOf(arrangement)}`)];
      const inText = display.touch && count === 0 ? [info('Tap the tiles to exchange.'), info('Tap tiles.')] : lengths;
      const cost = count === 0 ? info('Tap the tiles to exchange.') : muted(`An exchange takes your turn.${limit}`);
      const status = display.figures ? [display.touch && ignored === '' ? cost : advice] : inText;
      const traded = arrangement.pieces.flatMap((piece, index): Slot[] =>
        piece.traded ? [{ tile: piece.tile, look: 'plain', target: `tray ${index}` }] : [],
      );
      return {
        body: boardBody(state, game, { slots: slotsOf(arrangement, ''), traded, status, detail }, context),
        spoken: [
          info(`Rack: ${spokenTiles(rackOf(arrangement))}. Type ? for a blank, or Enter alone to go back.${limit}`),
        ],
      };
    },
  };
}
