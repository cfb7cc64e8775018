import { readdirSync, readFileSync } from 'node:fs';
import { packagePath } from '../server/paths.ts';
import { importFaults, isTestCode } from './import-direction.ts';

const sources = ['server', 'client']
  .flatMap((folder) =>
    readdirSync(packagePath(folder), { recursive: true, encoding: 'utf8' }).map((name) => `${folder}/${name}`),
  )
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.ts') && !isTestCode(path));

const faults = importFaults(new Map(sources.map((path) => [path, readFileSync(packagePath(path), 'utf8')])));
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
else console.log(`Imports point one way, with no cycle, in all ${sources.length} files.`);
