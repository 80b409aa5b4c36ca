from ..ranking.conftest import admin, club, small_club

__all__ = ["admin", "club", "small_club"]
