// Runs a learner's code in a worker inside a sandboxed frame, with no network, storage or page.

import { clockRate } from './clock.ts';
import { pythonFiles } from './download.ts';
import { Forbidden, requireInlineScripts } from './policy.ts';
import type {
  Request,
  Runnable,
  Runner,
  Sinks,
  Supplies,
  Timed,
  WorkerMessage,
} from './protocol.ts';

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";

/** Pyodide runs only in a module worker, which a frame with no origin can make only from `data:`. */
const WORKER = `onmessage = ({ data: { script, supplies }, ports: [port] }) => {
  onmessage = null;
  self.delivery = { port, supplies };
  try {
    (0, eval)(script);
  } catch (error) {
    const needs = error instanceof EvalError ? "script-src 'unsafe-eval'" : undefined;
    port.postMessage({ type: "failed", text: String(error), needs });
  }
};
postMessage("started");`;

/** It keeps the port until the worker has started, since a refused worker cannot say so itself. */
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ data, ports: [port] }) => {
  onmessage = null;
  const refused = () => port.postMessage({ type: "failed", text: "", needs: "worker-src data:" });
  try {
    self.worker = new Worker("data:text/javascript,${encodeURIComponent(WORKER)}", { type: "module" });
    worker.onerror = refused;
    worker.onmessage = () => {
      worker.onerror = worker.onmessage = null;
      worker.postMessage(data, [port]);
    };
  } catch {
    refused();
  }
};
</script>`;

/** Long enough for Python on an old phone. */
const START_SECONDS = 120;

let snapshot: Uint8Array | undefined;

/** Starts when it is first asked, and again after it has had to stop the code. */
export class Sandbox implements Runner {
  slowness = 1;
  #open?: { frame: HTMLIFrameElement; port: MessagePort };

  /**
   * An abort closes it for good, and rejects what was asked. `onDownload` hears how much of Python
   * has arrived, from 0 to 1, and null once it has started.
   */
  constructor(
    readonly language: Runnable,
    readonly signal: AbortSignal,
    readonly onDownload: (share: number | null) => void,
  ) {
    signal.addEventListener('abort', () => this.close());
  }

  get isAlive(): boolean {
    return !!this.#open;
  }

  async ask(request: Request, seconds: number, sinks?: Sinks): Promise<Timed> {
    if (!this.#open) await this.#start();
    this.#open?.port.postMessage(request);
    const rate = clockRate() / this.slowness;
    const message = await this.#next(seconds / rate, sinks);
    if (message?.type !== 'reply' || message.isLast) this.close();
    if (message?.type !== 'reply') return { type: 'stopped', limit: 'time', seconds };
    return { ...message.reply, seconds: message.reply.seconds * rate };
  }

  /** Removing the frame ends a loop at once, which `terminate()` does not. */
  close(): void {
    this.#open?.port.close();
    this.#open?.frame.remove();
    this.#open = undefined;
  }

  async #start(): Promise<void> {
    this.signal.throwIfAborted();
    requireInlineScripts();
    const supplies: Supplies = {};
    if (this.language === 'python') {
      Object.assign(supplies, { files: await pythonFiles(this.signal, this.onDownload), snapshot });
      if (!snapshot) this.onDownload(1);
    }
    this.signal.throwIfAborted();

    const { port1, port2 } = new MessageChannel();
    const frame = Object.assign(document.createElement('iframe'), { hidden: true });
    frame.sandbox.add('allow-scripts');
    frame.srcdoc = FRAME;
    const script = WORKERS[this.language === 'python' ? 'python' : 'javascript'];
    frame.onload = () => frame.contentWindow?.postMessage({ script, supplies }, '*', [port2]);
    document.body.append(frame);
    this.#open = { frame, port: port1 };

    const message = await this.#next(START_SECONDS);
    if (message?.type !== 'ready') {
      this.close();
      if (message?.type !== 'failed') throw new Error(`> ${START_SECONDS} s`);
      throw message.needs ? new Forbidden(message.needs) : new Error(message.text);
    }
    snapshot ??= message.snapshot;
    this.slowness = message.slowness;
    this.onDownload(null);
  }

  /** The next message that answers something, or null if the time runs out first. */
  #next(seconds: number, { onPrint, touches }: Sinks = {}): Promise<WorkerMessage | null> {
    this.signal.throwIfAborted();
    const waiting = new AbortController();
    const { signal } = waiting;
    return new Promise<WorkerMessage | null>((resolve, reject) => {
      const timer = setTimeout(resolve, seconds * 1000, null);
      signal.onabort = () => clearTimeout(timer);
      this.signal.addEventListener('abort', () => reject(this.signal.reason), { signal });
      const hear = ({ data }: MessageEvent<WorkerMessage>): void => {
        if (data.type === 'print') onPrint?.(data.text);
        else if (data.type === 'touches') touches?.push(...data.touches);
        else resolve(data);
      };
      this.#open?.port.addEventListener('message', hear, { signal });
      this.#open?.port.start();
    }).finally(() => waiting.abort());
  }
}
