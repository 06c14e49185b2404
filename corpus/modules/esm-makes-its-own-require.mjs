import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
const require = createRequire(import.meta.url);
console.log(require('./parts/settings.json').retries, path.basename(fileURLToPath(import.meta.url)));
