// One round of `npm run dev`, which runs this again whenever a source file changes.
import { pathToFileURL } from 'node:url';
import { packagePath } from '../server/paths.ts';

await import('./build.ts');
if (process.exitCode) console.error('Waiting for a change.');
else await import(pathToFileURL(packagePath('dist', 'scorepad.js')).href);
