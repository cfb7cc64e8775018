import { existsSync, writeFileSync } from 'node:fs';
import { constants, setPriority } from 'node:os';

const LOWEST = constants.priority.PRIORITY_LOW;

/**
 * Leaves a process only the processor time that others do not want. Returns false if it is worth trying again: Linux
 * allows ten changes of a group's priority a second.
 */
export function lowerPriority(pid: number): boolean {
  // A process under a pty leads its own session, and Linux may share time between sessions before it looks at `nice`.
  const group = `/proc/${pid}/autogroup`;
  try {
    setPriority(pid, LOWEST);
    if (existsSync(group)) writeFileSync(group, `${LOWEST}`);
    return true;
  } catch (error) {
    return !(error instanceof Error && 'code' in error && error.code === 'EAGAIN');
  }
}
