"""Write a recorder into a copy of the code. Python's own tracing takes C stack for each call."""

import ast
from copy import deepcopy

RECORDER = "__recorder__"
_TABLE_METHODS = ("append", "get", "setdefault")


def instrumented(statement: ast.stmt) -> ast.stmt:
    copy: ast.stmt = _Instrumenter().visit(deepcopy(statement))
    return ast.fix_missing_locations(copy)


def _tell(method: str, line: int, *given: ast.expr | str) -> ast.expr:
    """A call of the recorder."""
    function = ast.Attribute(ast.Name(RECORDER, ast.Load()), method, ast.Load())
    arguments = [ast.Constant(it) if isinstance(it, str) else it for it in given]
    call = ast.Call(function, arguments, [])
    for node in (call, function, function.value):
        node.lineno, node.end_lineno, node.col_offset, node.end_col_offset = line, line, 0, 0
    return call


def _parameters(function: ast.FunctionDef | ast.Lambda) -> list[ast.expr]:
    given = function.args
    named = (*given.posonlyargs, *given.args, *given.kwonlyargs)
    values: list[ast.expr] = [ast.Name(it.arg, ast.Load()) for it in named]
    if given.vararg:
        values.append(ast.Starred(ast.Name(given.vararg.arg, ast.Load()), ast.Load()))
    return values


def _own_nodes(node: ast.AST) -> list[ast.AST]:
    """Those of a function, but not of the functions and classes inside it."""
    scopes = ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef
    children = [it for it in ast.iter_child_nodes(node) if not isinstance(it, scopes)]
    return [*children, *(each for child in children for each in _own_nodes(child))]


def _watched(table: ast.expr, index: ast.expr | None = None) -> ast.expr:
    """In `wins[m - x]`, the move is from `m`."""
    if not isinstance(table, ast.Name | ast.Attribute | ast.Subscript):
        return table
    origin: list[ast.expr] = []
    match index:
        case ast.BinOp(ast.Name() as start, ast.Sub()):
            origin = [start]
    # A row is named after its table, when it is read from there.
    name = "" if isinstance(table, ast.Subscript) else ast.unparse(table)
    parts = index.elts if isinstance(index, ast.Tuple) else [index]
    indices = ",".join(it.id if isinstance(it, ast.Name) else "" for it in parts)
    return _tell("watch", table.lineno, name, indices, table, *origin)


def _names(*nodes: ast.AST) -> list[str]:
    return [it.id for node in nodes for it in ast.walk(node) if isinstance(it, ast.Name)]


class _Instrumenter(ast.NodeTransformer):
    def visit_arg(self, node: ast.arg) -> ast.AST:
        return node  # an annotation is never run

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        node.target, node.value = self.visit(node.target), node.value and self.visit(node.value)
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        """A generator is not a call that waits for an answer, and nor is a class's own set-up."""
        returns, node.returns = node.returns, None
        self.generic_visit(node)
        node.returns, own = returns, _own_nodes(node)
        for it in own:
            if isinstance(it, ast.Yield) and it.value:
                it.value = _tell("yielding", it.lineno, node.name, it.value)
        if node.name.endswith("__") or any(isinstance(it, ast.Yield | ast.YieldFrom) for it in own):
            return node
        for it in own:
            if isinstance(it, ast.Return):
                it.value = _tell("returning", it.lineno, it.value or ast.Constant(None))
        falling_off = _tell("falling_off", node.lineno)
        docstring = node.body[: ast.get_docstring(node) is not None]
        call = ast.withitem(_tell("call", node.lineno, node.name, *_parameters(node)))
        body = [*node.body[len(docstring) :], ast.copy_location(ast.Expr(falling_off), falling_off)]
        node.body = [*docstring, ast.copy_location(ast.With([call], body), node)]
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        """A lambda counts as a function if it gets a name, as in `f = cache(lambda n: ...)`."""
        self.generic_visit(node)
        match node:
            case ast.Assign(
                [ast.Name(name)], (ast.Lambda() as it) | ast.Call(_, [ast.Lambda() as it])
            ):
                call = _tell("call", it.lineno, name, *_parameters(it))
                it.body = _tell("leave", it.lineno, call, _tell("returning", it.lineno, it.body))
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        node.value = _watched(node.value, node.slice)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        match node.func:
            case ast.Attribute(ast.Subscript(), "append"):
                pass  # `moves[m].append(x)` makes a list of moves, and not a row of a table
            case ast.Attribute(table, method) if method in _TABLE_METHODS:
                node.func.value = _watched(table, *node.args[:1])
        return node

    def visit_For(self, node: ast.For | ast.While) -> ast.AST:
        self.generic_visit(node)
        node.body.insert(0, ast.Expr(_tell("turn", node.lineno)))
        return node

    visit_While = visit_For

    def visit_ListComp(
        self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp
    ) -> ast.AST:
        """Each item is a step, unless all are alike, as in `[0 for _ in row]`."""
        made, loop = node.value if isinstance(node, ast.DictComp) else node.elt, node.generators[-1]
        targets = _names(*(it.target for it in node.generators))
        differs = loop.ifs or set(targets) & set(_names(made))
        self.generic_visit(node)
        if differs:
            loop.ifs.append(item := _tell("item", made.lineno, ",".join(targets)))
            item.col_offset = item.end_col_offset = made.col_offset  # so it is inside the loop
        return node

    visit_SetComp = visit_GeneratorExp = visit_DictComp = visit_ListComp

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        node.ifs.insert(0, _tell("turn", node.iter.lineno))
        return node
