"""Loading all the words at the start, since no request has the time to index a list."""

from contextlib import suppress

from ..app.playing.board import BoardGame
from ..app.playing.kinds import kind_of
from ..app.playing.playing import PlayOptions, Request
from ..app.workspace import Workspace
from ..base.errors import InputError


def warm_up(workspace: Workspace) -> None:
    """What fails here fails again, and is told, on the page that needs it."""
    workspace = workspace.without_records()
    with suppress(InputError):
        word = next(iter(workspace.lexicon), "")
        workspace.lexicon.rarity(word)
        workspace.meanings.of(word)
    for name in workspace.registry.catalogue("game"):
        with suppress(InputError):
            request = Request(workspace, name, (), PlayOptions())
            if kind_of(workspace.registry.game(name)) is BoardGame:
                BoardGame.start(request)
            else:
                request.dealt(lambda words: words)
