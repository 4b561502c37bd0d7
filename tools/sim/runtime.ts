import { type Job, type Report, reportOn } from './job';

/** Where games are played. */
export type Runtime = {
  play(job: Job): Promise<Report>;
  /** So far, by every thread of this process and of any that it started to play in. */
  cpuSeconds(): Promise<number>;
  stop(): void;
};

export function ownCpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** This process itself, where a profiler or a debugger can follow a game. */
export const inNode: Runtime = {
  play: (job) => Promise.resolve(reportOn(job)),
  cpuSeconds: () => Promise.resolve(ownCpuSeconds()),
  stop() {},
};
