// Loaded into the program, so that the soak can ask how much of its memory is really in use.
process.on('SIGUSR2', () => {
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  process.stderr.write(`${JSON.stringify({ msg: 'Live memory', mebibytes: (heapUsed + external) / 2 ** 20 })}\n`);
});
