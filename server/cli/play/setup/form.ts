/** The players and rules chosen for the next game. It is part of the stored place. */
import * as v from 'valibot';
import type { ComputerLevel } from '../../../scrabble/computer-levels.ts';
import { STANDARD_DESIGN, type Design } from '../../../scrabble/design.ts';
import { CHALLENGE_RULES, RULEBOOKS } from '../../../scrabble/rules.ts';
import type { SeatRequest } from '../../../services/tables/contract.ts';
import type { TableOptions } from '../../../services/tables/view-contract.ts';
import { DEFAULT_LIST, findWordList } from '../../../words/catalogue.ts';

export const LEVELS = ['beginner', 'casual', 'club', 'expert'] as const satisfies readonly ComputerLevel[];

export const LEVEL_NOTES: Readonly<Record<ComputerLevel, string>> = {
  beginner: 'Short, easy words',
  casual: 'Everyday words',
  club: 'Knows every word',
  expert: 'Also looks ahead',
};

/** The name of someone who has not needed to give one. */
export const UNNAMED = 'You';

const SEAT = v.variant('kind', [
  v.object({ kind: v.literal('person'), name: v.string() }),
  v.object({ kind: v.literal('open') }),
  v.object({ kind: v.literal('computer'), level: v.picklist(LEVELS) }),
]);

export const FORM = v.object({
  seats: v.array(SEAT),
  /** What this visitor last called themselves, or empty. */
  name: v.string(),
  /** For a game started with one key. */
  level: v.picklist(LEVELS),
  rackSize: v.number(),
  style: v.picklist(['casual', 'classic']),
  list: v.string(),
  rulebook: v.picklist(RULEBOOKS),
  challenge: v.picklist(CHALLENGE_RULES),
  specials: v.boolean(),
  /** By name. */
  design: v.string(),
  /** 0 for no clock. */
  clockMinutes: v.number(),
});

export type Form = v.InferOutput<typeof FORM>;

export function againstComputer({ name, level }: Pick<Form, 'name' | 'level'>): SeatRequest[] {
  return [
    { kind: 'person', name: name || UNNAMED },
    { kind: 'computer', level },
  ];
}

export function defaultForm(list: string | undefined): Form {
  return {
    seats: againstComputer({ name: '', level: 'casual' }),
    name: '',
    level: 'casual',
    rackSize: 7,
    style: 'casual',
    list: list ?? DEFAULT_LIST.id,
    rulebook: 'box',
    challenge: 'void',
    specials: false,
    design: STANDARD_DESIGN.name,
    clockMinutes: 0,
  };
}

/** A list or a design that has gone since the form was saved gives way to the standard one. */
export function refreshed(form: Form, designs: readonly Design[]): Form {
  const design = designs.some(({ name }) => name === form.design) ? form.design : STANDARD_DESIGN.name;
  return { ...form, design, list: (findWordList(form.list) ?? DEFAULT_LIST).id };
}

export function optionsOf(form: Form, designs: readonly Design[]): TableOptions {
  const { rulebook, challenge, rackSize, list, style, specials, clockMinutes } = form;
  return {
    rules: { rulebook, challenge, rackSize, list },
    style,
    specials,
    design: designs.find(({ name }) => name === form.design) ?? STANDARD_DESIGN,
    clockMinutes: clockMinutes > 0 ? clockMinutes : undefined,
  };
}

export function describeSeat(seat: SeatRequest): string {
  if (seat.kind === 'computer') return `Computer (${seat.level})`;
  return seat.kind === 'open' ? 'A friend, by link' : seat.name;
}
