import fs from 'node:fs';
import { vi } from 'vitest';
import { loadParts } from './in-process.ts';
import { temporaryFolder } from './program.ts';

/**
 * Like `runToEnd` at a tenth of the cost, for a command that prints a report. It borrows this process's variables and
 * console, so no two may overlap. A failure that would end the program is thrown.
 */
export async function runInProcess(args, variables = {}) {
  const { run } = loadParts();
  const folder = temporaryFolder();
  const { env } = process;
  const { writeSync } = fs;
  const output = { stdout: '', stderr: '' };
  const collect = (stream, text) => {
    output[stream] += text;
    return Buffer.byteLength(text);
  };
  const spies = [
    vi.spyOn(console, 'log').mockImplementation((text) => collect('stdout', `${text}\n`)),
    vi.spyOn(console, 'error').mockImplementation((text) => collect('stderr', `${text}\n`)),
    // The log goes straight to the descriptor.
    vi
      .spyOn(fs, 'writeSync')
      .mockImplementation((fd, ...rest) => (fd === 2 ? collect('stderr', rest[0]) : writeSync(fd, ...rest))),
    // A developer's own .env must not be read.
    vi.spyOn(process, 'cwd').mockReturnValue(folder),
  ];
  process.env = { DATA_DIR: folder, ...variables };
  try {
    return { code: await run(args), ...output };
  } finally {
    process.env = env;
    for (const spy of spies) spy.mockRestore();
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
