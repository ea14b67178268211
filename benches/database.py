#!/usr/bin/env python3
"""Measures both databases under a stand-in Discord on loopback. docs/database.md explains each figure."""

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
from collections.abc import Callable, Iterator
from pathlib import Path

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--binary", default="target/release/theorycrab")
parser.add_argument("--databases", nargs="+", choices=["sqlite", "postgres"], default=["sqlite", "postgres"])
parser.add_argument("--guilds", nargs="+", type=int, default=[10_000, 100_000])
parser.add_argument("--members", type=int, default=100, help="in each guild that is asked")
parser.add_argument("--other-members", type=int, default=10, help="in each of the rest, to keep the set-up short")
ARGUMENTS = parser.parse_args()
sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).parents[1] / "tests/standin"))
from cluster import Cluster  # noqa: E402
from standin import GUILD, MANAGE_GUILD, USER, Actor, StandIn  # noqa: E402

ASKED_GUILDS = 1_000
ROUNDS = 3
ROUND_S = 2
TABLES = {"roster_counters": "", "rosters": "", "roster_members": "id", "roster_changes": "", "roster_edits": "member_id"}
SHEET = "Name,ID,Jessie skill,Patrick skill,Seo-yoon skill,Sergey skill\n" + "".join(
    f"Chief {n},{5000 + n},5,{1 + n % 5},{5 - n % 3},5\n" for n in range(ARGUMENTS.members))
NEWCOMERS = (f"/roster add name:Newcomer {number}" for number in itertools.count())
Sql = Callable[[str], list[str]]


@contextlib.contextmanager
def sqlite() -> Iterator[tuple[str, Sql, str, str]]:
    """Its address, a way to run SQL, and the queries for a table's columns and for its size."""
    with tempfile.TemporaryDirectory() as folder:
        def sql(query: str) -> list[str]:
            with contextlib.closing(sqlite3.connect(f"{folder}/bot.db")) as db, db:
                return [str(row[0]) for row in db.execute(query)]

        yield (f"sqlite://{folder}/bot.db", sql, "SELECT name FROM pragma_table_info('{}')",
               "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")


@contextlib.contextmanager
def postgres() -> Iterator[tuple[str, Sql, str, str]]:
    with Cluster() as cluster:
        def sql(query: str) -> list[str]:
            # Copies of sound rows need no check of their foreign keys, which would take most of the time.
            filling = "SET session_replication_role = replica; " if query.startswith("INSERT") else ""
            return cluster.sql(filling + query)

        yield (cluster.url(), sql,
               "SELECT column_name FROM information_schema.columns WHERE table_name = '{}' ORDER BY ordinal_position",
               "SELECT pg_database_size(current_database())")


def copy_first_guild(sql: Sql, columns_of: str, guilds: int) -> None:
    """The guilds to be asked lie evenly among the rest."""
    sql(f"""INSERT INTO guilds (id) WITH RECURSIVE numbers (n) AS (
                SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {guilds - 1}) SELECT {GUILD} + n FROM numbers""")
    last_member = int(sql("SELECT MIN(id) FROM roster_members")[0]) + ARGUMENTS.other_members - 1
    for table, member in TABLES.items():
        values = ", ".join("g.id" if name == "guild_id" else f"t.{name}" for name in sql(columns_of.format(table)))
        wanted = f"t.{member} <= {last_member} OR (g.id - {GUILD}) % {guilds // ASKED_GUILDS} = 0" if member else "TRUE"
        sql(f"""INSERT INTO {table} WITH t AS MATERIALIZED (SELECT * FROM {table})
                SELECT {values} FROM guilds g CROSS JOIN t WHERE g.id <> {GUILD} AND ({wanted}) ORDER BY g.id""")


async def measure(database: str, guilds: int) -> None:
    with {"sqlite": sqlite, "postgres": postgres}[database]() as (url, sql, columns_of, size):
        async with StandIn(f"{ARGUMENTS.binary} run", env={"DATABASE_URL": url}, timeout=180) as discord:
            await discord.slash("/roster import file:a.csv confirm:true", Actor(permissions=MANAGE_GUILD),
                                {"a.csv": SHEET.encode()})
            await discord.stop()
            copy_first_guild(sql, columns_of, guilds)
            if database == "postgres":
                sql("VACUUM ANALYZE")
                sql("CHECKPOINT")
            discord.guilds = {GUILD + n for n in range(guilds)}
            await discord.restart()
            print(database, guilds, json.dumps({"database_mib": int(sql(size)[0]) >> 20}), flush=True)
            actors = [Actor(guild=GUILD + n, user=USER + n, permissions=MANAGE_GUILD)
                      for n in range(0, guilds, guilds // ASKED_GUILDS)]
            await discord.slash("/roster show", actors[0])
            before, added = int(sql("SELECT COUNT(*) FROM roster_changes")[0]), 0
            for (name, lines), in_flight in itertools.product(
                    {"read": itertools.repeat("/roster show"), "write": NEWCOMERS}.items(), (1, 16)):
                count = 200 if in_flight == 1 else len(actors)
                runs = [await discord.load([next(lines)], count, in_flight, ROUND_S, actors) for _ in range(ROUNDS)]
                assert not any(run["failed"] for run in runs), discord.log[-2000:]
                added += sum(run["sent"] for run in runs) if name == "write" else 0
                keys = ("per_second", "p50_ms", "p99_ms", "bot_cpu_ms_each", "rss_mib")
                figures = {key: statistics.median(run[key] for run in runs) for key in keys}
                print(database, guilds, f"{name}, {in_flight} in flight", json.dumps(figures), flush=True)
            assert int(sql("SELECT COUNT(*) FROM roster_changes")[0]) - before == added, "some writes were refused"


for guilds, database in itertools.product(ARGUMENTS.guilds, ARGUMENTS.databases):
    asyncio.run(measure(database, guilds))
