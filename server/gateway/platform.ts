import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

export interface Platform {
  readonly system: NodeJS.Platform;
  readonly hasGlibc: boolean;
  /** Whether node-pty was compiled on this machine, as against using the binary that it comes with. */
  readonly compiledPty: boolean;
}

export function thisPlatform(): Platform {
  const pty = dirname(createRequire(import.meta.url).resolve('node-pty/package.json'));
  const { header } = process.report.getReport() as { header: { glibcVersionRuntime?: string } };
  return {
    system: process.platform,
    hasGlibc: header.glibcVersionRuntime !== undefined,
    compiledPty: existsSync(join(pty, 'build', 'Release', 'pty.node')),
  };
}

/** Ask before importing node-pty: where its binary does not suit, the process crashes with no message. */
export function whyCannotServe({ system, hasGlibc, compiledPty }: Platform): string | undefined {
  if (system === 'win32') return 'The server needs Linux or macOS. On Windows, use WSL.';
  if (system !== 'linux' || hasGlibc || compiledPty) return undefined;
  return (
    "node-pty's ready-made binary needs glibc, which Alpine lacks. Use a Debian image such as node:24-slim, or " +
    'compile it: apk add python3 make g++ && npm_config_build_from_source=true npm rebuild node-pty'
  );
}
