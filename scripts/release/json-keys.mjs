import { findNodeAtLocation, parseTree } from 'jsonc-parser';

/** Cuts the keys at `path` out of a JSON document, or out of each line that is one, and leaves all other bytes. */
export function withoutKey(text, path, beside = {}) {
  const errors = [];
  const tree = parseTree(text, errors, { disallowComments: true });
  if (errors.length > 0) {
    const lines = text.split('\n');
    return lines.length > 1 ? lines.map((line) => withoutKey(line, path, beside)).join('\n') : text;
  }
  const hasNeighbours = ({ parent }) =>
    Object.entries(beside).every(([key, value]) => findNodeAtLocation(parent, [key])?.value === value);
  const property = valuesAt(tree, path.split('.'))
    .map(({ parent }) => parent)
    .find((node) => node.type === 'property' && hasNeighbours(node));
  if (!property) return text;
  const [from, to] = extentOf(property);
  return withoutKey(text.slice(0, from) + text.slice(to), path, beside);
}

function valuesAt(node, [key, ...rest]) {
  if (key === undefined) return [node];
  return (node.children ?? [])
    .map((child, index) =>
      child.type === 'property' ? [child.children[0].value, child.children[1]] : [String(index), child],
    )
    .filter(([name]) => key === '*' || name === key)
    .flatMap(([, value]) => valuesAt(value, rest));
}

/** With the comma and the spaces that came with it. */
function extentOf(property) {
  const { parent } = property;
  const endOf = ({ offset, length }) => offset + length;
  const index = parent.children.indexOf(property);
  const [before, after] = [parent.children[index - 1], parent.children[index + 1]];
  if (after) return [property.offset, after.offset];
  return before ? [endOf(before), endOf(property)] : [parent.offset + 1, endOf(parent) - 1];
}
