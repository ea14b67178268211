#!/usr/bin/env python3
"""Two real processes on one PostgreSQL, under a stand-in Discord on loopback. docs/database.md says what is checked."""

from __future__ import annotations

import argparse
import asyncio
import itertools
import json
import random
import re
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--binary", default="target/debug/theorycrab")
parser.add_argument("--kills", type=int, default=10)
ARGUMENTS = parser.parse_args()
sys.dont_write_bytecode = True
from aiohttp import web  # noqa: E402
from cluster import Cluster  # noqa: E402
from standin import GUILD, MANAGE_GUILD, USER, Actor, StandIn  # noqa: E402

JOINERS = "/joiners leaders:Jeronimo,Mia,Alonso"
HEROES = Path(__file__).parents[2] / "data/wos/heroes.toml"
PATIENCE_S = 30
FIRST_SYNC_S = 60
PUBLISHERS = ("SPAM", "SWU_CARDS", "SWU_LISTING", "SWU_EVENTS")
WRITERS = 4
NAMES = (f"Chief {number}" for number in itertools.count())


def officer(shard: int, number: int = 0) -> Actor:
    """The officer of one of the shard's guilds, of two shards in all."""
    guild = ((GUILD >> 23) * 2 + shard << 22) + number
    return Actor(guild=guild, user=USER + number, permissions=MANAGE_GUILD)


class Pair:
    """One process for each shard, with data folders of their own."""

    def __init__(self, discord: StandIn, cluster: Cluster, folder: Path) -> None:
        self.discord, self.cluster, self.folder = discord, cluster, folder
        self.processes = [discord.process, None]
        self.confirmed: set[str] = set()
        self.started_at = 0.0

    async def start(self, shard: int) -> None:
        self.processes[shard] = await self.discord.start_another(environment(shard, self.folder))
        self.started_at = time.monotonic()

    async def add(self, actor: Actor) -> bool:
        name = next(NAMES)
        reply = await self.discord.slash(f"/roster add name:{name}", actor)
        if added := name in reply.text:
            self.confirmed.add(f"{actor.guild} {name}")
        return added

    def check_nothing_lost(self) -> None:
        stored = set(self.cluster.sql("SELECT guild_id || ' ' || name FROM roster_members"))
        assert self.confirmed <= stored, f"lost: {self.confirmed - stored}"
        uneven = self.cluster.sql("""
            SELECT guild_id FROM roster_counters AS counted
            WHERE last_change <> (SELECT COUNT(*) FROM roster_members WHERE guild_id = counted.guild_id)
               OR last_change <> (SELECT COUNT(*) FROM roster_changes WHERE guild_id = counted.guild_id)""")
        assert not uneven, f"half applied in {uneven}"


def environment(shard: int, folder: Path) -> dict[str, str]:
    return {"THEORYCRAB_SHARDS": "2", "THEORYCRAB_SHARD_RANGE": f"{shard}-{shard}",
            "THEORYCRAB_DATA": str(folder / f"packs-{shard}")}


async def until(what: str, holds: Callable[[], Awaitable[bool]]) -> float:
    began = time.monotonic()
    while not await holds():
        assert time.monotonic() - began < PATIENCE_S, f"timed out: {what}"
        await asyncio.sleep(0.1)
    return round(time.monotonic() - began, 1)


async def registration(pair: Pair) -> dict[str, object]:
    assert all([await pair.add(officer(shard)) for shard in (0, 1)])
    puts = sum(method == "PUT" and path.endswith("/commands") for method, path, _ in pair.discord.requests)
    assert puts == 1, f"commands were registered {puts} times"
    return {"registrations": puts}


async def packs(pair: Pair) -> dict[str, object]:
    async def renamed() -> bool:
        return "Patricia" in (await pair.discord.slash(JOINERS, officer(1))).text

    assert not await renamed()
    file = pair.folder / "packs-0/wos/heroes.toml"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(HEROES.read_text().replace('"Patrick"', '"Patricia"'))
    return {"seconds_to_reach_the_other": await until("the pack reaches the other process", renamed)}


async def refresh(pair: Pair) -> dict[str, object]:
    """The publishers answer 404, so each attempt leaves a line in the log."""
    def attempts() -> list[str]:
        return re.findall(r'(?s)the refresh failed.*?game="(\w+)"', re.sub(r"\x1b\[\d+m", "", pair.discord.log))

    async def attempted() -> bool:
        return set(attempts()) >= {"spam", "swu"}

    await asyncio.sleep(pair.started_at + FIRST_SYNC_S + 3 - time.monotonic())
    await until("the packs are refreshed", attempted)
    assert len(attempts()) == len(set(attempts())), f"refreshed more than once: {attempts()}"
    return {"attempts": attempts()}


async def outage(pair: Pair) -> dict[str, object]:
    english, korean = (await pair.discord.slash(JOINERS, officer(0, 1))).text, []
    for shard in (0, 1):
        await pair.discord.slash("/settings language value:ko", officer(shard, 1))
        korean.append((await pair.discord.slash(JOINERS, officer(shard, 1))).text)
    assert english not in korean
    await asyncio.to_thread(pair.cluster.crash)
    waits, back_at = [], time.monotonic() + 5
    while time.monotonic() < back_at:
        for shard in (0, 1):
            reply = await pair.discord.slash(JOINERS, officer(shard, 1))
            assert reply.ok and reply.text == korean[shard], reply.text
            waits.append(reply.final_ms)
            assert not await pair.add(officer(shard))
    await asyncio.to_thread(pair.cluster.start)
    recovery = [await until("writing resumes", lambda shard=shard: pair.add(officer(shard))) for shard in (0, 1)]
    pair.check_nothing_lost()
    waits.sort()
    return {"calculator_replies": len(waits), "p50_ms": waits[len(waits) // 2], "longest_ms": waits[-1],
            "seconds_to_write_again": round(sum(recovery), 1)}


async def kills(pair: Pair) -> dict[str, object]:
    """Each round writes through both processes, two writers to a guild, and kills one at a random moment."""
    chance = random.Random(1)
    for round_ in range(ARGUMENTS.kills):
        victim, before = round_ % 2, len(pair.confirmed)

        async def write(actor: Actor) -> None:
            while await pair.add(actor):
                pass

        actors = [officer(shard, 2 + round_ * WRITERS + writer // 2) for shard in (0, 1) for writer in range(WRITERS)]
        writers = [asyncio.create_task(write(actor)) for actor in actors]

        async def under_way(before: int = before) -> bool:
            return len(pair.confirmed) >= before + len(actors)

        await until("writes are confirmed", under_way)
        await asyncio.sleep(chance.uniform(0, 0.1))
        assert not any(writer.done() for writer in writers), "a write failed before the kill"
        await pair.discord.kill(pair.processes[victim])
        for writer in writers:
            writer.cancel()
        await asyncio.gather(*writers, return_exceptions=True)
        assert await pair.add(actors[WRITERS * (1 - victim)]), "the other process stopped writing"
        # The stand-in has no limit on logins, so the restart need not wait its turn.
        pair.cluster.sql("DELETE FROM leases")
        await pair.start(victim)
    pair.check_nothing_lost()
    return {"kills": ARGUMENTS.kills, "confirmed": len(pair.confirmed), "lost": 0}


async def main() -> None:
    publishers = web.AppRunner(web.Application(), access_log=None)
    await publishers.setup()
    await web.TCPSite(publishers, "127.0.0.1", 0).start()
    nowhere = f"http://127.0.0.1:{publishers.addresses[0][1]}"
    # The proxy keeps a publisher that is not listed from being asked for real.
    addresses = dict.fromkeys([*(f"THEORYCRAB_{name}_URL" for name in PUBLISHERS), "HTTPS_PROXY"], nowhere)
    with Cluster() as cluster, tempfile.TemporaryDirectory() as folder:
        settings = {"DATABASE_URL": cluster.url(), "THEORYCRAB_SYNC": "on", **addresses, **environment(0, Path(folder))}
        async with StandIn(f"{ARGUMENTS.binary} run", env=settings, timeout=PATIENCE_S, settle=0) as discord:
            pair = Pair(discord, cluster, Path(folder))
            await pair.start(1)
            for part in (registration, packs, refresh, outage, kills):
                print(part.__name__, json.dumps(await part(pair)), flush=True)
                assert part is kills or not discord.violations, discord.violations
    await publishers.cleanup()


asyncio.run(main())
