// The worker for JavaScript.

import { javascript } from './javascript.ts';
import { start } from './start.ts';

start(async () => ({ create: javascript }));
