"""What the tests of friends and clubs share."""

from ..peers import contributed


async def befriended(one, other):
    await one.do("befriend", guest=other.id)
    await other.do("befriend", guest=one.id)


async def friends(server):
    ann, bob = await server.guest(name="Ann"), await server.guest(name="Bob")
    await befriended(ann, bob)
    return ann, bob


async def relations(peer):
    people = (await peer.do("friends"))["people"]
    return {who["player"]["name"]: who["relation"] for who in people}


async def lost_by(loser, peers):
    """Finish the game that is starting."""
    await contributed(peers)
    await loser.do("resign")
    for peer in peers:
        await peer.until(lambda peer=peer: peer.table["phase"] == "finished")


async def delete(server, http, peer):
    headers = {"Authorization": f"Bearer {peer.token}"}
    assert (await http.delete(f"{server.url}/api/v1/me", headers=headers)).status_code == 200


async def download(server, http, peer):
    headers = {"Authorization": f"Bearer {peer.token}"}
    return (await http.get(f"{server.url}/api/v1/me/data", headers=headers)).json()


async def tables_naming(server, guest):
    def find(sql):
        return {table for table in sql.tables() if guest in str(sql.rows(f"SELECT * FROM {table}"))}

    return await server.node.database.read(find)
