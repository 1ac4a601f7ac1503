"""Has the user's code go through its sets backwards, to show whether their order changes its play."""

import ast
from collections.abc import Iterator

from . import OnLine

# What these give may depend on the order of their arguments' items.
ORDER_READERS = {
    "deque",
    "enumerate",
    "filter",
    "iter",
    "list",
    "map",
    "max",
    "min",
    "sorted",
    "tuple",
    "zip",
}
ORDER_READING_METHODS = {"deque", "extend", "fromkeys", "join", "nlargest", "nsmallest"}


class SetMarker(ast.NodeTransformer):
    """Passes all that the code goes through in order by way of `reordered`."""

    def visit(self, node: ast.AST) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.For() | ast.comprehension():
                node.iter = marked(node.iter)
            case ast.Starred(ctx=ast.Load()):
                node.value = marked(node.value)
            case ast.Call(func=ast.Attribute(attr="pop") as method, args=[]):
                method.value = marked(method.value)
            case ast.Call(func=ast.Name(id=name)) if name in ORDER_READERS:
                node.args = [marked(argument) for argument in node.args]
            case ast.Call(func=ast.Attribute(attr=name)) if name in ORDER_READING_METHODS:
                node.args = [marked(argument) for argument in node.args]
        return node


def marked(node: ast.expr) -> ast.expr:
    if isinstance(node, ast.Starred):
        return node
    call = ast.Call(ast.Name("karst_reordered", ast.Load()), [node, ast.Constant(node.lineno)], [])
    return ast.copy_location(call, node)


def reordered(items: object, line: int, on_reordered: OnLine) -> object:
    """Hashes have 32 bits here, so only a set of small whole numbers has the order that it has elsewhere."""
    if not isinstance(items, set | frozenset) or len(items) < 2:
        return items
    if all(isinstance(item, int) and abs(item) < 2**31 - 1 for item in items):
        return items
    on_reordered(line)
    return Backwards(items)


class Backwards:
    def __init__(self, items: set[object] | frozenset[object]) -> None:
        self.items = items

    def __iter__(self) -> Iterator[object]:
        return reversed(list(self.items))

    def pop(self) -> object:
        item = next(iter(self))
        self.items.remove(item)  # type: ignore[union-attr]
        return item
