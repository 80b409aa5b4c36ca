import pytest


@pytest.fixture
async def server(serve, location):
    """Every query is tried on both databases."""
    return await serve(location)
