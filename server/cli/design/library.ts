/** The designs that a visitor can choose from. */
import * as v from 'valibot';
import { whyUnplayable } from '../../scrabble/design-check.ts';
import { STANDARD_DESIGN, type Design } from '../../scrabble/design.ts';
import { DESIGN } from '../../scrabble/events.ts';
import type { Context } from '../shell/environment.ts';

export const DESIGN_KIND = 'design';

/** Each document's summary carries the design as it now stands, so that one request lists them all. */
const FACTS = v.object({ version: v.literal(1), design: DESIGN });
export type DesignFacts = { readonly version: 1; readonly design: Design };

export interface SavedDesign {
  readonly id: string;
  /** Its name is empty until the visitor gives it one. */
  readonly design: Design;
}

/** Most recently changed first, unfinished ones too. */
export async function savedDesigns({ services }: Pick<Context, 'services'>): Promise<SavedDesign[]> {
  const documents = await services.call('saves.list', { kind: DESIGN_KIND });
  return documents.flatMap(({ id, facts }) => {
    const parsed = v.safeParse(FACTS, facts);
    return parsed.success ? [{ id, design: parsed.output.design }] : [];
  });
}

/** The standard design, then the visitor's own that are named and playable. */
export async function listDesigns(context: Pick<Context, 'services'>): Promise<Design[]> {
  const own = (await savedDesigns(context)).map(({ design }) => design);
  return [STANDARD_DESIGN, ...own.filter((design) => design.name !== '' && whyUnplayable(design) === undefined)];
}
