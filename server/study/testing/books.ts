import type { HouseRules } from '../../words/house.ts';
import { installed } from '../../words/installed.ts';
import { Wordbook } from '../wordbook.ts';

export function bookOf(list = 'sowpods', house?: HouseRules) {
  return new Wordbook(installed.find(list)!, house, installed);
}

export function first<Item>(count: number, items: Iterable<Item>) {
  const taken: Item[] = [];
  for (const item of items) if (taken.push(item) === count) break;
  return taken;
}
