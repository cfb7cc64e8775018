/** Sending only what changed. A field keeps its type: an array never becomes an object, nor an object an array. */

type Fields = Readonly<Record<string, unknown>>;

function hasFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

/**
 * What `patched` needs to turn one JSON value into another, or nothing if they are equal. An object lists the fields
 * that differ, with null for one that has gone, and may stand for an array that keeps its length.
 */
export function difference(old: unknown, next: unknown): unknown {
  if (!hasFields(old) || !hasFields(next)) return old === next ? undefined : (next ?? null);
  if (Array.isArray(next) && next.length !== old['length']) return next;
  const changed = Object.keys({ ...old, ...next })
    .map((name) => [name, difference(old[name], next[name])] as const)
    .filter(([, change]) => change !== undefined);
  if (changed.length === 0) return undefined;
  const patch = Object.fromEntries(changed);
  return Array.isArray(next) && JSON.stringify(next).length <= JSON.stringify(patch).length ? next : patch;
}

export function patched<Value>(old: Value, patch: unknown): Value {
  if (patch === undefined) return old;
  if (!hasFields(old) || !hasFields(patch) || Array.isArray(patch)) return (patch ?? undefined) as Value;
  const fields = Object.entries(patch).map(([name, change]) => [name, patched(old[name], change)]);
  return Object.assign(Array.isArray(old) ? [...old] : { ...old }, Object.fromEntries(fields)) as Value;
}
