import argparse
from pathlib import Path


def main() -> int:
    parser = argparse.ArgumentParser()
    check = parser.add_subparsers().add_parser("check")
    check.add_argument("files", nargs="+", type=Path)
    check.add_argument("--seeds", type=int, default=100)
    check.add_argument("--show", type=int, nargs="?", const=0)
    from triage_core.cli.check import run

    return run(parser.parse_args())
