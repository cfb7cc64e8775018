import { readFileSync } from 'node:fs';
import { parseCgp, type CgpPosition } from '../../scrabble/cgp.ts';
import { STANDARD_DESIGN } from '../../scrabble/design.ts';
import type { Position } from '../questions.ts';

export function positionOf(cgp: string): Position & CgpPosition {
  const reading = parseCgp(cgp);
  if ('problem' in reading) throw new Error(reading.problem);
  const { racks, rackSize, lexicon = 'sowpods' } = reading.position;
  const rules = { rulebook: 'tournament', challenge: 'void', rackSize, list: lexicon.toLowerCase() } as const;
  return { ...reading.position, design: STANDARD_DESIGN, rules, rack: racks[0] ?? '' };
}

function fixture<Known>(name: string): (Known & { cgp: string; position: Position & CgpPosition })[] {
  const lines = readFileSync(new URL(`../fixtures/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n');
  return lines
    .map((line) => JSON.parse(line) as Known & { cgp: string })
    .map((known) => ({ ...known, position: positionOf(known.cgp) }));
}

/** Agreed by three independent generators. */
export const KNOWN_POSITIONS = fixture<{ count: number; scoreSum: number; top: number; topPlays: string[] }>(
  'positions',
);
/** Agreed by two independent solvers. */
export const KNOWN_ENDGAMES = fixture<{ spreadGain: number }>('endgames');
