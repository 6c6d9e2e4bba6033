"""Where the `wordrack` command starts."""

import gc
import sys


def main() -> None:
    try:
        # Imported modules are never garbage, so the collector need not search them, now or at exit.
        gc.disable()
        from .cli import wordrack  # inside the `try`, since Ctrl-C may come during the imports

        gc.freeze()
        gc.enable()
        wordrack.main(prog_name="wordrack")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
