import { InputError } from '../../core/errors.ts';
import { suppliedFrom } from './code.ts';
import { type Gathering, gather } from './gather.ts';
import { type FileNode, moved, type TreeNode, unwrapped } from './tree.ts';

/** A student who mends one file often hands in that alone. It gets what it imports from the attempts before. */
export async function withEarlier(
  files: readonly FileNode[],
  attempts: readonly (readonly TreeNode[])[],
  how: Gathering,
): Promise<{ files: readonly FileNode[]; lent: readonly string[] }> {
  const home = files[0]?.name.slice(0, -unwrapped(files)[0]!.name.length) ?? '';
  let all = files;
  for (const nodes of attempts) {
    const spare = await gather(nodes, how).catch((error: unknown) => {
      // Its damage may be why there is a later attempt.
      if (error instanceof InputError && !error.cause) return { files: [] };
      throw error;
    });
    all = await suppliedFrom(all, moved(unwrapped(spare.files), '', home));
  }
  return { files: all, lent: all.slice(files.length).map(({ name }) => name) };
}
