"""Drafts of designs, a key each. A draft is only ever replaced by one that was made from it."""

import json

from climb.saves.profile import Profile
from climb.saves.records import Draft, Settings
from climb.saves.store import checksum


def drafts_in(settings: Settings) -> list[Draft]:
    """Format 2 kept no edits, so there each state of a draft stands as a draft of its own."""
    return [_versioned(key, draft, order) for order, (key, draft) in enumerate(settings.drafts.items())]


def _versioned(key: str, draft: Draft, order: int) -> Draft:
    if draft.edits:
        return draft
    content = checksum(json.dumps([draft.game, draft.rules, draft.title, draft.design], sort_keys=True))
    return draft._replace(saved=order, edits={f"{key}-{content}": 1})


class Drafts:
    """A page makes one and keeps it. If two tabs edit one draft, each goes on with its own copy."""

    def __init__(self, profile: Profile) -> None:
        self._profile, self._store = profile, profile.store
        self._last: dict[str, int] = {}
        """This sitting's id, and how many edits it has made."""

    def all(self) -> list[Draft]:
        """Of every game, the latest first."""
        found = [*self._stored().values(), *drafts_in(self._profile.settings())]
        kept: list[Draft] = []
        for draft in sorted(found, key=lambda draft: -sum(draft.edits.values())):
            if not any(other.covers(draft) for other in kept):
                kept.append(draft)
        return sorted(kept, key=lambda draft: (-draft.saved, sorted(draft.edits.items())))

    def save(self, draft: Draft) -> Draft:
        """Store a new or edited draft, valid or not. Make the next edit from what this returns."""
        sitting = next((by for by, n in self._last.items() if draft.edits.get(by) == n), None)
        sitting = sitting or self._profile.new_id()
        self._last = {sitting: draft.edits.get(sitting, 0) + 1}
        draft = draft._replace(saved=self._profile.clock(), edits={**draft.edits, **self._last})
        self.add(draft)
        return draft

    def add(self, draft: Draft) -> None:
        """Store a draft as it is, unless it or a later edit of it is here."""
        stored = self._stored()
        if not any(own.covers(draft) for own in stored.values()):
            earlier = (name for name, own in stored.items() if draft.covers(own))
            name = next(earlier, None) or f"draft.{self._profile.new_id()}"
            self._store.write(name, draft)
            self._store.warn_unless_stored(name)

    def delete(self, draft: Draft) -> None:
        """What another tab has made of it since stays."""

        def without(settings: Settings) -> Settings:
            old = settings.drafts.items()
            return settings._replace(drafts={k: d for k, d in old if not draft.covers(_versioned(k, d, 0))})

        self._store.flush()
        for name, own in self._stored().items():
            if draft.covers(own):
                self._store.remove(name)
        self._profile.update_settings(without)

    def _stored(self) -> dict[str, Draft]:
        loaded = {name: self._store.load_often(name, Draft.from_json) for name in self._store.names("draft.")}
        return {name: _versioned(name, draft, 0) for name, draft in loaded.items() if draft}
