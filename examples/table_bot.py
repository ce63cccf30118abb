"""Joins a live table of either game and plays at random, with the standard library alone.

python table_bot.py http://localhost:8000 ABCD
"""

import json
import random
import sys
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen

POLL_SECONDS = 0.2


def call(url, token=None, body=None):
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(url, data, headers), timeout=30) as response:
        return json.load(response)


def choose(view, prompt):
    """Every way to fill an offer is legal, so this needs no rules. Put your own ideas here."""
    offer = random.choice(prompt["offers"])
    move = {"kind": offer["kind"]}
    for name, pick in offer["picks"].items():
        if pick.get("text"):
            move[name] = "Made by a machine, with love."
        elif pick.get("count") is None:
            move[name] = random.choice(pick["among"])
        else:
            move[name] = random.sample(pick["among"], pick["count"])
    return move


def answer(table, token, snapshot):
    prompt = snapshot["prompt"]
    body = {"prompt": prompt["id"], "move": choose(snapshot["view"], prompt)}
    try:
        return call(f"{table}/moves", token, body)
    except HTTPError as error:
        # 409: a clock or another player closed the prompt first, or the host has paused.
        if error.code != 409:
            raise
        return look_again(table, token)


def look_again(table, token):
    time.sleep(POLL_SECONDS)
    return call(table, token)


def play(server, code):
    table = f"{server.rstrip('/')}/api/tables/{code}"
    token = call(f"{table}/seats", body={"name": "Robot"})["token"]
    print("Seated. Waiting for the host to start.", flush=True)
    snapshot = call(table, token)
    while snapshot["status"] != "over":
        snapshot = (
            answer(table, token, snapshot) if snapshot["prompt"] else look_again(table, token)
        )
    print("I won!" if snapshot["seat"] in snapshot["winners"] else "Good game.")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    try:
        play(*sys.argv[1:])
    except HTTPError as error:
        sys.exit(json.load(error)["message"])
