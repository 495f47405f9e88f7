"""Open pages find a resumed show where they left it."""

import socket

from tests.rigs import rehearsal, resumed


async def test_a_resumed_show_has_the_same_addresses_unless_its_port_is_taken(tmp_path):
    async with rehearsal("mogimogi", tmp_path) as first:
        url, port = first.pages.url("floor"), first.web.port
    async with resumed(first.journal.path) as second:
        assert second.pages.url("floor") == url
    with socket.create_server(("127.0.0.1", port)):
        async with resumed(first.journal.path) as third:
            assert third.web.port not in (0, port)
