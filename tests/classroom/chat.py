"""A class's chat log, as it might be pasted."""

from pathlib import Path

from climb import api

CASES = Path(__file__).parents[1] / "fixtures/cases"
PARAMS = {"slope": 2.0}


def student(number, name=None):
    run = api.new_run("climb", "class", PARAMS)
    luck = api.Chance(number).stream("picks")
    while run.legal:
        run.apply(api.advise(run)["moves"][0]["action"] if luck.happens(2, 3) else luck.choice(run.legal))
    return run.replay()._replace(name=name or f"Student {number}")


def link(replay):
    return f"https://example.test/#replay={replay.to_code()}"


def chat(count, *more_links):
    """`count` runs, one named like a formula, among chatter, a duplicate and a cut link."""
    links = [link(student(number, "=1+1<b>" if number == 2 else None)) for number in range(count)]
    wrapped = f"{links[1][:70]}\n> {links[1][70:]}"
    lines = [
        f"[10:0{n % 10}] here's mine: {text}. so close!"
        for n, text in enumerate([*links[:1], wrapped, *links[2:]])
    ]
    return "\n".join(
        ["good morning", *lines, *more_links, f"again <{links[0]}>", f"oops {links[-1][:90]}", "bye"]
    )
