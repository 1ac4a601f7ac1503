/** One thing that `karst doctor` has looked at. */
export interface Finding {
  readonly name: string;
  readonly neededFor: string;
  /** `broken` is there and does not work, and `unsupported` cannot be had on this platform. */
  readonly status: 'ok' | 'missing' | 'broken' | 'old' | 'unsupported';
  /** Without it, the machine is not fit for Karst at all, or not for what was asked. */
  readonly required?: true;
  readonly version?: string;
  readonly path?: string;
  /** What is wrong, beyond that it is not there. */
  readonly problem?: string;
  readonly remedy?: string;
  /** For a toolchain that works, on a machine whose sandbox does. */
  readonly worksInSandbox?: boolean;
}

export type Verdict = Omit<Finding, 'name' | 'neededFor'>;
