import json
import re
import subprocess
from html import unescape

from tests.server import PATIENCE, ROOT, environment


def test_the_interactive_docs_load_only_local_files(server):
    page = server.request("GET", "/api/docs/")
    assert page.status == 200
    assets = [unescape(found) for found in re.findall(r'(?:src|href)="([^"]+)"', page.body.decode())]
    assert any("swagger-ui-bundle" in asset for asset in assets)
    assert [asset for asset in assets if not re.match("/[^/]", asset)] == []
    assert {asset: server.request("GET", asset).status for asset in assets} == dict.fromkeys(assets, 200)
    assert "/api/v1/matches/" in server.api("GET", "/api/schema/?format=json")["paths"]


def test_the_readme_scores_a_match_to_a_winner_and_can_be_run_twice(server):
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "README.md").read_text(encoding="utf-8"), re.DOTALL)
    script = "".join(block for block in blocks if "post " in block).replace("http://127.0.0.1:8000/", server.url)
    assert server.url in script
    output = subprocess.run(
        ["bash", "--posix", "-euo", "pipefail", "-c", script * 2],
        env=environment(server.data_dir, {"no_proxy": "*"}),
        stdout=subprocess.PIPE,
        check=True,
        timeout=PATIENCE,
    ).stdout
    replies = [json.loads(line) for line in output.splitlines()]
    assert [([seat["total"] for seat in match["seats"]], match["winner"]) for match in replies] == [
        ([40, 6], None),
        ([285, 196], None),
        ([515, 361], 0),
    ] * 2
