"""What pyproject.toml cannot say: the packages and the kernels are found by looking."""

from runpy import run_path

from setuptools import find_packages, setup

# The project's folder is not on the import path while it is built.
kernels, indexes = run_path("tools/build_kernels.py"), run_path("tools/build_indexes.py")

if __name__ == "__main__":
    folders = find_packages(exclude=["benchmarks*", "build*", "examples*", "tests*", "tools"])
    setup(
        script_name="setup.py",  # which keeps this file out of the package
        packages=["wordrack", "wordrack.dicts", "wordrack.lexicon.languages"]
        + [f"wordrack.{folder}" for folder in folders],
        ext_modules=kernels["extensions_in"](folders),
        cmdclass={"build": indexes["BuildWithIndexes"], "build_ext": kernels["BuildKernels"]},
    )
