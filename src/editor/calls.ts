/** Calls the functions of a module that runs in a process of its own, so that its work holds up nothing else. */
import { fork, type ChildProcess } from 'node:child_process';
import { messageOf } from '../errors.ts';
import { inPackage } from '../package.ts';
import { Refusal } from './files.ts';

interface Reply {
  id: number;
  result?: unknown;
  refusal?: Pick<Refusal, 'reason' | 'values'>;
}

type Functions = Record<string, (...args: never[]) => unknown>;

export interface OwnProcess<Module extends Functions> {
  /** Starts the process, unless it runs. */
  call<Name extends keyof Module & string>(
    name: Name,
    ...args: Parameters<Module[Name]>
  ): Promise<Awaited<ReturnType<Module[Name]>>>;
  stop(): void;
}

/** Calls that are under way when it ends are refused. */
function start(
  module: string,
  env: NodeJS.ProcessEnv,
): { child: ChildProcess; call(name: string, args: unknown[]): Promise<unknown> } {
  const child = fork(inPackage('src/editor/child.js'), [module], { env, execArgv: [], serialization: 'advanced' });
  const waiting = new Map<number, PromiseWithResolvers<unknown>>();
  let lastId = 0;
  child.on('message', ({ id, result, refusal }: Reply) => {
    if (refusal) waiting.get(id)?.reject(new Refusal(refusal.reason, refusal.values));
    else waiting.get(id)?.resolve(result);
    waiting.delete(id);
  });
  child.on('error', (error) => console.error(`The editor's process failed: ${error.message}`));
  child.once('disconnect', () => waiting.forEach(({ reject }) => reject(new Refusal('stopped'))));

  function call(name: string, args: unknown[]): Promise<unknown> {
    const id = ++lastId;
    waiting.set(id, Promise.withResolvers());
    child.send({ id, name, args });
    return waiting.get(id)!.promise;
  }
  return { child, call };
}

/** `module` is a path from this folder. */
export function inOwnProcess<Module extends Functions>(module: string, env = process.env): OwnProcess<Module> {
  let running: ReturnType<typeof start> | undefined;
  return {
    call(name, ...args) {
      if (!running?.child.connected) running = start(module, env);
      return running.call(name, args) as never;
    },
    stop: () => void (running?.child.connected && running.child.disconnect()),
  };
}

/** In that process. It ends with the one that started it. */
export function answerCalls(loading: Promise<{ default: Functions }>): void {
  process.once('disconnect', () => process.exit());
  // Ctrl+C reaches it too, and must not end it amid writing.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());
  process.on('message', async ({ id, name, args }: { id: number; name: string; args: never[] }) => {
    const reply: Reply = { id };
    try {
      reply.result = await (await loading).default[name]!(...args);
    } catch (error) {
      if (!(error instanceof Refusal)) console.error(`The editor could not do what was asked: ${messageOf(error)}`);
      const { reason, values } = error instanceof Refusal ? error : new Refusal('failed', { cause: messageOf(error) });
      reply.refusal = { reason, values };
    }
    // If the other process has gone, this one is about to end too.
    process.send?.(reply, () => {});
  });
}
