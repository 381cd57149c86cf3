// The server under load. docs/performance.md has the method.
//
//   node tests/web/load/bench.js [--players N] [--seconds N]
//
// With --players, it measures that crowd alone, and does not look for the server's limits.
import { parseArgs } from "node:util";

import { findLimit, measureCrowd, measureEcho } from "./trials.js";

const targetMs = 50;
const targetBytes = 1e9;

/** The limit on runs stops the crowd from growing further, so the last ones play faster. */
const heavierCrowds = [
  { players: 280 },
  { players: 360 },
  { players: 360, rate: 10 },
  { players: 360, rate: 20 },
];
const lighterCrowds = [{ players: 150 }, { players: 100 }, { players: 50 }];

/** Runs `trial` as if it were a test, so that what it starts is ended afterwards. */
async function runTrial(trial, crowd) {
  let tidyUp;
  try {
    return await trial({ after: (step) => (tidyUp = step) }, crowd);
  } finally {
    await tidyUp?.();
  }
}

const describe = ({ players, inBlocks, rate }) =>
  `${players} players and ${inBlocks} in blocks, at ${rate} commands a second`;

const verdict = (isMet) => (isMet ? "met" : "MISSED");

const megabytes = (bytes) => `${Math.round(bytes / 1e6)} MB`;

/** The many frames of ticks must not make up for late answers to commands, nor the reverse. */
const isInTime = ({ commands, ticks }) =>
  [commands, ticks].every((samples) => samples.percentile(0.99) <= targetMs);

function printTimes(label, samples) {
  const times = [0.5, 0.99, 1].map((share) => samples.percentile(share).toFixed(1).padStart(9));
  console.log(`  ${label.padEnd(30)}${times.join("")}${String(samples.values.length).padStart(9)}`);
}

async function reportCrowd(crowd) {
  console.log(`${describe(crowd)}, for ${crowd.seconds} s`);
  const echo = await runTrial(measureEcho, { ...crowd, seconds: crowd.seconds / 4 });
  const result = await runTrial(measureCrowd, crowd);
  console.log(`  ${"In milliseconds".padEnd(30)}   median      99%    worst    count`);
  printTimes("A bare echo", echo);
  printTimes("A command's frame", result.commands);
  printTimes("A tick's frame", result.ticks);
  printTimes("A game's end to the next game", result.changes);

  const ratio = result.commands.percentile(0.5) / echo.percentile(0.5);
  console.log(`  A command's median is ${ratio.toFixed(1)} times the echo's.
  99% of frames within ${targetMs} ms: ${verdict(isInTime(result))}.
  ${megabytes(result.pss)} of PSS in ${result.processes} processes.
  Under ${megabytes(targetBytes)}: ${verdict(result.pss < targetBytes)}.
  Each of ${result.scores} scores was stored once.
  The crowd itself took ${result.ownCores.toFixed(2)} of a core.`);
  return isInTime(result);
}

/** Tries other crowds until one does not fare as the usual crowd did. */
async function reportTurningPoint(usual, wasInTime) {
  console.log(`\n${wasInTime ? "Heavier" : "Lighter"} crowds`);
  for (const change of wasInTime ? heavierCrowds : lighterCrowds) {
    const crowd = { ...usual, seconds: usual.seconds / 3, ...change };
    const result = await runTrial(measureCrowd, crowd);
    const [commands, ticks] = [result.commands, result.ticks].map((samples) =>
      samples.percentile(0.99).toFixed(1),
    );
    console.log(`  ${describe(crowd)}: ${verdict(isInTime(result))}.
    99% of commands in ${commands} ms and of ticks in ${ticks}, in ${megabytes(result.pss)}.`);
    if (isInTime(result) !== wasInTime) {
      return;
    }
  }
}

const { values: given } = parseArgs({
  options: { players: { type: "string" }, seconds: { type: "string", default: "24" } },
});
const players = Number(given.players ?? 200);
const seconds = Number(given.seconds);
const crowd = { players, inBlocks: Math.ceil(players / 10), rate: 5, seconds };

const wasInTime = await reportCrowd(crowd);
if (given.players === undefined) {
  const limit = await runTrial(findLimit);
  console.log(`\nWith ${limit.players} playing, all could move, and the next was told:
  ${limit.message}`);
  // This is last, since a crowd that the server cannot serve at all ends the benchmark.
  await reportTurningPoint(crowd, wasInTime);
}
