import { spawnSync } from 'node:child_process';
import { InputError, MachineError, messageOf } from '../../core/errors.ts';
import { describeFileError } from '../../system/file-errors.ts';
import { notify } from '../../system/notify.ts';
import { inSandbox, SANDBOX, type ScratchCap } from './sandbox.ts';
import { findProgram } from './toolchains/find-program.ts';

const TRIAL_MS = 60_000;

/** What bubblewrap says of a flag that is newer than it, or that it lacks where it is installed setuid. */
const LACKS_A_FLAG = /Unknown option|--size|--disable-userns/;
/** AppArmor lets the namespace be made, and then denies every right in it. */
const APPARMOR = /setting up [ug]id map: Permission denied|loopback: Failed RTM_NEW(ADDR|LINK)/;

const proven = new Map<string, ScratchCap>();

/** Tries the sandbox, once for each bubblewrap, and tells how its scratch space is capped here. */
export function proveSandbox(): ScratchCap {
  if (process.platform !== 'linux')
    throw new InputError('the sandbox needs Linux, with bubblewrap installed');
  const bwrap = findProgram('bwrap', 'the sandbox').path;
  const cap = proven.get(bwrap) ?? bestCap(bwrap);
  proven.set(bwrap, cap);
  return cap;
}

function bestCap(bwrap: string): ScratchCap {
  const complaint = complaintWith('bubblewrap');
  if (complaint === undefined) return 'bubblewrap';
  if (!LACKS_A_FLAG.test(complaint)) throw refusal(complaint, bwrap);
  let whyUncapped: string | undefined;
  try {
    whyUncapped = complaintWith('namespace');
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    whyUncapped = messageOf(error);
  }
  if (whyUncapped === undefined) return 'namespace';
  const lastComplaint = complaintWith('none');
  if (lastComplaint !== undefined) throw refusal(lastComplaint, bwrap);
  notify(
    `The sandbox lacks two walls here: a bot's scratch space has no cap, and it can make user namespaces (${whyUncapped}). Bubblewrap 0.8 or later has both.`,
  );
  return 'none';
}

/** Undefined if the sandbox works. */
function complaintWith(cap: ScratchCap): string | undefined {
  const [program = '', ...args] = inSandbox(['/bin/true'], [{ from: '/bin', to: SANDBOX.botFolder }], cap);
  const { status, stderr, error } = spawnSync(program, args, { encoding: 'utf8', timeout: TRIAL_MS });
  if (error) throw new MachineError(`cannot start the sandbox: ${describeFileError(error)}`);
  return status === 0 ? undefined : stderr.trim().split('\n')[0] || `exit code ${status}`;
}

function refusal(complaint: string, bwrap: string): MachineError {
  const profile = `abi <abi/4.0>, profile karst-bwrap ${bwrap} flags=(unconfined) { userns, }`;
  const remedy = APPARMOR.test(complaint)
    ? `that is how AppArmor denies user namespaces on Ubuntu 23.10 and later. To allow them to bubblewrap alone, run: echo '${profile}' | sudo tee /etc/apparmor.d/karst-bwrap && sudo systemctl reload apparmor`
    : 'install bubblewrap 0.6 or later and allow user namespaces, which Docker forbids by default';
  return new MachineError(`the sandbox does not work here (${complaint}); ${remedy}`);
}
