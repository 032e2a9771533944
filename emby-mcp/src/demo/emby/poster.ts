import { crc32, deflateSync } from 'node:zlib';

const [WIDTH, HEIGHT] = [40, 60];
const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);

function chunk(type: string, data: Buffer): Buffer {
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4);
  data.copy(bytes, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), data.length + 8);
  return bytes;
}

/** A small PNG: a gradient in a colour that follows from the title. */
export function posterFor(title: string): Buffer {
  const hash = crc32(title);
  const colour = [hash, hash >>> 8, hash >>> 16].map((bits) => 80 + (bits & 127));
  const rows = Array.from({ length: HEIGHT }, (_, y) =>
    Buffer.concat([Buffer.of(0), Buffer.alloc(WIDTH * 3, Buffer.from(colour.map((level) => level - y)))]),
  );
  const header = Buffer.of(0, 0, 0, WIDTH, 0, 0, 0, HEIGHT, 8, 2, 0, 0, 0);
  const pixels = deflateSync(Buffer.concat(rows));
  return Buffer.concat([SIGNATURE, chunk('IHDR', header), chunk('IDAT', pixels), chunk('IEND', Buffer.of())]);
}
