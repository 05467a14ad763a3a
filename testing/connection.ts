import { spawn, type ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';
import path from 'node:path';
import { READY, type Reply, type Request } from '../common/testing';

/** From dist/, where this runs. */
const LAUNCHER = path.join(__dirname, '../build/serve-tests.mjs');
const MOST_STDERR = 2000;

/** One running app, with its display if it needed one. */
export class Connection {
  /** Why it can be asked no more. */
  ending: string | undefined;
  private readonly child: ChildProcess;
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private readonly ready: Promise<void>;
  private readonly exited: Promise<void>;
  private lastId = 0;
  private pending = 0;
  private stderr = '';

  constructor(flags: string[]) {
    const child = spawn(process.execPath, [LAUNCHER, ...flags], {
      // A runner's loaders and debugger are not meant for the app.
      env: { ...process.env, NODE_OPTIONS: undefined },
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
      windowsHide: true,
    });
    this.child = child;
    child.stderr?.setEncoding('utf8').on('data', (text: string) => this.hear(text));
    this.exited = new Promise((resolve) => {
      const end = (how: string): void => {
        this.ending ??= `Lilypad stopped (${how}).\n${this.stderr}`.trim();
        for (const [id, settle] of this.waiting) settle({ id, error: this.ending });
        resolve();
      };
      child.on('error', ({ message }) => end(message));
      child.on('exit', (status, signal) => end(signal ?? `status ${String(status)}`));
    });
    this.ready = new Promise((resolve) => {
      void this.exited.then(resolve);
      child.on('message', (text: string) => {
        if (text === READY) resolve();
        else this.receive(JSON.parse(text) as Reply);
      });
    });
  }

  ask(request: Omit<Request, 'id'>): Promise<Reply> {
    return this.keepingAlive(async () => {
      await this.ready;
      const id = ++this.lastId;
      if (this.ending) return { id, error: this.ending };
      return new Promise<Reply>((resolve) => {
        this.waiting.set(id, resolve);
        // Sending fails only when it has exited, which answers every question.
        this.child.send({ ...request, id }, () => undefined);
      });
    });
  }

  /** Settles once the app and its display have gone. */
  end(): Promise<void> {
    this.ending ??= 'The phone has been closed.';
    if (this.child.connected) this.child.disconnect();
    return this.keepingAlive(() => this.exited);
  }

  private receive(reply: Reply): void {
    this.waiting.get(reply.id)?.(reply);
    this.waiting.delete(reply.id);
  }

  private hear(text: string): void {
    this.stderr = (this.stderr + text).slice(-MOST_STDERR);
    // Such as a first run's download, which would otherwise look like a hang, or an old Electron.
    for (const [line] of text.matchAll(/^lilypad: (.*\.\.\.|Using Electron .*)$/gm))
      process.stderr.write(`${line}\n`);
  }

  /** Only an open question keeps this process running, so a forgotten phone cannot hang it. */
  private async keepingAlive<Value>(work: () => Promise<Value>): Promise<Value> {
    const handles = [this.child, this.child.channel, this.child.stderr as Socket | null];
    if (this.pending++ === 0) for (const handle of handles) handle?.ref();
    try {
      return await work();
    } finally {
      if (--this.pending === 0) for (const handle of handles) handle?.unref();
    }
  }
}
