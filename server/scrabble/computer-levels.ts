/** The levels that people play against, weakest first. Tables store these names, and menus number them in this order. */
export const COMPUTER_LEVELS = ['beginner', 'casual', 'club', 'expert'] as const;

export type ComputerLevel = (typeof COMPUTER_LEVELS)[number];
