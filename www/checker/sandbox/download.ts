// Fetches Python from beside the page. A file that has arrived whole is not fetched again.

import { clockRate } from './clock.ts';
import { fetchBeside } from './policy.ts';

/** A download that brings nothing for so many seconds is given up, so that it can be retried. */
const STALL = 20;

export class Stalled extends Error {}

const arrived: Record<string, ArrayBuffer> = {};

async function fetchFile(
  name: string,
  signal: AbortSignal,
  onBytes: (count: number) => void,
): Promise<ArrayBuffer> {
  const response = await fetchBeside(`pyodide/${name}`, signal);
  if (!response.ok || !response.body) throw new Error(`pyodide/${name}: ${response.status}`);
  const reader = response.body.getReader();
  const chunks: BlobPart[] = [];
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    onBytes(next.value.length);
  }
  const [file, size] = [new Blob(chunks), PYODIDE_FILES[name]];
  // Some hosts answer for a missing file with a page of their own.
  if (file.size !== size) throw new Error(`pyodide/${name}: ${file.size} ≠ ${size} B`);
  return file.arrayBuffer();
}

export async function pythonFiles(
  stop: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Record<string, ArrayBuffer>> {
  const missing = Object.entries(PYODIDE_FILES).filter(([name]) => !arrived[name]);
  if (!missing.length) return arrived;
  // A server that compresses reports other lengths, so the build gives the true ones.
  const total = missing.reduce((sum, [, size]) => sum + size, 0);
  const download = new AbortController();
  const { signal } = download;
  stop.addEventListener('abort', () => download.abort(), { signal });
  let [received, timer] = [0, 0];
  const onBytes = (count: number): void => {
    received += count;
    onProgress(received / total);
    clearTimeout(timer);
    timer = window.setTimeout(() => download.abort(new Stalled()), (1000 * STALL) / clockRate());
  };
  try {
    onBytes(0);
    await Promise.all(
      missing.map(async ([name]) => {
        arrived[name] = await fetchFile(name, signal, onBytes);
      }),
    );
    return arrived;
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  } finally {
    clearTimeout(timer);
    download.abort();
  }
}
