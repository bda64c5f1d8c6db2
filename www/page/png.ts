// Writes a PNG a few rows at a time. A canvas can do it only whole, and just finding the memory
// for a large one holds up the page.

const SIGNATURE = Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10);
/** Eight bits to each of red, green, blue and alpha, with no interlacing. */
const RGBA = Uint8Array.of(8, 6, 0, 0, 0);

function bigEndian(value: number): Uint8Array<ArrayBuffer> {
  return Uint8Array.of(value >> 24, value >> 16, value >> 8, value);
}

async function chunk(type: string, content: Blob): Promise<Blob> {
  const { buf: checksum } = await import('crc-32');
  const bytes = new Uint8Array(await new Blob([type, content]).arrayBuffer());
  return new Blob([bigEndian(content.size), bytes, bigEndian(checksum(bytes))]);
}

export class PngWriter {
  readonly #stream = new CompressionStream('deflate');
  readonly #writer = this.#stream.writable.getWriter();
  readonly #deflated = new Response(this.#stream.readable).blob();
  #width = 0;
  #height = 0;

  /** Adds rows below the others, which must be as wide. */
  add({ data, width, height }: ImageData): void {
    const size = 4 * width;
    // Each row begins with a 0, for "not filtered".
    const rows = new Uint8Array((1 + size) * height);
    for (let row = 0; row < height; row++) {
      rows.set(data.subarray(row * size, (row + 1) * size), row * (1 + size) + 1);
    }
    void this.#writer.write(rows);
    this.#width = width;
    this.#height += height;
  }

  async finish(): Promise<Blob> {
    await this.#writer.close();
    const chunks = await Promise.all([
      chunk('IHDR', new Blob([bigEndian(this.#width), bigEndian(this.#height), RGBA])),
      chunk('IDAT', await this.#deflated),
      chunk('IEND', new Blob()),
    ]);
    return new Blob([SIGNATURE, ...chunks], { type: 'image/png' });
  }
}
