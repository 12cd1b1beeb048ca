"""The screens of Bank or Bust. Each scenario has a view of its own."""

from typing import Any

from climb.games.risk.rules.expedition import Expedition
from climb.games.risk.view.expedition import ExpeditionView
from climb.games.risk.view.workshop import WorkshopView
from climb.ui.controller import RunController
from climb.ui.view import GameView


def _view_of(table: RunController[Any]) -> GameView[Any]:
    return ExpeditionView(table) if isinstance(table.state, Expedition) else WorkshopView(table)


VIEW = _view_of
