/** Choosing tiles to exchange, by typing them or by moving them to the tray. */
import { BLANK } from '../../../scrabble/tiles.ts';
import { command } from '../../../terminal/actions.ts';
import type { PointerEvent, View } from '../../../terminal/screen.ts';
import { error, heading, info, menu, muted, strong, type Line } from '../../../terminal/text.ts';
import { counted, listed } from '../../../text/prose.ts';
import { paletteFor } from '../../board/palette.ts';
import type { Context } from '../../shell/environment.ts';
import { boardBody } from '../view/layout.ts';
import { changed, cleared, rackOf, withTraded, type Desk } from '../../composer/pieces.ts';
import { send } from '../table/sync.ts';
import { BACK } from '../menu-scene.ts';
import { pieceOfTarget, slotsOf, spokenTiles, TRAY_TARGET } from '../view/rack.ts';
import { withDesk, type Hand } from '../table/seats.ts';
import { USUAL, type Result, type Scene, type TableState } from '../state.ts';

/** Commas and spaces only separate, and `*` is as good as `?` for a blank. */
function typedTiles(text: string): string {
  return /^\s*[/／]/.test(text)
    ? ''
    : text.normalize('NFKC').toUpperCase().replaceAll('*', BLANK).replaceAll(/[\s,]/g, '');
}

function trayOf(desk: Desk): string {
  return rackOf({ ...desk, pieces: desk.pieces.filter(({ traded }) => traded) });
}

function describeIgnored(ignored: string): string {
  return `${listed([...new Set(ignored)].slice(0, 8), 'and')} ignored: not on your rack.`;
}

export function whyNoExchange({ game, own }: Hand): string | undefined {
  if (own.may.exchange > 0) return undefined;
  if (!own.may.move) return 'You can exchange on your own turn.';
  return game.bagCount === 0
    ? 'The bag is empty. You can /pass.'
    : 'An exchange needs 7 tiles in the bag. You can /pass.';
}

export async function exchange(
  state: TableState,
  { desk, own }: Hand,
  text: string,
  context: Context,
): Promise<Result> {
  const { desk: chosen, ignored } = withTraded(desk, typedTiles(text));
  const tiles = trayOf(chosen);

  if (tiles === '')
    return {
      state,
      say: [error(ignored === '' ? 'Choose at least one tile.' : describeIgnored(ignored))],
      keepLine: true,
    };
  const result = await send(state, own, { type: 'exchange', tiles }, context);
  if (ignored === '' || result.keepLine) return result;
  const aside = menu(describeIgnored(ignored));
  return { ...result, state: { ...result.state, aside }, say: [aside, ...(result.say ?? [])] };
}

function trayLine({ pieces }: Desk, { frame }: Context): Line {
  const style = paletteFor(frame.display).pending[0];
  const tiles = pieces.flatMap(({ tile, traded }, index): Line => {
    const target = `tray ${index}`;
    return traded ? [{ text: ` ${tile} `, style, target, draggable: true }] : [];
  });
  const room = frame.coloured ? ' ' : '_';
  const rest = room.repeat(3 * (pieces.length - tiles.length));
  return [...strong('Tray '), ...tiles, { text: rest, style: { bg: '#33291a' }, target: TRAY_TARGET }];
}

function view(state: TableState, { game, own, desk: held }: Hand, context: Context): View {
  const { desk, ignored } = withTraded(held, typedTiles(context.frame.draft));
  const count = trayOf(desk).length;
  const tray = trayLine(desk, context);
  const advice =
    ignored === '' ? muted(' Type, click or drag tiles. Enter exchanges them.') : menu(` ${describeIgnored(ignored)}`);
  const limit = own.may.exchange < own.rack.length ? ` The bag can replace ${counted(own.may.exchange, 'tile')}.` : '';
  const detail = (): Line[] => [
    heading('Exchange'),
    info(`The tiles in the tray go into the bag for new ones. That is your turn.${limit}`),
  ];
  const status = [...(context.frame.display.touch ? [] : [[...tray, ...advice]]), tray, info(`Tray: ${trayOf(desk)}`)];
  return {
    layout: 'full',
    body: boardBody(state, game, { slots: slotsOf(desk, ''), status, detail }, context),
    spoken: [info(`Rack: ${spokenTiles(rackOf(desk))}. Type ? for a blank, or Enter alone to go back.${limit}`)],
    prompt: 'Tiles to exchange:',
    actions: [
      command('/ok', `Exchange ${count}`, 'Exchange the tiles in the tray', {
        group: count > 0 ? 'key' : 'hidden',
        shortcut: 'enter',
      }),
      command('/all', 'All', 'Put every tile in the tray', { group: 'key' }),
      { ...BACK, label: 'Cancel', help: 'Keep your tiles' },
    ],
    live: true,
  };
}

function point(state: TableState, held: Desk, event: PointerEvent, context: Context): Result {
  const piece = pieceOfTarget(event.phase === 'drop' ? event.from : event.target);
  if (piece === undefined || event.phase === 'drag') return { state };
  const { desk } = withTraded(held, typedTiles(context.frame.draft));
  const traded = event.phase === 'drop' ? event.target?.startsWith(TRAY_TARGET) === true : !desk.pieces[piece]?.traded;
  return {
    state: withDesk(
      state,
      changed(desk, piece, ({ tile }) => ({ tile, traded })),
    ),
    setLine: '',
  };
}

export function exchangeScene(hand: Hand): Scene {
  const { desk } = hand;
  return {
    view: (state, context) => view(state, hand, context),
    update(state, event, context) {
      const back = { state: { ...withDesk(state, cleared(desk)), mode: USUAL }, setLine: '' };
      if (event.type === 'pointer') return point(state, desk, event, context);
      if (event.type === 'line')
        return event.text === '' && trayOf(desk) === '' ? back : exchange(state, hand, event.text, context);
      if (event.type !== 'command') return undefined;
      if (event.name === '/all') return { state: withDesk(state, withTraded(desk, rackOf(desk)).desk), setLine: '' };
      return event.name === '/ok' ? exchange(state, hand, context.frame.draft, context) : back;
    },
  };
}
