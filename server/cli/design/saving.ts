/** Naming, opening, copying, exporting and importing whole designs. */
import { MAX_DESIGN_NAME_LENGTH, whyUnplayable } from '../../scrabble/design-check.ts';
import { readDesign, writeDesign } from '../../scrabble/design-file.ts';
import { STANDARD_DESIGN, type Design } from '../../scrabble/design.ts';
import { error, info } from '../../terminal/text.ts';
import { plainLine } from '../../text/printable.ts';
import { quoted } from '../../text/prose.ts';
import { likeness, looseLikeness, tidied, wholeNumber } from '../../text/typed.ts';
import { loadDocument } from '../shell/document.ts';
import type { Context } from '../shell/environment.ts';
import { refuse, type Upload } from '../shell/program.ts';
import { DRAFT, newDraft, outlineOf, titleOf, type Draft } from './document.ts';
import { savedDesigns } from './library.ts';
import { record, withTools, type DesignOutcome, type DesignState } from './state.ts';

export async function loadDraft(id: string, { services }: Context): Promise<Draft> {
  return (await loadDocument(DRAFT, id, services)) ?? newDraft(id);
}

function switchTo(state: DesignState, draft: Draft): DesignState {
  return withTools({ ...state, draft }, { screen: 'board', cursor: null });
}

/** Each as its `looseLikeness`. Games offer designs by name, so no two may share one. */
async function takenNames(context: Context, exceptId?: string): Promise<Set<string>> {
  const others = (await savedDesigns(context)).filter(({ id }) => id !== exceptId).map(({ design }) => design);
  return new Set([STANDARD_DESIGN, ...others].map(({ name }) => looseLikeness(name)));
}

function shortened(name: string, length: number): string {
  return [...name].slice(0, length).join('').trimEnd();
}

/** Stores a design as a new document, with a number after its name if that is taken. */
async function adopt(state: DesignState, design: Design, verb: string, context: Context): Promise<DesignOutcome> {
  const taken = await takenNames(context);
  let name = shortened(titleOf(design), MAX_DESIGN_NAME_LENGTH);
  for (let number = 2; taken.has(looseLikeness(name)); number++) {
    name = `${shortened(titleOf(design), MAX_DESIGN_NAME_LENGTH - ` ${number}`.length)} ${number}`;
  }
  const fresh = switchTo(state, newDraft(context.newId(), design));
  return record(fresh, { type: 'name', name }, [info(`${verb} as ${quoted(name)}.`)]);
}

function typedName(args: string): string {
  return plainLine(tidied(args));
}

export async function save(state: DesignState, args: string, context: Context): Promise<DesignOutcome> {
  const { id, design } = state.draft;
  const name = typedName(args) || design.name;
  if (name === '') return { state, say: [error('Give it a name, as in /save Family.')] };
  if ([...name].length > MAX_DESIGN_NAME_LENGTH)
    return refuse(state, `A name can have ${MAX_DESIGN_NAME_LENGTH} characters at most.`);
  if (name !== design.name && (await takenNames(context, id)).has(looseLikeness(name)))
    return refuse(state, `Another design is called ${quoted(name)}. Choose a different name.`);
  const fault = whyUnplayable(design);
  const verb = design.name === '' || design.name === name ? 'Saved as' : 'Renamed';
  const say = [
    fault
      ? error(`${quoted(name)} is kept, but cannot be played yet. ${fault}`)
      : info(`${verb} ${quoted(name)}. Choose it when you set up /play or /game.`),
  ];
  return name === design.name ? { state, say } : record(state, { type: 'name', name }, say);
}

export function startAnother(state: DesignState, context: Context): DesignOutcome {
  const kept = state.draft.storedEvents > 0 ? ' /open has the last.' : '';
  return { state: switchTo(state, newDraft(context.newId())), say: [info(`A new design.${kept}`)] };
}

export function copy(state: DesignState, args: string, context: Context): Promise<DesignOutcome> {
  const { design } = state.draft;
  return adopt(state, { ...design, name: typedName(args) || design.name }, 'Copied', context);
}

/** By name, or by its number in the list that is shown when there is neither. */
export async function openSaved(state: DesignState, args: string, context: Context): Promise<DesignOutcome> {
  const saved = await savedDesigns(context);
  if (saved.length === 0) return { state, say: [info('You have no other designs yet.')] };
  if (args === '') {
    const options = saved.map(({ design }, index) => ({
      label: titleOf(design),
      note: outlineOf(design),
      enters: `/open #${index + 1}`,
    }));
    return { state, page: { title: 'Your designs', lines: [], options } };
  }
  // Two names that differ only in an accent may have been stored.
  const found =
    saved.find(({ design }) => likeness(titleOf(design)) === likeness(args)) ??
    saved.find(({ design }) => looseLikeness(titleOf(design)) === looseLikeness(args)) ??
    saved[(wholeNumber(args) ?? 0) - 1];
  if (!found) return { state, say: [error(`You have no design called ${quoted(args)}. /open lists them.`)] };
  const say = [info(`Opened ${quoted(titleOf(found.design))}.`)];
  return { state: switchTo(state, await loadDraft(found.id, context)), say };
}

export function exportDesign(state: DesignState, args: string): DesignOutcome {
  const { design } = state.draft;
  const fault = whyUnplayable(design);
  if (fault) return { state, say: [error(`It cannot be played, so it was not exported. ${fault}`)] };
  const words = design.name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const name = `${[...words, 'design'].join('-')}.json`;
  const path = looseLikeness(args) === 'json' ? undefined : args;
  return { state, download: { name, mime: 'application/json', text: writeDesign(design), path } };
}

export async function importDesign(state: DesignState, file: Upload, context: Context): Promise<DesignOutcome> {
  const fileName = plainLine(file.name.replace(/^.*[\\/]/s, ''));
  const read = readDesign(file.bytes);
  if ('fault' in read) return { state, say: [error(`${quoted(fileName)} was not imported. ${read.fault}`)] };
  const name = read.design.name || fileName.replace(/\.json$/i, '');
  return adopt(state, { ...read.design, name }, 'Imported', context);
}
