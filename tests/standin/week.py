#!/usr/bin/env python3
"""An alliance's week with the real binary, under a stand-in Discord on loopback. docs/events.md says what is checked."""

from __future__ import annotations

import argparse
import asyncio
import re
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

sys.dont_write_bytecode = True
from standin import CHANNEL, MANAGE_GUILD, MEMBER, USER, Actor, Post, Reply, StandIn, walk  # noqa: E402

OFFICER = Actor(permissions=MEMBER | MANAGE_GUILD)
MEMBERS = {f"Chief {number}": Actor(user=USER + number) for number in range(1, 31)}
SHEET = "Name,ID,Jessie skill,Patrick skill,Seo-yoon skill,Mia skill,Norah skill\n" + "".join(
    f"{name},{5000 + n},5,{1 + n % 5},{5 - n % 3},5,5\n" for n, name in enumerate(MEMBERS))
NAME = "Castle @everyone <@&55>"
ON_TIME_S = 2
T = TypeVar("T")


async def until(found: Callable[[], T], what: str, seconds: float = 20) -> T:
    deadline = time.monotonic() + seconds
    while not (result := found()):
        assert time.monotonic() < deadline, f"still waiting for {what}"
        await asyncio.sleep(0.01)
    return result


async def run(discord: StandIn, line: str, actor: Actor = OFFICER, private: bool = False, **files: bytes) -> Reply:
    reply = await discord.slash(line, actor, {f"{name}.csv": content for name, content in files.items()})
    assert reply.ok and reply.ephemeral == private, (line, reply.text)
    return reply


def control(on: Reply | Post, label: str) -> str:
    """The id of the first button whose label begins so."""
    return next(c["custom_id"] for _, c in walk(on.message["components"]) if (c.get("label") or "").startswith(label))


def reminders(discord: StandIn) -> list[Post]:
    return [post for post in discord.posts if "Reminder" in post.text]


def start_of(reply: Reply) -> int:
    return int(re.findall(r"<t:(\d+)", reply.text)[0])


def mentioned(post: Post) -> set[int]:
    return set(map(int, re.findall(r"<@(\d+)>", post.message["content"])))


async def sign_up(discord: StandIn, post: Post, name: str) -> None:
    pressed = await discord.click(post, "In", actor=MEMBERS[name])
    assert pressed.ok and pressed.ephemeral, pressed.text
    picker, value = next((c["custom_id"], option["value"]) for _, c in walk(pressed.message["components"])
                         for option in c.get("options") or [] if option["label"] == name)
    assert "waiting" in (await discord.click(pressed, picker, [value])).text


async def week(discord: StandIn) -> None:
    """From an empty server to both reminders, with a drop-out and a kill on the way."""
    assert "✅" not in (await run(discord, "/help", private=True)).text
    await run(discord, "/roster import file:sheet.csv confirm:true", sheet=SHEET.encode())
    await run(discord, "/rally save name:Main leaders:Jeronimo,Mia,Alonso ratio:48/4/48 captain:Chief 1")
    await run(discord, f"/event create name:{NAME} when:in 2h every:48h rallies:Main")
    signup = await until(lambda: discord.posts and discord.posts[0], "the sign-up")
    assert "No answer (30)" in signup.text, signup.text

    await asyncio.gather(*(sign_up(discord, signup, name) for name in MEMBERS))
    await until(lambda: "**30** in" in signup.text and "Link requests" in signup.text, "30 answers")
    claims = await discord.click(signup, control(signup, "Link requests"), actor=OFFICER)
    assert (await discord.click(claims, control(claims, "Approve"))).ok
    await until(lambda: "Chief 30" in signup.text and "No answer" not in signup.text, "the linked names")

    await run(discord, f"/event plan name:{NAME}")
    assert (await discord.slash(f"/event publish name:{NAME}", OFFICER)).ok
    orders = await until(lambda: discord.posts[1:] and discord.posts[1], "the orders")
    users = {actor.user for actor in MEMBERS.values()}
    assert len(orders.pinged_users) >= 5 and orders.pinged_users <= users, orders.text

    # Reserves are listed last, and the first to be listed is the captain.
    leaver = next(user for user in map(int, re.findall(r"<@(\d+)>", orders.message["content"]))
                  if user != MEMBERS["Chief 1"].user)
    before, versions = len(discord.posts), len(orders.messages)
    assert (await discord.click(signup, "Out", actor=Actor(user=leaver))).ok
    told = await until(lambda: discord.posts[before:] and discord.posts[before], "the reserve to be told")
    assert len(told.pinged_users) == 1 and leaver not in told.pinged_users, told.text
    await until(lambda: len(orders.messages) > versions and leaver not in mentioned(orders), "the orders' edit")
    await until(lambda: "**1** out" in signup.text, "the sign-up's edit")

    start = start_of(await run(discord, f"/event edit name:{NAME} when:in 34s remind:24s,6s"))
    await until(lambda: f"<t:{start}" in signup.text, "the new time")
    await asyncio.sleep(start - 24.2 - time.time())
    discord.lose_next_answer(r"/channels/\d+/messages$")
    await until(lambda: reminders(discord), "the first reminder")
    await discord.kill()
    await discord.restart()
    await until(lambda: any("In" in post.text and f"<t:{start + 48 * 3600}" in post.text for post in discord.posts),
                "the next occurrence's sign-up", 45)

    assert len(reminders(discord)) == 2, [post.text for post in reminders(discord)]
    for post, before in zip(reminders(discord), (24, 6), strict=True):
        assert 0 <= post.at - (start - before) < ON_TIME_S, post.at - (start - before)
        assert told.pinged_users <= post.pinged_users <= users - {leaver}, post.text
    assert not any(post.pinged_everyone or post.pinged_roles for post in discord.posts)
    export = await run(discord, "/event attendance format:csv")
    assert next(iter(export.files.values())).count(b"Chief ") == 30


async def refusals(discord: StandIn) -> None:
    """A 429 and a 5xx are waited out. A closed channel is asked once, and the next officer is told."""
    discord.fail_next(429, retry_after=1.5, path="/channels/")
    discord.fail_next(502, path="/channels/")
    await run(discord, "/event create name:Trap when:in 14s remind:8s,4s,0 role:55")
    reminder = await until(lambda: reminders(discord) and reminders(discord)[0], "the reminder")
    assert len(discord.posts) == 2 and reminder.pinged_roles == {55}

    discord.deny(CHANNEL, 10003)
    assert "View Channel" in (await run(discord, "/event create name:Other when:in 1h", private=True)).text
    elsewhere = replace(OFFICER, channel=CHANNEL + 1)
    await until(lambda: any(status == 404 for _, _, status in discord.requests), "the refusal")
    await asyncio.sleep(0.5)
    assert "paused" in (await discord.slash("/about", elsewhere)).text
    await run(discord, "/event edit name:Trap here:true", elsewhere)
    await until(lambda: len(reminders(discord)) == 2, "the reminder at the start")
    assert reminders(discord)[1].channel == elsewhere.channel
    assert sum(status == 404 for _, _, status in discord.requests) == 1


async def main() -> None:
    scenarios = {scenario.__name__: scenario for scenario in (week, refusals)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", nargs="?", default="target/debug/theorycrab")
    parser.add_argument("--only", choices=scenarios)
    arguments = parser.parse_args()
    for name in [arguments.only] if arguments.only else scenarios:
        async with StandIn(f"{arguments.binary} run") as discord:
            try:
                await scenarios[name](discord)
                assert not discord.violations, discord.violations
            except AssertionError:
                print(*(post.text for post in discord.posts), discord.log, sep="\n\n", file=sys.stderr)
                raise
        print(f"{name}: ok")


asyncio.run(main())
