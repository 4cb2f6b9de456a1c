"""Every benchmark, each beside its peer in the same run. It prints the tables in docs/.

python -m benchmarks [--quick] [TABLE ...]
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Before numpy loads. It is faster so on small matrices.

import argparse
import importlib

# Each is imported only to be run, since `lessons` and `page` need the tests' packages.
TABLES = (
    "kernels",
    "methods",
    "searches",
    "quality",
    "styles",
    "questions",
    "commands",
    "limits",
    "lessons",
    "page",
)

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("tables", nargs="*", metavar="TABLE", help=", ".join(TABLES))
parser.add_argument("--quick", action="store_true", help="only show that it runs")
arguments = parser.parse_args()
if unknown := set(arguments.tables) - set(TABLES):
    parser.error(f"no such table: {', '.join(unknown)}")

for name in arguments.tables or TABLES:
    table = importlib.import_module(f"benchmarks.{name}")
    header = table.HEADER
    print(f"\n## {name.capitalize()}\n\n| {' | '.join(header)} |\n|{'---|' * len(header)}")
    for row in table.rows(arguments.quick):
        print(f"| {' | '.join(row)} |", flush=True)
