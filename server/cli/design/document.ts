/** What a design stores. Every change is an event, so nothing is ever unsaved, and undo outlasts a reload. */
import * as v from 'valibot';
import { whyUnplayable } from '../../scrabble/design-check.ts';
import { STANDARD_DESIGN, type Design } from '../../scrabble/design.ts';
import { DESIGN } from '../../scrabble/events.ts';
import { tileTotal } from '../../scrabble/tiles.ts';
import { counted } from '../../text/prose.ts';
import { beginDocument, type Document, type DocumentKind } from '../shell/document.ts';
import { DESIGN_KIND, type DesignFacts } from './library.ts';
import { BRUSHES, painted } from './painting.ts';

const FORMAT_VERSION = 1;
/** More changes than making a design from nothing takes; each one kept is a copy in the visitor's process. */
const MAX_UNDO_STEPS = 200;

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

interface Versions {
  readonly design: Design;
  /** What undo and redo lead to, the nearest last. */
  readonly earlier: readonly Design[];
  readonly later: readonly Design[];
}

/** A design being worked on. */
export type Draft = Document<DesignEvent, Versions>;

function applyEvent(draft: Versions, event: DesignEvent): Versions {
  const { design, earlier, later } = draft;
  const change = (part: Partial<Design>): Versions => ({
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
      return { design: nearest(earlier), earlier: earlier.slice(0, -1), later: [...later, design] };
    case 'redo':
      return { design: nearest(later), earlier: [...earlier, design], later: later.slice(0, -1) };
  }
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

export const DRAFT: DocumentKind<DesignEvent, Versions> = {
  kind: DESIGN_KIND,
  noun: 'design',
  event: DESIGN_EVENT,
  fold: (before, events) => events.reduce(applyEvent, before ?? { design: STANDARD_DESIGN, earlier: [], later: [] }),
  summarise({ design }) {
    const facts: DesignFacts = { version: 1, design };
    return { title: `Design: ${titleOf(design)}`, detail: outlineOf(design), facts };
  },
};

export function newDraft(id: string, design: Design = STANDARD_DESIGN): Draft {
  return beginDocument(DRAFT, id, [{ type: 'design', version: FORMAT_VERSION, design: { ...design, name: '' } }]);
}
