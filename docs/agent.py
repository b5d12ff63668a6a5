"""Plays three short episodes of Bricks through `breakout drive`, and looks ahead by saving and loading."""
import json
import subprocess
import sys
from typing import Any

State = dict[str, Any]
game = subprocess.Popen([sys.argv[1], "drive", "bricks"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def send(**fields: object) -> State:
    print(json.dumps(fields), file=game.stdin, flush=True)
    return receive()


def receive() -> State:
    assert game.stdout
    return json.loads(game.stdout.readline())


def play_a_return(x: float) -> State:
    """Goes back to the saved state, and waits at x until the ball is returned or lost."""
    return send(load="now", x=x, fire=True, ticks=1200, until=["paddle-hit", "ball-lost"])


receive()
for seed in range(3):
    state = send(reset={"seed": seed}, ticks=0)
    for _ in range(10):
        send(save="now", ticks=0)
        safe = [x for x in range(25, 800, 25) if "ball-lost" not in play_a_return(x)["events"]]
        state = play_a_return(safe[len(safe) // 2] if safe else 400)
    print(f"seed {seed}: {state['score']} points, {state['lives']} lives")
game.communicate()
