import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Alert, Button } from '../../shell/controls.tsx';
import type { Desk } from '../desk.ts';
import { downloadAll, downloadCode } from '../downloads.ts';
import { PYTHON } from '../runs/workers.ts';

/** What stands between the user and code that is safe and ready to run. */
export function Notices({ desk }: { readonly desk: Desk }): VNode {
  const { draft, history } = desk;
  return (
    <>
      {!draft.isKept && (
        <Alert>
          This browser will not store your code: its storage is full or turned off. Download the code to keep
          it.
          <div class="row">
            <Button icon="download" onClick={() => downloadCode(desk, draft)}>
              Download
            </Button>
          </div>
        </Alert>
      )}
      {!history.isKept && (
        <Alert>
          This browser will not store your history: its storage is full or turned off. The latest versions
          will be lost with this page.
          <div class="row">
            <Button icon="download" onClick={() => downloadAll(desk)}>
              Download all versions
            </Button>
          </div>
        </Alert>
      )}
      {draft.isContested && (
        <Alert>
          Another tab has changed this bot. Whichever you go on with, the other stays in the history.
          <div class="row">
            <Button onClick={() => draft.setCode(draft.code)}>Keep this code</Button>
            <Button onClick={() => draft.takeStoredCode()}>Take the other tab's</Button>
          </div>
        </Alert>
      )}
      {draft.language === 'python' && <PythonStatus />}
    </>
  );
}

/** Python is fetched only once this is shown. */
function PythonStatus(): VNode | null {
  useEffect(() => {
    if (!PYTHON.hasStarted) void PYTHON.prepare();
  }, []);
  const { trouble, hasStarted, fetched } = PYTHON;
  if (trouble) {
    return (
      <Alert>
        {trouble}
        <div class="row">
          <Button icon="again" onClick={() => void PYTHON.prepare()}>
            Try again
          </Button>
        </div>
      </Alert>
    );
  }
  if (hasStarted) return null;
  const megabytes = (share: number): number => Math.round((share * PYODIDE.bytes) / 1e6);
  return (
    <p class="python-status dim">
      <progress aria-label="Python loaded" value={fetched} />
      {fetched < 1 ? `Fetching Python: ${megabytes(fetched)} of ${megabytes(1)} MB` : 'Starting Python…'}
    </p>
  );
}
