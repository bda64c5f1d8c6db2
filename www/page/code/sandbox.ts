// Runs a learner's code in a worker inside a sandboxed frame, with no network, storage or page.

import { clockRate } from './clock.ts';
import { pythonFiles } from './download.ts';
import type {
  Request,
  Runnable,
  Runner,
  Supplies,
  Timed,
  Touch,
  WorkerMessage,
} from './protocol.ts';

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";

/** Pyodide runs only in a module worker, which a frame with no origin can make only from `data:`. */
const WORKER = `onmessage = ({ data: { script, supplies }, ports: [port] }) => {
  onmessage = null;
  self.delivery = { port, supplies };
  (0, eval)(script);
};`;

const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ data, ports }) => {
  onmessage = null;
  self.worker = new Worker("data:text/javascript,${encodeURIComponent(WORKER)}", { type: "module" });
  worker.postMessage(data, [...ports]);
};
</script>`;

/** Long enough for Python on an old phone. */
const START_SECONDS = 120;

let snapshot: Uint8Array | undefined;

export interface Listeners {
  onPrint?: (text: string) => void;
  /** Python's download, from 0 to 1. It stays at 1 while Python starts for the first time. */
  onProgress?: (share: number) => void;
}

/** Starts when it is first asked, and again after it has had to stop the code. */
export class Sandbox implements Runner {
  #open?: { frame: HTMLIFrameElement; port: MessagePort };

  /** An abort closes it for good, and rejects what was asked. */
  constructor(
    readonly language: Runnable,
    readonly signal: AbortSignal,
    readonly listeners: Listeners = {},
  ) {
    signal.addEventListener('abort', () => this.close());
  }

  get isAlive(): boolean {
    return !!this.#open;
  }

  async ask(request: Request, seconds: number, touches?: Touch[]): Promise<Timed> {
    if (!this.#open) await this.#start();
    this.#open?.port.postMessage(request);
    const rate = clockRate();
    const message = await this.#next(seconds / rate, touches);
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
    const supplies: Supplies = {};
    if (this.language === 'python') {
      const { onProgress = () => {} } = this.listeners;
      Object.assign(supplies, { files: await pythonFiles(onProgress), snapshot });
      if (!snapshot) onProgress(1);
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
      throw new Error(message?.type === 'failed' ? message.text : `> ${START_SECONDS} s`);
    }
    snapshot ??= message.snapshot;
  }

  /** The next message that answers something, or null if the time runs out first. */
  #next(seconds: number, touches?: Touch[]): Promise<WorkerMessage | null> {
    this.signal.throwIfAborted();
    const waiting = new AbortController();
    const { signal } = waiting;
    return new Promise<WorkerMessage | null>((resolve, reject) => {
      const timer = setTimeout(resolve, seconds * 1000, null);
      signal.onabort = () => clearTimeout(timer);
      this.signal.addEventListener('abort', () => reject(this.signal.reason), { signal });
      const hear = ({ data }: MessageEvent<WorkerMessage>): void => {
        if (data.type === 'print') this.listeners.onPrint?.(data.text);
        else if (data.type === 'touches') touches?.push(...data.touches);
        else resolve(data);
      };
      this.#open?.port.addEventListener('message', hear, { signal });
      this.#open?.port.start();
    }).finally(() => waiting.abort());
  }
}
