#!/usr/bin/env node
import { keepMemorySmall } from './cli/memory.ts';
import { isFailure } from './runtime/failure.ts';
import { SettingsError } from './settings/error.ts';

keepMemorySmall();
// Loaded after the flags are set, or the heap would already have grown.
const { run } = await import('./cli/run.ts');
const exitCode = await run(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof SettingsError || isFailure(error) ? error.message : error);
  return 1;
});
// Exits once the output has drained, without waiting for a connection to a server that has hung.
process.stdout.write('', () => process.exit(exitCode));
