"""Where the `wordrack` command starts."""

import sys


def main() -> None:
    try:
        from .cli import wordrack  # inside the `try`, since Ctrl-C may come during the imports

        wordrack.main(prog_name="wordrack")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
