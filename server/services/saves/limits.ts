const KB = 1024;
const MB = 1024 * KB;

/** Two puzzles a day and a weekly game for six years. */
export const MAX_DOCUMENTS = 5_000;
/** Room for that many documents at over 6 KB each. */
export const MAX_VISITOR_BYTES = 32 * MB;
/** A game has under a hundred events, and a pad kept for a year of weekly games a few thousand. */
export const MAX_DOCUMENT_EVENTS = 10_000;
/**
 * An imported game arrives as one append, which must fit in a message on the link. Each byte of a 1 MB file may take
 * three to store, as a curly quote in Windows-1252 does, and a record's thousand turns add under half a megabyte.
 */
export const MAX_APPEND_BYTES = 3.5 * MB;
/** The largest import, and room to play on. */
export const MAX_DOCUMENT_BYTES = 4 * MB;
/** A place is a question and what has been answered so far: at most a board being designed. */
export const MAX_PLACE_BYTES = 64 * KB;
/** Two lines of text and some figures. */
export const MAX_SUMMARY_BYTES = 4 * KB;
/** A listing stops short of a megabyte. That is some 5,000 usual entries, and older ones can be asked for by kind. */
export const MAX_LISTING_BYTES = 990_000;

/** Charged for each append beside its events, so that the quota follows the disk even when events are tiny. */
export const APPEND_OVERHEAD_BYTES = 64;
/** A listing entry's field names, times and punctuation. */
export const LISTED_OVERHEAD_BYTES = 80;
