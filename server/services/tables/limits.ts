import { DAY_MS } from '../../time.ts';

/** A few lines on a phone. */
export const MAX_CHAT_LENGTH = 200;
/** A clock is for a game played at one sitting. */
export const MAX_CLOCK_MINUTES = 180;

/** Of a slow game. */
export const MAX_TURN_DAYS = 7;

/** How long before a slow turn runs out its player is reminded. */
export function reminderLeadMs(turnDays: number): number {
  return turnDays > 1 ? DAY_MS : DAY_MS / 4;
}

/** Time for a page that is being looked at to say so, over a slow link, before a push goes out instead. */
export const PUSH_GRACE_MS = 3000;
/** A friend may not open their messages for days. */
export const SEAT_LINK_DAYS = 7;

/** Lines from one seat in any `CHAT_WINDOW_MS`: quicker than anyone types. */
export const MAX_CHAT_BURST = 6;
export const CHAT_WINDOW_MS = 10_000;
/** What a view carries of the chat: several screens. */
export const CHAT_LINES_SHOWN = 60;
/** What can be scrolled back to, through a table and those that it is a rematch of. */
export const MAX_CHAT_HISTORY = 500;
export const MAX_GAMES_OF_CHAT = 5;
/** Chat lines, lobby changes and proposals at one table. Moves are never refused: the rules bound those. */
export const MAX_ASIDES = 2_000;

/** In one game: several for every turn. Each adds to the log, and is a replay for whoever reads it. */
export const MAX_TAKE_BACKS = 50;
/** A player is shown a few of these, and with two blanks many are the same word. */
export const BEST_PLAY_COUNT = 20;

/** Unfinished games that a visitor may sit in. Keen players by post keep about thirty going. */
export const MAX_OPEN_TABLES = 100;
/** A game a day for nearly three years, and a listing of about half a megabyte. */
export const MAX_TABLES = 1_000;
/** A table that nobody has started in a month is not going to be. */
export const LOBBY_EXPIRY_DAYS = 30;

/** From when its owner was last present: enough for a phone that locks for a minute or two, or for a tunnel. */
export const HAND_OVER_ABSENT_MS = 3 * 60_000;
/** For someone whose page is open but who does not move. Few turns take a third as long. */
export const HAND_OVER_IDLE_MS = 10 * 60_000;

/** New tables from one address: a whole club at once, and then one every few seconds. */
export const NEW_TABLE_RATE = { burst: 120, perSecond: 0.5 };

/** Charged for taking a seat, beside the log: the member's row, and their part of the table's summary. */
export const SEAT_BYTES = 800;
/** Charged when the computer first sits down, for the turns that it will store with nobody there to charge. */
export const COMPUTER_GAME_BYTES = 6 * 1024;
