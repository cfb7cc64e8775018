/** GCG has no line for house words, so they go in the description: `[ScorePAD] house words +EW +OK -QI;`. */
import * as v from 'valibot';
import { fromBrackets } from '../../text/digraphs.ts';
import { HOUSE_WORD, withChange, type HouseChange, type HouseRules } from '../../words/house.ts';
import { TAG } from './record.ts';

export const HOUSE_TAG = /\s*\[ScorePAD\] house words ([^;]*);/;

export function houseTag({ allowed = [], banned = [], unchecked }: HouseRules = {}): string {
  const items = [
    ...allowed.map((word) => `+${word}`),
    ...banned.map((word) => `-${word}`),
    ...(unchecked ? ['any'] : []),
  ];
  return items.length > 0 ? `${TAG} house words ${items.join(' ')};` : '';
}

function changeIn(item: string): HouseChange[] {
  if (item === 'any') return [{ type: 'unchecked', on: true }];
  const word = item.slice(1);
  return v.is(HOUSE_WORD, word) ? [{ type: item.startsWith('-') ? 'ban' : 'allow', word }] : [];
}

export function readHouseTag(description: string): HouseRules | undefined {
  const items = fromBrackets(HOUSE_TAG.exec(description)?.[1] ?? '').split(' ');
  return items.flatMap(changeIn).reduce(withChange, undefined);
}
