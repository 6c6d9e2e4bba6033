"""The build step that compiles every kernel or, without a C compiler, none of them."""

import gc
import os
import shutil
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.metadata import version
from pathlib import Path
from runpy import run_path
from typing import Any

from setuptools import Extension
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

# setuptools loads this file by its path, so its neighbours cannot be imported by name.
translator = run_path(str(Path(__file__).with_name("translate_kernel.py")))
module_at = translator["module_at"]

STAGE = Path("build", "kernels")
KEPT = STAGE / "kept"  # each C module by its ingredients, so that a later build need not repeat it

NATIVE = Path("base", "native.pxd")
PROBE = "#include <Python.h>\nint probe(void) { return PY_MAJOR_VERSION; }\n"


def extensions_in(packages: list[str]) -> list[Extension]:
    """They are optional, so that a build without a compiler does not miss them."""
    units: dict[str, list[str]] = {}
    for path in sorted(path for name in packages for path in Path(*name.split(".")).glob("*.py")):
        if (module := module_at(path)).is_kernel:
            units.setdefault(module.unit, []).append(str(path))
    return [Extension(unit, paths, optional=True) for unit, paths in units.items()]


class BuildKernels(build_ext):
    def build_extensions(self) -> None:
        if fault := self.compiler_fault():
            self.remove_kernels()
            self.warn(f"the kernels stay plain Python, for want of a C compiler: {fault}")
            return
        self.force = True
        write(NATIVE, NATIVE.read_text("utf-8"))
        staged: dict[str, Path] = {}
        sources = [stage(list(map(module_at, each.sources)), staged) for each in self.extensions]
        with ThreadPoolExecutor(os.cpu_count()) as compilers:
            jobs = [
                compilers.submit(self.build_and_keep, self.as_c(unit, source), kept)
                for unit, source in zip(self.extensions, sources, strict=True)
                if not (kept := self.kept_path(unit)).exists()
            ]
        for job in jobs:
            job.result()
        for unit in self.extensions:
            target = Path(self.get_ext_fullpath(unit.name))
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(self.kept_path(unit), target)

    def kept_path(self, unit: Extension) -> Path:
        files = {path for source in unit.sources for path in module_at(source).ingredients()}
        files |= {Path("tools", "build_kernels.py"), Path("tools", "translate_kernel.py")}
        compiler = [getattr(self.compiler, tool, None) for tool in ("compiler_so", "linker_so")]
        tools = version("Cython"), sysconfig.get_config_var("EXT_SUFFIX"), compiler
        digest = sha256(repr([tools, *map(Path.read_bytes, sorted(files))]).encode()).hexdigest()
        return KEPT / unit.name / digest

    def build_and_keep(self, unit: Extension, kept: Path) -> None:
        self.build_extension(unit)
        shutil.rmtree(kept.parent, ignore_errors=True)
        kept.parent.mkdir(parents=True)
        Path(shutil.copy(self.get_ext_fullpath(unit.name), kept.with_suffix(".new"))).replace(kept)

    def compiler_fault(self) -> Exception | None:
        """Why even an empty module cannot be built, if it cannot. Any other fault is ours."""
        probe = write(Path("probe.c"), PROBE)
        try:
            objects = self.compiler.compile([str(probe)], self.build_temp)
            self.compiler.link_shared_object(objects, str(Path(self.build_temp, "probe.so")))
        except (CCompilerError, ExecError, PlatformError) as error:
            return error
        return None

    def remove_kernels(self) -> None:
        """One from an earlier build would hide the source, which may have changed."""
        for each in self.extensions:
            Path(self.get_ext_fullpath(each.name)).unlink(missing_ok=True)
            if self.editable_mode:
                path_of(each.name).with_suffix(EXTENSION_SUFFIXES[0]).unlink(missing_ok=True)

    def as_c(self, unit: Extension, source: Path) -> Extension:
        from Cython.Build import cythonize

        flags = [] if self.compiler.compiler_type == "msvc" else ["-O3", "-g0"]
        staged = Extension(unit.name, [str(source)], extra_compile_args=flags)
        gc.disable()  # Cython's syntax trees keep the collector busy for two fifths of its time
        try:
            result: Extension = cythonize(staged, include_path=[str(STAGE)], force=True)[0]  # type: ignore[no-untyped-call]
        finally:
            gc.enable()
        vars(result).update(vars(unit) | vars(result))  # with what setuptools has noted on it
        return result


def stage(modules: list[Any], staged: dict[str, Path]) -> Path:
    """Write a unit, and the layouts that it inlines, as Cython. Return its source file."""
    unit = modules[0].unit
    if unit not in staged:
        declarations, definitions = translator["translate"](modules)
        write(path_of(unit).with_suffix(".pxd"), declarations)
        staged[unit] = write(path_of(unit).with_suffix(".pyx"), definitions)
        for other in (other for module in modules for other in module.imported):
            if other.c_names and not other.is_kernel:
                stage([other], staged)
    return staged[unit]


def path_of(unit: str) -> Path:
    return Path(*unit.split(".")[1:])


def write(path: Path, text: str) -> Path:
    """Stage a file."""
    # Cython finds a .pxd by its module's name, so the top folder must be the package `wordrack`.
    target = STAGE / "wordrack" / path
    target.parent.mkdir(parents=True, exist_ok=True)
    for folder in path.parents:
        (STAGE / "wordrack" / folder / "__init__.py").touch()
    target.write_text(text, "utf-8")
    return target
