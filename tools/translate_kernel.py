"""From a kernel, in the dialect of base/native.py, to Cython's .pxd and .pyx."""

import ast
import copy
from collections import Counter
from contextlib import suppress
from functools import cache, cached_property
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path
from textwrap import indent

PACKAGE = "wordrack"
NATIVE = f"{PACKAGE}.base.native"
INTEGERS = ("u8", "u16", "u32", "u64", "i8", "i16", "i32", "i64", "isize")
BUILT_IN = ("bytearray", "bytes", "dict", "list", "str", "tuple")
C_MARKERS = {"c_class", "c_only", "c_struct", "inline", "nogil"}
OTHER_MARKERS = {"gil", "light", "quick_property", "raises"}
ONLY_SYNTAX = {*C_MARKERS, *OTHER_MARKERS, "COMPILED", "Ptr", "after", "item", "resized", "zeros"}
MARK = b"# kernel"  # how a kernel's first line starts
RECYCLED = 4096  # dead objects of a light class that are kept for new ones
PREAMBLE = [
    "# cython: language_level=3, infer_types=True, annotation_typing=False, auto_pickle=False",
    "# cython: boundscheck=False, wraparound=False, cdivision=True",
    "# cython: freethreading_compatible=True",
    # Plain built-in functions, which take less C than Cython's own kind, with their signatures.
    "# cython: binding=False, embedsignature=True, embedsignature.format=clinic",
    "# cython: emit_code_comments=False",
    "cimport cython",
    "from cpython.object cimport PyObject_GenericGetAttr",
    "from libc.string cimport memset",
    f"from {NATIVE} cimport {', '.join(INTEGERS)}, item_of, reallocated",
]


def markers(node: ast.AST) -> set[str]:
    return {ast.unparse(decorator) for decorator in getattr(node, "decorator_list", [])}


def block(header: str, lines: list[str]) -> str:
    return header + ":\n" + indent("\n".join(lines or ["pass"]), "    ")


def translate(modules: list["Module"]) -> tuple[str, str]:
    """The texts of the .pxd and the .pyx for the modules of one unit."""
    names = Counter(name for module in modules for name in module.names)
    if repeated := [name for name in names if names[name] > 1]:
        raise SyntaxError(f"two kernels of {modules[0].unit} define {repeated[0]}")
    pxd, pyx = list(PREAMBLE), [*PREAMBLE, f"KERNELS = {[module.name for module in modules]}"]
    for module in TopologicalSorter({each: each.imported for each in modules}).static_order():
        if module in modules:
            module.add_to(pxd, pyx)
    return "\n".join(dict.fromkeys(pxd)) + "\n", "\n".join(pyx) + "\n"


class Module:
    """One module of the package whose top folder is `root`."""

    def __init__(self, name: str, root: Path) -> None:
        self.name, self.root = name, root
        self.path = Path(*name.split(".")[1:]).with_suffix(".py")
        source = (root / self.path).read_bytes()
        self.is_kernel = source.startswith(MARK)
        self.body = ast.parse(source).body
        named = [node for node in self.body if isinstance(node, ast.ClassDef | ast.FunctionDef)]
        self.names = [node.name for node in named]
        self.c_names = {node.name for node in named if markers(node) & C_MARKERS}
        self.classes = {node.name for node in named if is_c_class(node)}
        self.structs = {node.name for node in named if "c_struct" in markers(node)}

    @cached_property
    def unit(self) -> str:
        """The name of the C module that it goes into."""
        for folder in self.path.parents if self.is_kernel else ():
            package = self.root / folder / "__init__.py"
            if package.is_file() and "compiled_as_one(" in package.read_text("utf-8"):
                return ".".join([PACKAGE, *folder.parts, "compiled"])
        return self.name

    @cached_property
    def imported(self) -> list["Module"]:
        imports = [node for node in self.body if isinstance(node, ast.ImportFrom)]
        return [source for node in imports if (source := self.source_of(node))]

    def unit_mates(self) -> list["Module"]:
        """The kernels in its C module. Whatever uses one takes in the declarations of them all."""
        if self.unit == self.name:
            return []
        paths = self.root.joinpath(*self.unit.split(".")[1:-1]).rglob("*.py")
        modules = (module_at(path.relative_to(self.root), self.root) for path in paths)
        return [module for module in modules if module.unit == self.unit]

    def ingredients(self) -> set[Path]:
        """Its own file, and those whose constants, layouts and C declarations it takes in."""
        found, todo = set(), [self]
        while todo:
            if (module := todo.pop()) not in found:
                found.add(module)
                todo += [other for other in module.imported if other.c_names or other.constants]
                todo += module.unit_mates()
        return {Path("base", "native.py"), Path("base", "native.pxd"), *(it.path for it in found)}

    def source_of(self, node: ast.ImportFrom) -> "Module | None":
        """The module of this package that an import names."""
        name = resolve_name("." * node.level + (node.module or ""), self.name.rpartition(".")[0])
        package, *parts = name.split(".")
        if package != PACKAGE or not self.root.joinpath(*parts).with_suffix(".py").is_file():
            return None
        return module_named(name, self.root)

    @cached_property
    def constants(self) -> dict[str, int]:
        """The named integers that the module defines or imports."""
        known: dict[str, int] = {}
        for node in self.body:
            match node:
                case ast.ImportFrom(names=names) if any(alias.name.isupper() for alias in names):
                    theirs = source.constants if (source := self.source_of(node)) else {}
                    known |= {a.asname or a.name: theirs[a.name] for a in names if a.name in theirs}
                case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(
                    ast.Name(name), _, ast.expr() as value
                ) if name.isupper():
                    with suppress(NameError):  # then it is not made of constants alone
                        if type(number := evaluate(value, known)) is int:
                            known[name] = number
        return known

    def add_to(self, pxd: list[str], pyx: list[str]) -> None:
        for node in self.body:
            if isinstance(node, ast.ImportFrom) and (source := self.source_of(node)):
                self.add_import(node, source, pxd, pyx)
            elif isinstance(node, ast.ClassDef) and is_c_class(node):
                self.add_class(node, pxd, pyx)
            elif isinstance(node, ast.ClassDef) and node.name in self.structs:
                self.add_struct(node, pxd)
            elif isinstance(node, ast.FunctionDef):
                self.add_function(node, pxd, pyx)
            elif isinstance(node, ast.Assert):
                self.check(node)
            else:
                pyx.append(ast.unparse(node))

    def add_import(
        self, node: ast.ImportFrom, source: "Module", pxd: list[str], pyx: list[str]
    ) -> None:
        for alias in node.names:
            cimport = f"from {source.unit} cimport {ast.unparse(alias)}"
            if alias.name in source.classes:
                self.classes.add(alias.asname or alias.name)
            elif alias.name in source.structs:
                self.structs.add(alias.asname or alias.name)
            if source.unit == self.unit:
                continue
            if source.name == NATIVE:
                if alias.name == "COMPILED":
                    pyx.append("COMPILED = True")
                elif alias.name not in ONLY_SYNTAX and alias.name not in INTEGERS:
                    pxd.append(cimport)
            elif alias.name in source.c_names:
                pxd.append(cimport)
            elif alias.name not in source.constants or self.is_used_at_top(alias):
                pyx.append(f"from {source.name} import {ast.unparse(alias)}")

    def is_used_at_top(self, alias: ast.alias) -> bool:
        """Whether a statement that stays Python, and so has no literals put in, uses the name."""
        translated = ast.FunctionDef | ast.Assert
        kept = [n for n in self.body if not is_c_class(n) and not isinstance(n, translated)]
        names = {n.id for top in kept for n in ast.walk(top) if isinstance(n, ast.Name)}
        return (alias.asname or alias.name) in names

    def check(self, node: ast.Assert) -> None:
        """What a module asserts of its constants, such as that a layout fits, must hold."""
        if not evaluate(node.test, self.constants):
            raise AssertionError(f"{self.path}:{node.lineno}: {ast.unparse(node)}")

    def add_struct(self, node: ast.ClassDef, pxd: list[str]) -> None:
        fields = [member for member in node.body if isinstance(member, ast.AnnAssign)]
        lines = [f"{self.c_type(each.annotation)} {ast.unparse(each.target)}" for each in fields]
        pxd.append(block(f"ctypedef struct {node.name}", lines))

    def add_class(self, node: ast.ClassDef, pxd: list[str], pyx: list[str]) -> None:
        declared: list[str] = []
        defined: list[str] = []
        shortcuts: list[str] = []
        for member in node.body:
            match member:
                case ast.AnnAssign(ast.Name(name), annotation, None):
                    kind = self.c_type(annotation)
                    hidden = name[0] == "_" or kind.endswith(("*", "]")) or kind in self.structs
                    declared.append(f"cdef {kind if hidden else 'readonly ' + kind} {name}")
                case ast.FunctionDef(name) if "quick_property" in markers(member):
                    getter = f"{node.name}_{name}"
                    pyx.append(block(f"cdef {getter}({node.name} self)", Body(self).lines(member)))
                    defined.append(f"@property\ndef {name}(self): return {getter}(self)")
                    shortcuts.append(f"if name is {name!r}: return {getter}(self)")
                case ast.FunctionDef():
                    self.add_function(member, declared, defined)
                case _:
                    defined.append(ast.unparse(member))
        if shortcuts:
            usual_way = "return PyObject_GenericGetAttr(self, name)"
            defined.append(block("def __getattribute__(self, name)", [*shortcuts, usual_way]))
        header = f"@cython.final\ncdef class {node.name}"
        pxd.append(block(header, declared))
        if "light" in markers(node):
            header = f"@cython.no_gc\n@cython.freelist({RECYCLED})\n{header}"
        pyx.append(block(header, defined))

    def add_function(self, node: ast.FunctionDef, pxd: list[str], pyx: list[str]) -> None:
        marks = markers(node)
        if not marks & C_MARKERS:
            decorators = [f"@{ast.unparse(decorator)}\n" for decorator in node.decorator_list]
            header = f"{''.join(decorators)}def {node.name}({self.parameters(node)})"
            pyx.append(block(header, Body(self).lines(node)))
        elif "inline" in marks:
            pxd.append(block(f"cdef inline {self.signature(node)}", Body(self).lines(node)))
        else:
            pxd.append(f"cdef {self.signature(node)}")
            pyx.append(block(pxd[-1], Body(self).lines(node)))

    def signature(self, node: ast.FunctionDef) -> str:
        marks, result = markers(node), self.c_type(node.returns)
        if not marks & {"c_only", "raises"}:
            failure = "noexcept"
        elif result == "void":
            result, failure = "int", "except -1"  # `except *` would ask Python after every call
        elif result in self.structs:
            failure = "except *"
        elif result in (*INTEGERS, "bint"):
            failure = f"except? <{result}> -1"
        else:
            failure = "except? NULL" if result.endswith("*") else ""
        lock = "" if "c_only" in marks else "nogil"
        return f"{result} {node.name}({self.parameters(node)}) {failure} {lock}".rstrip()

    def parameters(self, node: ast.FunctionDef) -> str:
        given, is_c = node.args, markers(node) & C_MARKERS
        unusual = given.posonlyargs or given.vararg or given.kwonlyargs or given.kwarg
        if unusual or (is_c and given.defaults):
            raise SyntaxError(f"{self.path}:{node.lineno}: {node.name} needs plain parameters")
        texts = []
        for parameter in given.args:
            kind = self.c_type(parameter.annotation)
            if kind == "str" and not is_c:
                kind = "object"  # Cython's `str` would refuse a subclass
            text = parameter.arg if kind == "object" else f"{kind} {parameter.arg}"
            # C would read through a None, so refuse one from Python unless it is annotated.
            is_checked = not is_c and kind in (*self.classes, *BUILT_IN)
            is_optional = "None" in ast.unparse(parameter)
            texts.append(f"{text} not None" if is_checked and not is_optional else text)
        for place, default in enumerate(given.defaults, len(texts) - len(given.defaults)):
            texts[place] += "=" + ast.unparse(Body(self).visit(copy.deepcopy(default)))
        return ", ".join(texts)

    def c_type(self, annotation: ast.expr | None) -> str:
        match annotation:
            case ast.Constant(None):
                return "void"
            case ast.Constant(str(quoted)):
                return self.c_type(ast.parse(quoted, mode="eval").body)
            case ast.Name("bool"):
                return "bint"
            case ast.Name("float"):
                return "double"
            case ast.Name(name) if name in (*INTEGERS, *BUILT_IN, *self.classes, *self.structs):
                return name
            case ast.BinOp(kind, ast.BitOr(), ast.Constant(None)):
                name = self.c_type(kind)
                return name if name in (*BUILT_IN, *self.classes) else "object"
            case ast.Subscript(ast.Name("Ptr"), item):
                return self.c_type(item) + "*"
            case ast.Subscript(ast.Name("Annotated"), ast.Tuple([ast.Subscript(_, item), size])):
                return self.array_type(item, size)
            case ast.Subscript(generic):
                return self.c_type(generic)
        return "object"

    def array_type(self, item: ast.expr, size: ast.expr) -> str:
        return f"{self.c_type(item)}[{evaluate(size, self.constants)}]"


class Body(ast.NodeTransformer):
    """A function's statements, with the locals declared first and the constants as literals."""

    def __init__(self, module: Module) -> None:
        self.module = module
        self.locals: dict[str, str] = {}
        self.returns_status = False

    def lines(self, function: ast.FunctionDef) -> list[str]:
        may_raise = bool(markers(function) & {"c_only", "raises"})
        self.returns_status = may_raise and self.module.c_type(function.returns) == "void"
        lines = [self.text(node) for node in copy.deepcopy(function.body)]
        start = 1 if ast.get_docstring(function) else 0
        lines[start:start] = [f"cdef {kind} {name}" for name, kind in self.locals.items()]
        return lines

    def text(self, node: ast.AST) -> str:
        return ast.unparse(self.visit(node))

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        if isinstance(node.target, ast.Name):
            self.locals[node.target.id] = self.module.c_type(node.annotation)
        if node.value is None:
            return ast.Pass()
        assignment = ast.Assign([self.visit(node.target)], self.visit(node.value))
        return ast.copy_location(assignment, node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        match node:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("zeros"), [item, size])):
                self.locals[name] = self.module.array_type(item, size)
                return ast.parse(f"memset({name}, 0, sizeof({name}))").body[0]
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        match node:
            case ast.Call(ast.Name("after"), [view, count]):
                return ast.BinOp(self.visit(view), ast.Add(), self.visit(count))
            case ast.Call(ast.Name("item"), [ast.Name(kind), items, place]):
                return ast.Name(f"(<{kind}> item_of({self.text(items)}, {self.text(place)}))")
            case ast.Call(ast.Name("resized"), [ast.Name(kind), items, count]):
                size = f"sizeof({kind}) * ({self.text(count)})"
                return ast.Name(f"(<{kind}*> reallocated({self.text(items)}, {size}))")
        return self.generic_visit(node)

    def visit_Return(self, node: ast.Return) -> ast.AST:
        return ast.Return(ast.Constant(0)) if self.returns_status else self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        number = self.module.constants.get(node.id)
        if number is None:
            return node
        # Without a suffix, Cython makes a Python object of a number that is wider than an int.
        suffix = "ULL" if number >= 1 << 63 else "LL" if abs(number) >= 1 << 31 else ""
        return ast.Name(f"({number}{suffix})")


@cache
def module_named(name: str, root: Path) -> Module:
    """Each is read once."""
    return Module(name, root)


def module_at(path: Path | str, root: Path = Path()) -> Module:
    return module_named(".".join([PACKAGE, *Path(path).with_suffix("").parts]), root)


def is_c_class(node: ast.AST) -> bool:
    return "c_class" in markers(node)


def evaluate(expression: ast.expr, constants: dict[str, int]) -> object:
    functions = {"bit": lambda place: 1 << place, "max": max, "min": min}
    return eval(ast.unparse(expression), {"__builtins__": functions}, dict(constants))
