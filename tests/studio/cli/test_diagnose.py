import json
import zipfile

from studio.cues.destination import Destination
from studio.keeper.log_file import LOG_NAME, log_folder
from tests.rigs import enter, rehearsal, show_file


async def test_a_fault_report_has_the_logs_versions_and_settings_and_no_secret(run, tmp_path):
    log_folder().mkdir(parents=True)
    (log_folder() / LOG_NAME).write_text("A line.")
    venue = show_file("mogimogi").plan.venue
    venue = venue.but(osc={**venue.osc, "qlab": Destination(profile="qlab", passcode="sesame")})
    async with rehearsal("mogimogi", tmp_path, plan={"venue": venue}) as production:
        assert enter(production, do="play", seat="red", card="monkey", tree=3, face="down") is None
        production.show.hold("stopped", "test")
        token = production.pages.url("floor").rpartition("/")[2]
    output = tmp_path / "report.zip"
    assert run("diagnose", "--journal", production.journal.path, "--output", output).status == 0
    with zipfile.ZipFile(output) as report:
        files = {name: report.read(name).decode() for name in report.namelist()}
    show = json.loads(files["show.json"])
    assert files[f"logs/{LOG_NAME}"] == "A line."
    assert "aiohttp" in json.loads(files["versions.json"])["packages"]
    assert show["venue"]["osc"]["qlab"]["profile"] == "qlab"
    assert [line.split()[-1] for line in show["outline"]] == ["stopped"]
    assert not [each for each in ("sesame", "monkey", token) if each in "".join(files.values())]


def test_a_fault_report_overwrites_nothing(run, tmp_path):
    (output := tmp_path / "show.journal").write_text("precious")
    done = run("diagnose", "--output", output)
    assert (done.status, output.read_text()) == (2, "precious")
    assert "never overwritten" in done.err
