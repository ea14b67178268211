#!/usr/bin/env python3
"""Many guilds' reminders due in one second, under a stand-in Discord on loopback. docs/events.md explains the figures."""

from __future__ import annotations

import argparse
import asyncio
import json
import statistics
import sys
import time
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).parents[1] / "tests/standin"))
from standin import CHANNEL, GUILD, MANAGE_GUILD, Actor, StandIn  # noqa: E402

READ, WRITE = "/joiners leaders:Jeronimo,Mia,Alonso", "/me set hero:Jessie skill:5"
COMMANDS_PER_SECOND = 40
TARGET_S = 30


async def latencies(discord: StandIn, officers: list[Actor], seconds: float) -> dict[str, dict[str, float]]:
    """A steady trickle of commands, half of which write. A flood would measure the stand-in instead."""
    times: dict[str, list[float]] = {READ: [], WRITE: []}
    for turn in range(int(seconds * COMMANDS_PER_SECOND)):
        line = (READ, WRITE)[turn % 2]
        reply, _ = await asyncio.gather(discord.slash(line, officers[turn % len(officers)]),
                                        asyncio.sleep(1 / COMMANDS_PER_SECOND))
        assert reply.ok and reply.final_ms, reply.text
        times[line].append(reply.final_ms)
    return {name: {"p50_ms": round(statistics.median(times[line]), 1),
                   "p99_ms": round(statistics.quantiles(times[line], n=100)[-1], 1)}
            for name, line in (("read", READ), ("write", WRITE))}


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", nargs="?", default="target/release/theorycrab")
    parser.add_argument("--guilds", type=int, default=1000)
    parser.add_argument("--before", type=int, default=0, help="the reminder's seconds before the start")
    arguments = parser.parse_args()
    count, sending_s = arguments.guilds, arguments.guilds / 45
    officers = [Actor(guild=GUILD + n, channel=CHANNEL + n, permissions=MANAGE_GUILD) for n in range(count)]
    async with StandIn(f"{arguments.binary} run", guilds=[officer.guild for officer in officers], settle=0) as discord:
        await discord.slash(READ)
        due = int(time.time() + 2 * sending_s + 25)
        line = f"/event create name:Trap when:<t:{due + arguments.before}> every:48h remind:{arguments.before}s role:55"
        for officer in officers:
            assert not (await discord.slash(line, officer)).ephemeral
        assert await discord.next_post(due - time.time(), count - 1), "the sign-ups were not all posted"
        idle = await latencies(discord, officers, min(10, due - time.time() - 2))
        assert time.time() < due, "setting up took too long"
        await asyncio.sleep(due - time.time())
        busy = await latencies(discord, officers, sending_s * 0.8)
        # The next occurrences' sign-ups are posts too, so only the reminders are counted.
        while sum(bool(post.pinged_roles) for post in discord.posts) < count and time.time() < due + 2 * TARGET_S:
            await asyncio.sleep(1)
        await asyncio.sleep(2)
        reminders = [post for post in discord.posts if post.pinged_roles]
        delays = [post.at - due for post in reminders]
        figures = {"guilds": count, "reminders": len(reminders), "channels": len({post.channel for post in reminders}),
                   "first_s": round(min(delays), 2), "last_s": round(max(delays), 2), "rate_limited": discord.limited,
                   "violations": len(discord.violations), "idle": idle, "while_sending": busy, **discord.usage()}
    print(json.dumps(figures))
    if not figures["reminders"] == figures["channels"] == count or figures["violations"] or max(delays) > TARGET_S:
        sys.exit("the reminders were not each sent once, in time and within Discord's rules")


asyncio.run(main())
