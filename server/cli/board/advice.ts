/** The best plays for a rack in plain words, the same at a real board and against the computer. */
import type { ValuedChoice, ValuedPlay } from '../../engine/questions.ts';
import { muted, strong, type Line } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';

export const VALUE_EXPLAINED = 'Value: points + worth of the next rack.';

export type Worth = Pick<ValuedChoice, 'leave' | 'equity'>;

/** Tenths would claim more than the estimate knows. */
export function describeValue({ equity }: Worth): string {
  return `value ${Math.round(equity)}`;
}

export function describeLeave({ leave }: Worth): string {
  return `keeps ${leave || 'nothing'}`;
}

/** `44 points, keeps AER, value 51`. */
export function describeWorth(score: number, worth: Worth): string {
  return `${counted(score, 'point')}, ${describeLeave(worth)}, ${describeValue(worth)}`;
}

/** The score and the value, as the right-hand columns of a list. */
export function worthColumns(score: number, worth: Worth): Line {
  return [...strong(`${score}`), ...muted(` ${describeValue(worth).padEnd('value 100'.length)}`)];
}

/** Of plays that differ only in which letter is the blank, the first is enough. */
export function distinctPlays(plays: readonly ValuedPlay[]): ValuedPlay[] {
  const names = plays.map(({ name, leave }) => `${name.toUpperCase()} ${leave}`);
  return plays.filter((_, index) => names.indexOf(names[index] ?? '') === index);
}
