/** Practice in a hosted process, for a newcomer and for someone who has answered every card of every deck. */
import type { BuiltServer } from '../server/gateway/testing/built-server.ts';
import { childrenOf, privateMb } from '../server/gateway/testing/processes.ts';
import { LIST_DECKS } from '../server/study/cards.ts';
import { cardsOf } from '../server/study/decks.ts';
import { memoryKey, remembering, type Memory } from '../server/study/progress.ts';
import { Wordbook } from '../server/study/wordbook.ts';
import { DAY_MS } from '../server/time.ts';
import { DEFAULT_LIST } from '../server/words/catalogue.ts';
import { installed } from '../server/words/installed.ts';
import { lacksProc, withServer } from './served.ts';
import { median, timeMs, type Report, type Suite } from './suite.ts';

const ANSWERS = 5;
/** Over which the veteran's cards fall due. */
const DAYS = 100;

async function storeVeteran(server: BuiltServer, cookie: string): Promise<void> {
  const book = new Wordbook(DEFAULT_LIST, undefined, installed);
  const today = Math.floor(Date.now() / DAY_MS);
  const memories = LIST_DECKS.flatMap((deck) => [...cardsOf(deck, book)]).map((card, at): [string, Memory] => [
    memoryKey('english', card),
    { stability: 46.28, difficulty: 2.104, atMs: Date.now() - DAY_MS, day: today - 1, dueDay: today + (at % DAYS) },
  ]);
  const events = [remembering(memories)];
  const append = { id: 'study-1', kind: 'study', after: 0, events, summary: { title: 'Practice', detail: '' } };
  const body = JSON.stringify({ tab: '', calls: [{ method: 'saves.save', request: { append } }] });
  const headers = { cookie, origin: server.url, 'content-type': 'application/json' };
  const response = await fetch(`${server.url}/saves`, { method: 'POST', headers, body });
  if (!response.ok) throw new Error(`The history was not stored: ${response.status}`);
}

async function practise(server: BuiltServer, isVeteran: boolean, report: Report): Promise<void> {
  const visitor = await server.visitPad();
  if (isVeteran) await storeVeteran(server, visitor.cookie ?? '');
  const openMs = await timeMs(() => visitor.enter('/study', isVeteran ? 'due now' : 'Short quizzes'));
  const dealMs = await timeMs(() => visitor.enter('1', '1 of'));
  const answerMs: number[] = [];
  for (let count = 0; count < ANSWERS; count++) {
    answerMs.push(await timeMs(() => visitor.enter('/skip', 'The answer')));
    await visitor.enter('/next', /Which of these|Pick the|Make a word/);
  }
  report({ name: `${isVeteran ? 'With every card' : 'A newcomer'}: opening`, value: openMs, unit: 'ms' });
  report({ name: '  the first question', value: dealMs, unit: 'ms' });
  report({ name: '  an answer, median', value: median(answerMs), unit: 'ms' });
  report({ name: '  private memory', value: Math.max(...childrenOf(server.pid).map(privateMb)), unit: 'MB' });
  await visitor.leave();
}

export const run: Suite['run'] = async (report) => {
  if (lacksProc()) return;
  for (const isVeteran of [false, true]) await withServer({}, (server) => practise(server, isVeteran, report));
};
