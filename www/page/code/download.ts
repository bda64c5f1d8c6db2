// Fetches Python from beside the page, once.

async function fetchAll(onProgress: (share: number) => void): Promise<Record<string, ArrayBuffer>> {
  // A server that compresses reports other lengths, so the build gives the true ones.
  const total = Object.values(PYODIDE_FILES).reduce((sum, size) => sum + size);
  let received = 0;
  const files = Object.entries(PYODIDE_FILES).map(async ([name, size]) => {
    const response = await fetch(`pyodide/${name}`);
    if (!response.ok || !response.body) throw new Error(`pyodide/${name}: ${response.status}`);
    const reader = response.body.getReader();
    const chunks: BlobPart[] = [];
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      received += next.value.length;
      onProgress(received / total);
    }
    const file = new Blob(chunks);
    // Some hosts answer for a missing file with a page of their own.
    if (file.size !== size) throw new Error(`pyodide/${name}: ${file.size} ≠ ${size} B`);
    return [name, await file.arrayBuffer()];
  });
  return Object.fromEntries(await Promise.all(files));
}

let download: Promise<Record<string, ArrayBuffer>> | undefined;
let listener: (share: number) => void;

/** A download outlives a stopped check, and reports to whoever asked last. A failed one is retried. */
export function pythonFiles(
  onProgress: (share: number) => void,
): Promise<Record<string, ArrayBuffer>> {
  listener = onProgress;
  download ??= fetchAll((share) => listener(share)).catch((error) => {
    download = undefined;
    throw error;
  });
  return download;
}
