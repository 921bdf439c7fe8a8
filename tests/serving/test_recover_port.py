from tests.server import Server, manage


def test_a_sign_in_link_has_the_port_that_was_served_on(tmp_path):
    with Server(tmp_path) as server:
        server.guest("Anne")
        assert f"http://127.0.0.1:{server.port}/recover/" in manage(tmp_path, "recover").stdout
