"""The build step that compiles every kernel or, without a C compiler, none of them."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from runpy import run_path

from setuptools import Extension
from setuptools.command.build_ext import build_ext

# setuptools loads this file by its path, so its neighbours cannot be imported by name.
Module = run_path(str(Path(__file__).with_name("translate_kernel.py")))["Module"]

# The same for every build, so that only what has changed is translated and compiled again.
STAGE = Path("build", "kernels")

DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "auto_pickle": False,
    "boundscheck": False,
    "cdivision": True,
    "wraparound": False,
}


class BuildKernels(build_ext):
    def build_extensions(self) -> None:
        self.force = True
        try:
            sources = [stage(kernel.name) for kernel in self.extensions]
            with ThreadPoolExecutor() as compilers:
                kernels = map(self.as_c, self.extensions, sources)
                list(compilers.map(self.build_extension, kernels))
        except Exception as error:
            # Compiled kernels call each other in C, so they cannot mix with plain ones.
            for kernel in self.extensions:
                Path(self.get_ext_fullpath(kernel.name)).unlink(missing_ok=True)
                if self.editable_mode:  # one from an earlier build would hide the edited source
                    Path(self.get_ext_filename(kernel.name.partition(".")[2])).unlink(True)
            self.warn(f"the kernels stay plain Python: {error!r}")

    def as_c(self, kernel: Extension, source: Path) -> Extension:
        from Cython.Build import cythonize

        flags = [] if self.compiler.compiler_type == "msvc" else ["-O3", "-g0"]
        staged = Extension(kernel.name, [str(source)], extra_compile_args=flags)
        options = {"compiler_directives": DIRECTIVES, "include_path": [str(STAGE)]}
        result: Extension = cythonize([staged], **options)[0]  # type: ignore[no-untyped-call]
        result._needs_stub = False  # type: ignore[attr-defined]  # setuptools sets it on its own
        return result


def stage(name: str) -> Path:
    """Write a module, and those whose C names it uses, as Cython. Return its source file."""
    for path in ("base/native.pxd", "lexicon/graph/bits.pxd"):
        write(Path(path), Path(path).read_text("utf-8"))
    module = Module(name, Path())
    if module.path.with_suffix(".pxd").exists():  # not yet in the dialect
        write(module.path.with_suffix(".pxd"), module.path.with_suffix(".pxd").read_text("utf-8"))
        return write(module.path, module.path.read_text("utf-8"))
    declarations, definitions = module.translate()
    for other in {other.name for other in module.cimported}:
        stage(other)
    write(module.path.with_suffix(".pxd"), declarations)
    return write(module.path.with_suffix(".pyx"), definitions)


def write(path: Path, text: str) -> Path:
    """Stage a file, and leave it untouched if it is there already."""
    # Cython finds a .pxd by its module's name, so the top folder must be the package `wordrack`.
    target = STAGE / "wordrack" / path
    target.parent.mkdir(parents=True, exist_ok=True)
    for folder in path.parents:
        (STAGE / "wordrack" / folder / "__init__.py").touch()
    if not target.exists() or target.read_text("utf-8") != text:
        target.write_text(text, "utf-8")
    return target
