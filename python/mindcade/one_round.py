"""What the Gymnasium and PettingZoo environments share, since each plays one round at a time."""

from typing import Any

from .server import Path, Server, State


class OneRound:
    _server: Server

    def clone_state(self) -> State:
        """A copy of the whole round, with its random generator and its history."""
        return self._server.copy(0)

    def result(self) -> dict[str, Any]:
        """The episode so far, as `mindcade sim --json` would print it."""
        return self._server.result(0)

    def save_replay(self, path: Path) -> None:
        """Saves the episode so far, for `mindcade replay`."""
        self._server.save_replay(0, path)

    def close(self) -> None:
        self._server.close()
