/** In characters as a reader counts them. A name must leave room for a score on a phone. */
export const MAX_NAME_LENGTH = 20;
/** A few lines on a phone. */
export const MAX_CHAT_LENGTH = 200;
/** A clock is for a game played at one sitting. */
export const MAX_CLOCK_MINUTES = 180;
