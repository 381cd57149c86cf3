// What /proc says of a process, and of those that it has started.
import fs from "node:fs";

/** A file of the process, or nothing if the process has gone. */
function read(pid, name) {
  try {
    return fs.readFileSync(`/proc/${pid}/${name}`, "utf8");
  } catch {
    return "";
  }
}

const numberAfter = (label, text) => Number(text.match(`(?:^|\n)${label}:\\s*(\\d+)`)?.[1] ?? 0);

export const isRunning = (pid) => /^State:\s*[^ZX\s]/m.test(read(pid, "status"));

/** The proportional set size in bytes, in which each shared page counts once among its users. */
export const pssOf = (pid) => numberAfter("Pss", read(pid, "smaps_rollup")) * 1024;

export function descendantsOf(ancestor) {
  const all = fs
    .readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .map((name) => ({ pid: Number(name), parent: numberAfter("PPid", read(name, "status")) }));
  const under = (above) =>
    all.filter(({ parent }) => parent === above).flatMap(({ pid }) => [pid, ...under(pid)]);
  return under(ancestor);
}
