import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { readText } from '../../../build/support/project.mjs';

/** Linux reports CPU time in hundredths of a second on every architecture that Electron has. */
const TICK_MS = 10;

const sum = (values) => values.reduce((total, value) => total + value, 0);

function allProcesses() {
  return readdirSync('/proc').flatMap((name) => {
    const stat = /^\d+$/.test(name) && readText(`/proc/${name}/stat`);
    if (!stat) return [];
    // The command's name comes first, in brackets, and may hold spaces.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    // Its own user and system time, then those of its children that have ended.
    const ticks = sum(fields.slice(11, 15).map(Number));
    return [{ pid: Number(name), parent: Number(fields[1]), cpuMs: ticks * TICK_MS }];
  });
}

function treeOf(pid) {
  const all = allProcesses();
  const tree = all.filter((each) => each.pid === pid);
  for (const member of tree) tree.push(...all.filter(({ parent }) => parent === member.pid));
  return tree;
}

/** What a process and its descendants use over the next `ms`, as a percentage of one core. */
export async function cpuPercent(pid, ms) {
  const read = () => ({ used: sum(treeOf(pid).map(({ cpuMs }) => cpuMs)), at: performance.now() });
  const before = read();
  await sleep(ms);
  const after = read();
  return (100 * (after.used - before.used)) / (after.at - before.at);
}

/** Proportional set size, in which a page that processes share is counted once. */
export function memoryMb(pid) {
  const kilobytes = treeOf(pid).map((member) =>
    Number(/^Pss:\s+(\d+)/m.exec(readText(`/proc/${member.pid}/smaps_rollup`) ?? '')?.[1] ?? 0),
  );
  return sum(kilobytes) / 1024;
}
