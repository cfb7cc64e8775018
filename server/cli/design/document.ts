/** What a design stores. Every change is an event, so nothing is ever unsaved, and undo outlasts a reload. */
import * as v from 'valibot';
import { tileTotal, whyUnplayable } from '../../scrabble/design-check.ts';
import { STANDARD_DESIGN, type Design } from '../../scrabble/design.ts';
import { DESIGN } from '../../scrabble/events.ts';
import { ServiceFailure } from '../../services/failure.ts';
import type { Append, Summary } from '../../services/saves/contract.ts';
import { counted } from '../../text/prose.ts';
import { DESIGN_KIND, type DesignFacts } from './library.ts';
import { BRUSHES, painted } from './painting.ts';

const FORMAT_VERSION = 1;
/** More changes than making a design from nothing takes; each one kept is a copy in the visitor's process. */
export const MAX_UNDO_STEPS = 200;

const DESIGN_EVENT = v.variant('type', [
  v.object({ type: v.literal('design'), version: v.literal(FORMAT_VERSION), design: DESIGN }),
  /** Each square is a row and a column, from 0. */
  v.object({
    type: v.literal('paint'),
    premium: v.picklist(BRUSHES),
    squares: v.array(v.tuple([v.number(), v.number()])),
  }),
  v.object({ type: v.literal('board'), premiums: DESIGN.entries.premiums }),
  v.object({ type: v.literal('tiles'), tiles: DESIGN.entries.tiles }),
  v.object({ type: v.literal('name'), name: v.string() }),
  v.object({ type: v.picklist(['undo', 'redo']) }),
]);

type Stored = v.InferOutput<typeof DESIGN_EVENT>;

export type DesignEvent =
  | Extract<Stored, { type: 'paint' | 'name' | 'undo' | 'redo' }>
  | { readonly type: 'design'; readonly version: typeof FORMAT_VERSION; readonly design: Design }
  | { readonly type: 'board'; readonly premiums: Design['premiums'] }
  | { readonly type: 'tiles'; readonly tiles: Design['tiles'] };

/** A design being worked on. */
export interface Draft {
  readonly id: string;
  readonly eventCount: number;
  readonly design: Design;
  /** What undo and redo lead to, the nearest last. */
  readonly earlier: readonly Design[];
  readonly later: readonly Design[];
}

/** Nothing is stored until its first event. */
export function newDraft(id: string, design: Design = STANDARD_DESIGN): Draft {
  return { id, eventCount: 0, design: { ...design, name: '' }, earlier: [], later: [] };
}

function applyEvent(before: Draft, event: DesignEvent): Draft {
  const draft = { ...before, eventCount: before.eventCount + 1 };
  const { design, earlier, later } = draft;
  const change = (part: Partial<Design>): Draft => ({
    ...draft,
    design: { ...design, ...part },
    earlier: [...earlier, design].slice(-MAX_UNDO_STEPS),
    later: [],
  });
  // Undo leaves the name alone: another design may have taken the old one since.
  const nearest = (stack: readonly Design[]): Design => ({ ...(stack.at(-1) ?? design), name: design.name });
  switch (event.type) {
    case 'design':
      return { ...draft, design: event.design };
    case 'name':
      return { ...draft, design: { ...design, name: event.name } };
    case 'paint': {
      const squares = event.squares.map(([row, col]) => ({ row, col }));
      return change({ premiums: painted(design.premiums, squares, event.premium) });
    }
    case 'board':
      return change({ premiums: event.premiums });
    case 'tiles':
      return change({ tiles: event.tiles });
    case 'undo':
      return { ...draft, design: nearest(earlier), earlier: earlier.slice(0, -1), later: [...later, design] };
    case 'redo':
      return { ...draft, design: nearest(later), earlier: [...earlier, design], later: later.slice(0, -1) };
  }
}

export function readDraft(id: string, events: readonly unknown[]): Draft {
  const parsed = v.safeParse(v.array(DESIGN_EVENT), events);
  if (!parsed.success) throw new ServiceFailure('refused', 'That design was saved by a newer version of ScorePAD.');
  return parsed.output.reduce(applyEvent, newDraft(id));
}

export function titleOf({ name }: Design): string {
  return name === '' ? 'Untitled' : name;
}

/** "15×15, 100 tiles". */
export function outlineOf(design: Design): string {
  const size = design.premiums.length;
  const warning = whyUnplayable(design) === undefined ? '' : ', not playable';
  return `${size}×${size}, ${counted(tileTotal(design.tiles), 'tile')}${warning}`;
}

function summaryOf(design: Design): Summary {
  const facts: DesignFacts = { version: 1, design };
  return { title: `Design: ${titleOf(design)}`, detail: outlineOf(design), facts };
}

/** The draft with one more event, and what to store for it. */
export function extend(before: Draft, event: DesignEvent): { draft: Draft; append: Append } {
  const first: DesignEvent = { type: 'design', version: FORMAT_VERSION, design: before.design };
  const events = before.eventCount === 0 ? [first, event] : [event];
  const draft = events.reduce(applyEvent, before);
  const summary = summaryOf(draft.design);
  return { draft, append: { id: draft.id, kind: DESIGN_KIND, after: before.eventCount, events, summary } };
}
