import { setFlagsFromString } from 'node:v8';

/**
 * By default V8 lets the heap grow to several times what is live, and holds tens of megabytes to optimise undici's
 * WebAssembly parser. These are set here so that they apply however the program is started. None caps the heap,
 * so no library is too large for them.
 */
const FRUGAL_FLAGS = [
  '--semi-space-growth-factor=1',
  '--heap-growing-percent=30',
  '--optimize-for-size',
  '--no-wasm-tier-up',
  '--no-wasm-dynamic-tiering',
];

export function keepMemorySmall(): void {
  for (const flag of FRUGAL_FLAGS) setFlagsFromString(flag);
}
