/**
 * A visitor's practice as a document. A document only grows, so once one is long its sum begins the next, `study-2`
 * after `study-1`, and it is deleted. A device that was away may bring an old one back, which is then taken in again.
 */
import type { Services } from '../../services/contract.ts';
import { orNothing } from '../../services/failure.ts';
import { eventsFor, foldProgress, NO_PROGRESS, STUDY_EVENT } from '../../study/progress.ts';
import type { Progress, StudyEvent } from '../../study/progress.ts';
import { counted } from '../../text/prose.ts';
import { beginDocument, extendDocument, loadDocument, type Document, type DocumentKind } from '../shell/document.ts';

/** A month of daily rounds, beside an event for each game that is kept. */
export const MAX_EVENTS = 700;

const HEADER: StudyEvent = { type: 'study', version: 1 };

export type StudyDocument = Document<StudyEvent, Progress>;

export const STUDY: DocumentKind<StudyEvent, Progress> = {
  kind: 'study',
  noun: 'practice',
  event: STUDY_EVENT,
  fold: (before, events) => foldProgress(before ?? NO_PROGRESS, events),
  summarise: ({ memories }) => ({ title: 'Practice', detail: `${counted(memories.size, 'card')} answered` }),
  merge: (_, ours) => ours,
};

function numberOf(id: string): number {
  return Number(/\d+/.exec(id)?.[0] ?? 0);
}

function begun(number: number): StudyDocument {
  return beginDocument(STUDY, `${STUDY.kind}-${number}`, [HEADER]);
}

export function isLong({ storedEvents }: StudyDocument): boolean {
  return storedEvents >= MAX_EVENTS;
}

/** Leaves one short document that holds all of them. */
async function consolidate(
  latest: StudyDocument,
  older: readonly StudyDocument[],
  services: Services,
): Promise<StudyDocument> {
  const brought = older.flatMap((each) => eventsFor(each));
  const all = foldProgress(latest, brought);
  const keeper = isLong(latest) ? begun(numberOf(latest.id) + 1) : latest;
  const events = eventsFor(all, keeper);
  const { document, append } = extendDocument(STUDY, keeper, events);
  if (events.length > 0) await services.call('saves.save', { append });
  // With no signal nothing can be deleted, and it is left for next time.
  for (const { id } of [...older, latest])
    if (id !== keeper.id) await services.call('saves.remove', { id }).catch(orNothing);
  return document;
}

export async function loadStudy(services: Services): Promise<StudyDocument> {
  const listed = await services.call('saves.list', { kind: STUDY.kind });
  const ids = listed.map(({ id }) => id).sort((a, b) => numberOf(a) - numberOf(b));
  const older: StudyDocument[] = [];
  for (const id of ids.slice(0, -1)) {
    const document = await loadDocument(STUDY, id, services).catch(orNothing);
    if (document) older.push(document);
  }
  const id = ids.at(-1);
  const latest = id === undefined ? undefined : await loadDocument(STUDY, id, services);
  if (!latest) return begun(numberOf(id ?? '') + 1);
  if (older.length === 0 && !isLong(latest)) return latest;
  return (await consolidate(latest, older, services).catch(orNothing)) ?? latest;
}
