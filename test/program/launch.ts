import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const MAIN = fileURLToPath(new URL('../../dist/src/main.js', import.meta.url));
/** The same program, quicker to start. See support/build.ts. */
export const BUNDLE = fileURLToPath(new URL('../../node_modules/.cache/scouter/main.mjs', import.meta.url));

/** Starts a program with only the settings given. `said` waits for a pattern in its output, `ended` for its exit. */
export function launch(command: string[], cwd: string, env = {}) {
  const child = spawn(command[0], command.slice(1), { cwd, env: { PATH: process.env.PATH, ...env } });
  const heard = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      heard[stream] += text;
      child.emit('output');
    });
  }
  const ended = once(child, 'close').then(([code, signal]) => ({ code, signal, ...heard }));
  const output = () => heard.stdout + heard.stderr;

  async function said(pattern: RegExp) {
    while (!pattern.test(output())) {
      const hasEnded = await Promise.race([once(child, 'output').then(() => false), ended]);
      if (hasEnded && !pattern.test(output())) throw new Error(`It ended without ${pattern}:\n${output()}`);
    }
    return pattern.exec(output())[0];
  }

  function stop(signal: NodeJS.Signals = 'SIGTERM') {
    child.kill(signal);
    return ended;
  }

  return { pid: child.pid, ended, output, said, stop };
}
