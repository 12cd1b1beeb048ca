"""The numbers of both scenarios as the keys of a design. The ranges keep the solvers quick."""

from climb.core.design import Design, Number, Rows, Table
from climb.core.documents import Json
from climb.core.errors import Refusal
from climb.core.options import Params
from climb.games.risk.rules.expedition import SECOND, ExpeditionRules
from climb.games.risk.rules.workshop import WorkshopRules

_IN_SECONDS = {"seconds": "ticks", "recovery": "recovery", "most_cover": "most_cover"}
_EXPEDITION = {
    "seconds": Number(20, 120),
    "target": Number(1000, 60_000, 100),
    "ambush_divisor": Number(1, 50),
    "recovery": Number(1, 10),
    "home_speed": Number(1, 6),
    "cover_per_rest": Number(1, 10),
    "most_cover": Number(1, 12),
    "cover_divisor": Number(1, 10),
    "first_cache": Number(60, 300),
    "cache_spacing": Number(60, 150),
    "cache_scatter": Number(1, 60),
    "caches": Number(1, 8),
}
_WORKSHOP = {
    "cycles": Number(4, 13),
    "target": Number(100, 1000, 10),
    "karma": Number(0, 300, 10),
    "wage": Number(10, 50, 10),
    "fee_percent": Number(0, 100, 10),
    "debt_limit": Number(10, 80, 10),
}
_BUILD = {
    "cost": Number(40, 300, 10),
    "payoff": Number(50, 700, 10),
    "cycles": Number(2, 5),
    "percent": Number(10, 100),
}


class RiskDesign(Design):
    def __init__(self, version: int, expedition: ExpeditionRules, workshop: WorkshopRules) -> None:
        builds = [build for catalogue in workshop.catalogues for build in catalogue]
        keys = {
            "expedition": Table({**_EXPEDITION, "cache_xp": Rows(Number(10, 500), 1, 5)}),
            "workshop": Table(_WORKSHOP),
            "builds": Table({build.id: Table(_BUILD) for build in builds}),
        }
        trail = expedition._asdict() | {
            key: getattr(expedition, ticks) // SECOND for key, ticks in _IN_SECONDS.items()
        }
        standard = {
            "expedition": {key: trail[key] for key in _EXPEDITION} | {"cache_xp": list(expedition.cache_xp)},
            "workshop": {key: getattr(workshop, key) for key in _WORKSHOP},
            "builds": {build.id: {key: getattr(build, key) for key in _BUILD} for build in builds},
        }
        super().__init__("risk", version, Table(keys), standard)
        self._workshop = workshop

    def setting(self, design: Json) -> Params:
        scenarios = {"expedition" if key == "expedition" else "workshop" for key in design or {}}
        return {"scenario": scenarios.pop()} if len(scenarios) == 1 else {}

    def build(self, design: Json) -> tuple[ExpeditionRules, WorkshopRules]:
        values = self.values(design)
        trail: Json = dict(values["expedition"])
        trail |= {ticks: trail.pop(key) * SECOND for key, ticks in _IN_SECONDS.items()}
        if values["workshop"]["karma"] >= values["workshop"]["target"]:
            raise Refusal("error.above", where="workshop.karma", other="workshop.target − 10")
        catalogues = tuple(
            tuple(
                sorted(
                    (build._replace(**values["builds"][build.id]) for build in builds), key=lambda b: b.cost
                )
            )
            for builds in self._workshop.catalogues
        )
        return (
            ExpeditionRules(**trail | {"cache_xp": tuple(trail["cache_xp"])}),
            WorkshopRules(**values["workshop"], catalogues=catalogues),
        )
