import { cpSync, mkdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** A copy of this build, whose `dist` a test may change. */
export function copyBuild(root: string) {
  mkdirSync(root, { recursive: true });
  cpSync('dist', join(root, 'dist'), { recursive: true, filter: (path) => !/\.(br|gz)$/.test(path) });
  for (const name of ['node_modules', 'wordlists', 'package.json']) symlinkSync(resolve(name), join(root, name));
  return join(root, 'dist');
}

/** A copy of this build in which every server and process reads one clock, which the test can put forward. */
export function buildWithClock(root: string) {
  const dist = copyBuild(root);
  const file = join(root, 'ahead');
  let aheadMs = 0;
  const pass = (ms: number) => {
    writeFileSync(`${file}.next`, String((aheadMs += ms)));
    renameSync(`${file}.next`, file);
  };
  pass(0);
  const read = `Number(process.getBuiltinModule('fs').readFileSync(${JSON.stringify(file)}))`;
  const shim = `{ const real = Date.now; Date.now = () => real() + ${read}; }\n`;
  for (const path of ['scorepad.js', 'session.cjs'].map((name) => join(dist, name)))
    writeFileSync(path, shim + readFileSync(path, 'utf8').replace(/^#!.*/, ''));
  return { dist, pass };
}
