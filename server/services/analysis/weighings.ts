/** Turns that have been looked into, so that a review which is reloaded or woken shows what it showed before. */
import { createHash } from 'node:crypto';
import { choiceKey, type Weighing, type WeighQuestion } from '../../engine/questions.ts';

/** Some eighty reviews, in about 3 MB. */
const MAX_KEPT = 1000;

type Asked = Omit<WeighQuestion, 'round'> & { readonly everyday: boolean };

/** Field by field, because two copies of one question may hold them in different orders. */
function keyOf({ situation, played, attempt, everyday }: Asked): string {
  const { design, rules, board, rack, unseen, bagCount, scores, scoreless, nextKept } = situation;
  const { tiles } = design;
  const game = [design.premiums, tiles.language, tiles.points, tiles.counts, tiles.blanks, rules.rulebook];
  const words = [rules.rackSize, rules.list, rules.house?.banned, rules.house?.rude, everyday];
  const turn = [board, rack, unseen, bagCount, scores, scoreless, nextKept];
  return createHash('sha256')
    .update(JSON.stringify([game, words, turn, choiceKey(played), attempt && choiceKey(attempt)]))
    .digest('base64');
}

export class Weighings {
  /** The least recently used comes first. */
  readonly #kept = new Map<string, Weighing>();

  find(asked: Asked): Weighing | undefined {
    const key = keyOf(asked);
    const weighing = this.#kept.get(key);
    return weighing && this.#touch(key, weighing);
  }

  /** Gives the sharper of this and what was known. A later round that ran out of time may have had fewer draws. */
  keep(asked: Asked, fresh: Weighing): Weighing {
    const key = keyOf(asked);
    const known = this.#kept.get(key) ?? fresh;
    const sharper = fresh.played.deals >= known.played.deals ? fresh : known;
    return this.#touch(key, { ...sharper, round: fresh.round > known.round ? fresh.round : known.round });
  }

  #touch(key: string, weighing: Weighing): Weighing {
    this.#kept.delete(key);
    this.#kept.set(key, weighing);
    if (this.#kept.size > MAX_KEPT) this.#kept.delete(this.#kept.keys().next().value!);
    return weighing;
  }
}
