/** The players and rules chosen for the next game. It is part of the stored place. */
import * as v from 'valibot';
import { COMPUTER_LEVELS, type ComputerLevel } from '../../../scrabble/computer-levels.ts';
import { STANDARD_DESIGN } from '../../../scrabble/design.ts';
import { CHALLENGE_RULES, RULEBOOKS } from '../../../scrabble/rules.ts';
import type { SeatRequest } from '../../../services/tables/contract.ts';
import type { TableOptions } from '../../../services/tables/view-contract.ts';
import { counted } from '../../../text/prose.ts';
import { DEFAULT_LIST, type WordList } from '../../../words/catalogue.ts';
import type { WordData } from '../../../words/word-data.ts';
import { copyForGame, outlineHouse } from '../../house/judging.ts';
import {
  CHALLENGES,
  designFor,
  listFor,
  STANDARD_CHOICE,
  type Choices,
  type DesignChoice,
} from '../../setup/settings.ts';
import type { Context } from '../../shell/environment.ts';

const LEVEL_NOTES: Readonly<Record<ComputerLevel, string>> = {
  beginner: 'Short, easy words',
  casual: 'Everyday words',
  club: 'Knows every word',
  expert: 'Also looks ahead',
};

export const LEVEL: Choices<ComputerLevel> = {
  name: 'Computer',
  values: COMPUTER_LEVELS,
  label: (level) => level.charAt(0).toUpperCase() + level.slice(1),
  note: (level) => LEVEL_NOTES[level],
};

/** The name of someone who has not needed to give one. */
export const UNNAMED = 'You';

const SEAT = v.variant('kind', [
  v.object({ kind: v.literal('person'), name: v.string() }),
  v.object({ kind: v.literal('open') }),
  v.object({ kind: v.literal('computer'), level: v.picklist(COMPUTER_LEVELS) }),
]);

export const FORM = v.object({
  seats: v.array(SEAT),
  /** What this visitor last called themselves, or empty. */
  name: v.string(),
  /** For a game started with one key. */
  level: v.picklist(COMPUTER_LEVELS),
  rackSize: v.number(),
  style: v.picklist(['casual', 'classic']),
  list: v.string(),
  rulebook: v.picklist(RULEBOOKS),
  challenge: v.picklist(CHALLENGE_RULES),
  specials: v.boolean(),
  /** By name, unless it is known by its id, which outlasts a renaming. */
  design: v.string(),
  designId: v.optional(v.string()),
  /** 0 for no clock. */
  clockMinutes: v.number(),
  /** 0 for a live game. */
  turnDays: v.optional(v.number()),
});

export type Form = v.InferOutput<typeof FORM>;

export function againstComputer({ name, level }: Pick<Form, 'name' | 'level'>): SeatRequest[] {
  return [
    { kind: 'person', name: name || UNNAMED },
    { kind: 'computer', level },
  ];
}

export function defaultForm(): Form {
  return {
    seats: againstComputer({ name: '', level: 'casual' }),
    name: '',
    level: 'casual',
    rackSize: 7,
    style: 'casual',
    list: DEFAULT_LIST.id,
    rulebook: 'box',
    challenge: 'void',
    specials: false,
    design: STANDARD_DESIGN.name,
    clockMinutes: 0,
  };
}

/** A design that has gone since the form was saved gives way to the standard one. */
export function designOf({ design: name, designId }: Form, designs: readonly DesignChoice[]): DesignChoice {
  return designs.find(({ id, design }) => (designId ? id === designId : design.name === name)) ?? STANDARD_CHOICE;
}

/** The standard design suits any language, and the visitor's own bring their language's list. */
export function withDesign(form: Form, { id, design }: DesignChoice, wordData: WordData): Form {
  const list = id === undefined ? form.list : listFor(design, wordData.nearest(form.list), wordData).id;
  return { ...form, design: design.name, designId: id, list };
}

export function withList(form: Form, list: WordList, designs: readonly DesignChoice[]): Form {
  const chosen = designOf(form, designs);
  const { id, design } = designFor(list, chosen.design) === chosen.design ? chosen : STANDARD_CHOICE;
  return { ...form, design: design.name, designId: id, list: list.id };
}

export function isOnline({ seats }: Form): boolean {
  return seats.some(({ kind }) => kind === 'open');
}

export function optionsOf(form: Form, designs: readonly DesignChoice[], context: Context): TableOptions {
  const { rulebook, rackSize, style, specials, clockMinutes } = form;
  const list = context.wordData.nearest(form.list);
  const house = copyForGame(list, context);
  // Nobody could rule on a challenge where words are not checked.
  const challenge = context.wordData.judge(list, house).checks ? form.challenge : 'void';
  const turnDays = (isOnline(form) && form.turnDays) || undefined;
  return {
    rules: { rulebook, challenge, rackSize, list: list.id, house },
    style,
    specials,
    design: designFor(list, designOf(form, designs).design),
    clockMinutes: clockMinutes > 0 && !turnDays ? clockMinutes : undefined,
    turnDays,
  };
}

export function describeSeat(seat: SeatRequest): string {
  if (seat.kind === 'computer') return `Computer (${seat.level})`;
  return seat.kind === 'open' ? 'A friend, by link' : seat.name;
}

/** A table's rules in a line. */
export function describeOptions(
  { rules, style, specials, design, clockMinutes, turnDays }: TableOptions,
  wordData: WordData,
): string {
  const challenge = CHALLENGES.label(rules.challenge).toLowerCase();
  return [
    style === 'casual' ? 'Casual' : 'Classic',
    `${rules.rackSize} tiles`,
    wordData.nameOf(rules.list),
    `${rules.rulebook} rules`,
    rules.challenge === 'void' ? 'no challenges' : `challenges (${challenge})`,
    ...(specials ? ['special tiles'] : []),
    `${design.name} board`,
    ...(clockMinutes ? [`${clockMinutes} minutes each`] : []),
    ...(turnDays ? [`${counted(turnDays, 'day')} a turn`] : []),
    ...outlineHouse(rules.house),
  ].join(', ');
}
