"""The build step that compiles every kernel or, without a C compiler, none of them."""

import shutil
from pathlib import Path

from setuptools import Extension
from setuptools.command.build_ext import build_ext

DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # C types come from the .pxd files; annotations are for mypy
    "auto_pickle": False,
    "boundscheck": False,
    "cdivision": True,
    "wraparound": False,
}


class BuildKernels(build_ext):
    def build_extensions(self) -> None:
        stage = Path(self.build_temp, "stage")
        for folder in ("lexicon", "games"):
            # Cython finds a .pxd by its module's name, so the top folder must be `wordrack`.
            shutil.copytree(folder, stage / "wordrack" / folder, dirs_exist_ok=True)
        (stage / "wordrack" / "__init__.py").touch()
        self.force = True
        try:
            for kernel in self.extensions:
                self.build_extension(self.translated(kernel, stage))
        except Exception as error:
            # Compiled kernels call each other in C, so they cannot mix with plain ones.
            for kernel in self.extensions:
                Path(self.get_ext_fullpath(kernel.name)).unlink(missing_ok=True)
            self.warn(f"the kernels stay plain Python: {error}")

    def translated(self, kernel: Extension, stage: Path) -> Extension:
        """The kernel as C."""
        from Cython.Build import cythonize

        flags = [] if self.compiler.compiler_type == "msvc" else ["-O3", "-g0"]
        sources = [str(stage / "wordrack" / source) for source in kernel.sources]
        staged = Extension(kernel.name, sources, extra_compile_args=flags)
        options = {"compiler_directives": DIRECTIVES, "include_path": [str(stage)], "force": True}
        result: Extension = cythonize([staged], **options)[0]  # type: ignore[no-untyped-call]
        result._needs_stub = False  # type: ignore[attr-defined]  # setuptools sets it on its own
        return result
