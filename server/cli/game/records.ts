/** What the history shows of games without opening them. */
import * as v from 'valibot';
import { finishesOf, type Finish } from '../../scrabble/figures.ts';
import type { Game } from '../../scrabble/game.ts';
import { GAME_KIND } from '../../scrabble/journal.ts';
import { sameName } from '../../scrabble/players.ts';
import { isTurn } from '../../scrabble/score-sheet.ts';
import { scoreLine } from '../../scrabble/wording.ts';
import type { ListedDocument, Summary } from '../../services/saves/contract.ts';
import { heading, info, muted, strong, type Line } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';

const FINISH = v.object({
  name: v.string(),
  score: v.number(),
  won: v.boolean(),
  best: v.nullable(v.object({ word: v.string(), score: v.number() })),
});

const FACTS = v.object({ finishes: v.array(FINISH), imported: v.optional(v.boolean()) });

/** The regulars at a table; the rest would push the list off a phone's screen. */
const MAX_NAMES = 12;

export function summaryOf(game: Game, imported: boolean): Summary {
  const progress = game.ended ? 'finished' : `${counted(game.sheet.filter(isTurn).length, 'turn')} so far`;
  return {
    title: `Game: ${game.setup.players.join(', ')}`,
    detail: `${scoreLine(game.scores)}, ${progress}`,
    facts: { finishes: finishesOf(game), imported },
  };
}

/** Release 1.0.0 stored a detail's scores joined by hyphens, whatever their signs: `15--1`. */
export function mendedDetail(kind: string, detail: string): string {
  if (kind !== GAME_KIND) return detail;
  return detail.replace(/^-?\d+(--?\d+)+(?=,)/, (scores) => scoreLine(scores.split(/(?<=\d)-/).map(Number)));
}

function namesIn(title: string): string[] {
  return title.replace('Game: ', '').split(', ');
}

/** The players and their scores, going by the summary of a game that is being kept and has not ended. */
export function scoresSoFar({
  kind,
  title,
  detail,
  facts,
}: ListedDocument): { name: string; score: number }[] | undefined {
  if (!v.is(FACTS, facts) || facts.imported || facts.finishes.length > 0) return undefined;
  const scores = mendedDetail(kind, detail).replace(/,.*/, '').split(/–| v /);
  const names = namesIn(title);
  return scores.map((score, player) => ({ name: names[player] ?? '', score: Number(score) }));
}

function likenessOf(finishes: readonly Finish[]): string {
  return finishes
    .map(({ name, score, best }) => `${name.toLowerCase()} ${score} ${best?.word}`)
    .toSorted()
    .join();
}

/** A record that is imported twice, or is of a game that was kept here, still counts as one game. */
export function finishesIn(documents: readonly ListedDocument[]): Finish[] {
  const games = documents.flatMap(({ kind, facts }) => (kind === GAME_KIND && v.is(FACTS, facts) ? [facts] : []));
  const distinct = games.filter(({ imported }) => !imported).map(({ finishes }) => finishes);
  const seen = new Set(distinct.map(likenessOf));
  for (const { finishes } of games.filter(({ imported }) => imported)) {
    const likeness = likenessOf(finishes);
    if (!seen.has(likeness)) distinct.push(finishes);
    seen.add(likeness);
  }
  return distinct.flat();
}

/** Each name's wins, average and best play. A name is one person in any letter case. */
export function recordLines(finishes: readonly Finish[]): Line[] {
  const byName = new Map<string, Finish[]>();
  for (const finish of finishes) {
    const key = finish.name.toLowerCase();
    byName.set(key, [...(byName.get(key) ?? []), finish]);
  }
  const regulars = [...byName.values()].toSorted((a, b) => b.length - a.length);
  const lines = regulars.slice(0, MAX_NAMES).map((games): Line => {
    const wins = games.filter(({ won }) => won).length;
    const average = Math.round(games.reduce((sum, { score }) => sum + score, 0) / games.length);
    const [best] = games.flatMap((game) => game.best ?? []).toSorted((a, b) => b.score - a.score);
    const bestPlay = best ? `, best ${`${best.word} ${best.score}`.trim()}` : '';
    return [
      ...strong(games[0]?.name ?? ''),
      ...info(`: won ${wins} of ${games.length}, average ${average}${bestPlay}`),
    ];
  });
  const others = regulars.length - MAX_NAMES;
  return lines.length === 0 ? [] : [heading('Players'), ...lines, ...(others > 0 ? [muted(`and ${others} more`)] : [])];
}

/** The names in the visitor's own games, from the latest game back. */
export function playersIn(documents: readonly ListedDocument[]): string[] {
  const names = documents.flatMap(({ title, facts }) => (v.is(FACTS, facts) && !facts.imported ? namesIn(title) : []));
  return names.filter((name, at) => names.findIndex((other) => sameName(other, name)) === at);
}
