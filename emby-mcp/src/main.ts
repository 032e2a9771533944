#!/usr/bin/env node
import { keepMemorySmall } from './cli/memory.ts';
import { run } from './cli/run.ts';
import { isFailure } from './runtime/failure.ts';
import { SettingsError } from './settings/error.ts';

keepMemorySmall();
const exitCode = await run(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof SettingsError || isFailure(error) ? error.message : error);
  return 1;
});
// Exits once the output has drained, without waiting for a connection to a server that has hung.
process.stdout.write('', () => process.exit(exitCode));
