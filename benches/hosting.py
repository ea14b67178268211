#!/usr/bin/env python3
"""Measures the running bot under a stand-in Discord on loopback. docs/benchmarks.md explains each figure."""

from __future__ import annotations

import argparse
import asyncio
import contextlib
import itertools
import json
import sqlite3
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="+", choices=["cost", "busy", "scale", "soak"])
parser.add_argument("--binary", default="target/release/theorycrab")
parser.add_argument("--rounds", type=int, default=5, help="of the cost")
ARGUMENTS = parser.parse_args()
STANDIN = Path(__file__).parent.parent / "tests/standin"
sys.dont_write_bytecode = True
sys.path.insert(0, str(STANDIN))
from standin import GUILD, MANAGE_GUILD, USER, Actor, StandIn  # noqa: E402

BOT = f"{ARGUMENTS.binary} run"
OFFICER = Actor(permissions=MANAGE_GUILD)
MIX = [
    "/joiners leaders:Jeronimo,Mia,Alonso",
    "/card Boba Fett",
    "/joiners leaders:Gatot,Sonya,Bradley ratio:60/40 mode:defender widgets:10,10,8 enemy:50/20/30 model:tested",
    "/card dath vader dark lord",
    "/joiners leaders:Logan,Philly,Zinman ratio:60/40",
    "/card JTL_189",
]
OTHER_GAMES = ["/power embla:53/17/44/6/5/42", "/spam card name:95", "/about"]
SEARCHES = ["/battle joiners army:Jeronimo,Mia,Alonso", "/spam best pin:1 sort:model"]
GUILD_COMMANDS = [
    "/roster show",
    "/roster who hero:Jessie",
    "/joiners leaders:Jeronimo,Mia,Alonso roster:Main",
    "/roster add name:Newcomer",
]
SHEET = "Name,ID,Jessie skill,Patrick skill,Seo-yoon skill,Sergey skill\n" + "".join(
    f"Chief {n},{5000 + n},5,{1 + n % 5},{5 - n % 3},5\n" for n in range(100))


def report(name: str, figures: dict[str, Any]) -> None:
    print(name, json.dumps(figures), flush=True)
    if figures.get("failed"):
        sys.exit("some interactions failed")


def medians(runs: list[dict[str, Any]]) -> dict[str, Any]:
    figures = {key: statistics.median(run[key] for run in runs) for key in runs[0]}
    return figures | {"failed": sum(run["failed"] for run in runs)}


def crowd(users: int, guilds: int = 1) -> list[Actor]:
    return [Actor(user=USER + n, guild=GUILD + n % guilds, permissions=MANAGE_GUILD) for n in range(users)]


async def warm(discord: StandIn) -> None:
    for line in MIX + OTHER_GAMES:
        reply = await discord.slash(line)
        assert reply.ok and not reply.ephemeral, reply.text


async def cost() -> None:
    """CPU for each interaction and memory, beside the baseline, in alternating rounds."""
    baseline = f"{sys.executable} {STANDIN / 'baseline_bot.py'}"
    loads = {"baseline": (baseline, MIX[:1]), "two lines": (BOT, MIX[:2]), "six lines": (BOT, MIX)}
    rounds: dict[str, list[dict[str, Any]]] = {name: [] for name in loads}
    for _ in range(ARGUMENTS.rounds):
        for name, (bot, lines) in loads.items():
            async with StandIn(bot) as discord:
                if bot == BOT:
                    await warm(discord)
                rounds[name].append(await discord.load(lines, 6000, actors=crowd(1000)))
    for name, runs in rounds.items():
        report(name, medians(runs) | {"cpu_by_round": [run["bot_cpu_ms_each"] for run in runs]})


async def busy() -> None:
    """Autocomplete while two searches run without a pause."""
    async with StandIn(BOT, settle=0) as discord:
        await warm(discord)
        users, until = itertools.count(USER), time.monotonic() + 10

        async def search(line: str) -> int:
            for done in itertools.count():
                if time.monotonic() > until:
                    break
                reply = await discord.slash(line, Actor(user=next(users)))
                assert reply.ok and not reply.ephemeral, reply.text
            return done

        typing = discord.load(["?/joiners leaders:Jeronimo,Mi", "?/card Bo", "?/card dath va"], 100_000, 1, 10)
        figures, *searches = await asyncio.gather(typing, *map(search, SEARCHES))
        report("autocomplete", figures | {"searches": searches})


def copy_first_guild(database: Path, guilds: int) -> None:
    with contextlib.closing(sqlite3.connect(database)) as db, db:
        db.executemany("INSERT INTO guilds (id) VALUES (?)", [(GUILD + n,) for n in range(1, guilds)])
        for (table,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name <> 'buttons'").fetchall():
            columns = [column[1] for column in db.execute(f"PRAGMA table_info({table})")]
            if "guild_id" in columns:
                values = ", ".join("g.id" if column == "guild_id" else f"t.{column}" for column in columns)
                db.execute(f"INSERT INTO {table} SELECT {values} FROM guilds g CROSS JOIN {table} t "
                           "WHERE t.guild_id = ?1 AND g.id <> ?1", [GUILD])


async def scale() -> None:
    """The same commands on bots with 1,000 and 10,000 guilds of 100 members, in alternating rounds."""
    async with contextlib.AsyncExitStack() as stack:
        bots: dict[int, StandIn] = {}
        for guilds in (1_000, 10_000):
            database = Path(stack.enter_context(tempfile.TemporaryDirectory()), "bot.db")
            discord = StandIn(BOT, env={"DATABASE_URL": f"sqlite://{database}"}, timeout=60)
            bots[guilds] = await stack.enter_async_context(discord)
            await discord.slash("/roster import file:a.csv confirm:true", OFFICER, {"a.csv": SHEET.encode()})
            await discord.stop()
            copy_first_guild(database, guilds)
            discord.guilds = {GUILD + n for n in range(guilds)}
            await discord.restart()
            await warm(discord)
            report(f"{guilds} guilds", {"database_mib": database.stat().st_size >> 20})
        for line in GUILD_COMMANDS:
            rounds: dict[int, list[dict[str, Any]]] = {guilds: [] for guilds in bots}
            for first, (guilds, discord) in itertools.product(range(5), bots.items()):
                actors = crowd(guilds, guilds)[first::guilds // 200]
                rounds[guilds].append(await discord.load([line], len(actors), 1, actors=actors))
            for guilds, runs in rounds.items():
                report(f"{guilds} guilds, {line}", medians(runs))


async def soak() -> None:
    """Memory over 100,000 interactions, then the pruning of what they stored once it has aged."""
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder, "bot.db")
        async with StandIn(BOT, env={"DATABASE_URL": f"sqlite://{database}"}) as discord:
            await warm(discord)
            for part in range(10):
                actors = [Actor(user=USER + part * 10_000 + n) for n in range(2_000)]
                report(f"after {part + 1}0,000", await discord.load([*MIX, "?/card Bo"], 10_000, actors=actors))
                discord.messages.clear()
            await discord.slash("/roster import file:a.csv", OFFICER, {"a.csv": SHEET.encode()})
            with contextlib.closing(sqlite3.connect(database, isolation_level=None)) as db:
                def rows() -> dict[str, int]:
                    tables = ("buttons", "roster_previews")
                    return {table: db.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in tables}

                report("stored", rows())
                db.execute("UPDATE buttons SET used_at = used_at - 31 * 86400")
                db.execute("UPDATE roster_previews SET made_at = made_at - 31 * 86400")
                await discord.restart()
                await asyncio.sleep(3)
                report("stored, 31 days later", rows())


for name in ARGUMENTS.parts:
    asyncio.run({"cost": cost, "busy": busy, "scale": scale, "soak": soak}[name]())
