"""The packs of one server. Each is stored once, and held in memory while a table uses it."""

import hashlib
import re
from collections.abc import Mapping
from weakref import WeakValueDictionary

import msgspec

from supperclub.engine.game import Pack
from supperclub.games.registry import find_plugin
from supperclub.tables.errors import Refused
from supperclub.tables.state.store import TableStore

_PACK_ID = re.compile("[0-9a-f]{64}")
_PICTURE_ID = re.compile("[a-z]+-[0-9a-f]{32}")
MAX_STORED_PICTURE_BYTES = 2_000_000_000


class PackCache:
    def __init__(self, store: TableStore) -> None:
        self._store = store
        self._packs: WeakValueDictionary[tuple[str, str], Pack] = WeakValueDictionary()

    async def save(self, game: str, pack: Pack, pictures: Mapping[str, bytes] | None = None) -> str:
        """Stores a pack, for a week unless a table uses it, and returns its id."""
        if pictures and await self._store.picture_bytes() > MAX_STORED_PICTURE_BYTES:
            raise Refused("too_many", "This server has no room for more pictures.")
        cards = msgspec.json.encode(pack)
        pack_id = hashlib.sha256(cards).hexdigest()
        await self._store.save_pack(game, pack_id, cards, pictures or {})
        self._packs.setdefault((game, pack_id), pack)
        return pack_id

    def forget(self, game: str, pack_id: str) -> None:
        """For one that may have been deleted."""
        self._packs.pop((game, pack_id), None)

    async def picture(self, picture_id: str) -> bytes:
        webp = await self._store.picture(picture_id) if _PICTURE_ID.fullmatch(picture_id) else None
        if webp is None:
            raise Refused("not_found", "That picture is not on this server.")
        return webp

    async def find(self, game: str, pack_id: str | None) -> Pack:
        """With no id, the built-in pack."""
        plugin = find_plugin(game)
        if pack_id is None:
            return plugin.built_in_pack
        if (pack := self._packs.get((game, pack_id))) is not None:
            return pack
        cards = await self._store.pack(game, pack_id) if _PACK_ID.fullmatch(pack_id) else None
        if cards is None:
            raise Refused("not_found", "Those cards are not on this server. Upload them again.")
        decoded: Pack = msgspec.json.decode(cards, type=plugin.game.pack_type)
        return self._packs.setdefault((game, pack_id), decoded)
