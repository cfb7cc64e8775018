import { join } from 'node:path';

/** A path inside the package. This file and the bundles made from it both sit one folder below the root. */
export function packagePath(...parts: string[]): string {
  return join(import.meta.dirname, '..', ...parts);
}
