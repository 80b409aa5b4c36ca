"""Everything that the server holds about a guest, as one document."""

import msgspec

from ..store import Sql
from .holdings import HOLDINGS

FORMAT = 1


def export(sql: Sql, guest: str) -> bytes:
    document = {"kind": "durak server data", "format": FORMAT, "exported": sql.now()}
    with sql.snapshot():
        for holding in reversed(HOLDINGS):
            document |= holding.export(sql, guest) if holding.export else {}
    return msgspec.json.encode(document)
