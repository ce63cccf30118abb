import io
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from distributed import Client, LocalCluster
from joblib import parallel_config
from PIL import Image

import supperclub
from supperclub import UserError
from supperclub.cli import app
from tests.packs.samples import FRENZY, as_csv, as_workbook
from tests.workshop.report.experiments import CHARACTERS

SUPPERCLUB = Path(sys.executable).with_name("supperclub")
QUICK = {"games": 120, "seed": 1, "jobs": 1}


def save(folder, files):
    Image.new("RGB", (2, 2)).save(picture := io.BytesIO(), "PNG")
    (folder / "art").mkdir(parents=True)
    (folder / "art" / "ann.png").write_bytes(picture.getvalue())
    for file in files:
        (folder / file.name).write_bytes(file.data)
    return folder


@pytest.fixture
def folder(tmp_path):
    return save(tmp_path / "pack", as_csv({"characters": CHARACTERS}))


@pytest.mark.slow
def test_a_workbook_comes_back_mended_with_its_picture_and_a_list_of_changes(tmp_path, capsys):
    pack = save(tmp_path / "pack", as_workbook({"characters": CHARACTERS})) / "cards.xlsx"
    out, flags = tmp_path / "out" / "mended.xlsx", [f"--{k}={v}" for k, v in QUICK.items()]
    command = ["balance", "foodie-frenzy", f"--pack={pack}", f"--out={out}", "--json", *flags]
    app(command, result_action="return_value")
    printed, progress = capsys.readouterr()
    result = json.loads(printed)
    assert [each["what"] for each in result["changes"]] == ["Ann’s bonus from 3 to 0"]
    assert result["confirmed"]
    assert "Confirming on fresh seeds: 1 cell changed (120 games)" in progress
    ann = FRENZY.load_pack(out).character["Ann"]
    assert (ann.bonus, ann.picture) == (0, FRENZY.load_pack(pack).character["Ann"].picture)
    assert "Ann’s bonus from 3 to 0. Its win" in out.with_suffix(".changes.txt").read_text("utf-8")


@pytest.mark.slow
def test_with_every_character_locked_it_says_that_it_found_nothing_better(folder, tmp_path):
    out = tmp_path / "out"
    result = supperclub.balance("foodie-frenzy", pack=folder, out=out, lock=["characters"], **QUICK)
    assert (result.verdict, result.changes) == ("nothing_better", [])
    assert result.notes[0].startswith("Still out of line: Ann")
    for name in "characters.csv", "art/ann.png":
        assert (out / name).read_bytes() == (folder / name).read_bytes()


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"out": "out.xlsx"}, "must be a folder"),
        ({"pack": None, "out": "out.ods"}, "a folder or a file that ends in .xlsx"),
        ({"pack": "pack/characters.csv", "out": "mended.csv"}, "as in mended/characters.csv"),
        ({"pack": "pack/characters.csv", "out": "pack/characters.csv"}, "already there"),
        ({"out": "pack"}, "already there"),
        ({"out": "pack/characters.csv/out"}, "cannot be written"),
        ({"lock": ["Anne"]}, "Did you mean"),
        ({"players": 5}, "too few for 5"),
        ({"cells": 0}, "1 or more"),
        ({"games": 5}, "100 to 10,000"),
        ({"jobs": 0}, "1 or more"),
    ],
)
def test_a_mistake_is_refused_with_nothing_written(folder, tmp_path, monkeypatch, change, words):
    monkeypatch.chdir(tmp_path)
    before = set(tmp_path.rglob("*"))
    with pytest.raises(UserError, match=words):
        supperclub.balance("foodie-frenzy", **{"pack": folder, "out": "out"} | change)
    assert set(tmp_path.rglob("*")) == before


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="signals a process group")
def test_ctrl_c_keeps_the_best_so_far(folder, tmp_path):
    command = [SUPPERCLUB, "balance", "foodie-frenzy", "--pack", folder, "--out", tmp_path / "out"]
    command += ["--games", "200", "--seed", "1", "--jobs", "1"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, start_new_session=True, **pipes) as process:
        next(line for line in process.stderr if line.startswith("Try 2"))
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate()
    assert (process.returncode, "Traceback" in err) == (130, False)
    assert out.startswith("The search was stopped. Its best so far changes 1 cell, and is not")
    assert FRENZY.load_pack(tmp_path / "out").character["Ann"].bonus < 3


def test_a_dask_cluster_finds_the_same(folder, tmp_path):
    def search(out, jobs):
        setup = QUICK | {"jobs": jobs}
        return supperclub.balance("foodie-frenzy", pack=folder, out=tmp_path / out, **setup)

    local = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": None}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster,
        Client(cluster) as client,
        parallel_config(backend="dask"),
    ):
        on_dask = search("dask", None)
        assert sum(client.run(lambda dask_worker: dask_worker.state.executed_count).values())
    assert on_dask == search("here", 1)
