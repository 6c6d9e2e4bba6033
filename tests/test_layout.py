"""The shape of the source: no import circle, and no folder that has become a pile."""

from collections import Counter
from graphlib import TopologicalSorter

import grimp

MOST_MODULES = 12
GRAPH = grimp.build_graph("wordrack", cache_dir=None)
MODULES = [name for name in GRAPH.modules if not name.startswith("wordrack.tests")]


def test_no_import_leads_back_to_itself():
    """Imports inside functions and for type checkers count too."""
    imports = {name: GRAPH.find_modules_directly_imported_by(name) for name in MODULES}
    del imports["wordrack"]  # it names all that is public, and imports each only on demand
    order = list(TopologicalSorter(imports).static_order())  # which raises on a circle
    assert order.index("wordrack.base.errors") < order.index("wordrack.cli")


def test_no_folder_is_a_pile():
    files = Counter(name.rpartition(".")[0] for name in MODULES if not GRAPH.find_children(name))
    assert [folder for folder, count in files.items() if count > MOST_MODULES] == []
