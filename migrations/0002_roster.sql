-- Ids and change numbers are counted per guild and never reused, and every key begins with the guild.
CREATE TABLE roster_counters (
    guild_id BIGINT PRIMARY KEY REFERENCES guilds (id) ON DELETE CASCADE,
    last_id BIGINT NOT NULL,
    last_change BIGINT NOT NULL
);

CREATE TABLE rosters (
    guild_id BIGINT NOT NULL REFERENCES guilds (id) ON DELETE CASCADE,
    id BIGINT NOT NULL,
    name TEXT NOT NULL,
    -- The lowest is the default roster.
    position BIGINT NOT NULL,
    -- A deleted roster stays, with what hangs on it, for as long as the deletion can be undone.
    deleted BOOLEAN NOT NULL,
    -- The number of the last change to the roster or its members.
    revision BIGINT NOT NULL,
    PRIMARY KEY (guild_id, id)
);
CREATE INDEX rosters_deleted ON rosters (guild_id) WHERE deleted;

CREATE TABLE roster_members (
    guild_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    roster_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    game_id TEXT,
    user_id BIGINT,
    -- JSON: levels by hero id.
    heroes TEXT NOT NULL,
    -- JSON: what the member holds in other games, by game.
    holdings TEXT NOT NULL,
    PRIMARY KEY (guild_id, id),
    FOREIGN KEY (guild_id, roster_id) REFERENCES rosters (guild_id, id) ON DELETE CASCADE
);
CREATE INDEX roster_members_roster ON roster_members (guild_id, roster_id, id);
CREATE INDEX roster_members_user ON roster_members (user_id, guild_id, id) WHERE user_id IS NOT NULL;

CREATE TABLE roster_changes (
    guild_id BIGINT NOT NULL REFERENCES guilds (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    -- NULL once the author has asked to be forgotten.
    user_id BIGINT,
    -- JSON: what was done.
    action TEXT NOT NULL,
    roster_id BIGINT NOT NULL,
    -- JSON: each roster that itself changed, before and after.
    rosters TEXT NOT NULL,
    members BIGINT NOT NULL,
    bytes BIGINT NOT NULL,
    undone BOOLEAN NOT NULL,
    PRIMARY KEY (guild_id, number)
);
CREATE INDEX roster_changes_user ON roster_changes (user_id, guild_id);
CREATE INDEX roster_changes_made ON roster_changes (made_at);

-- A member as JSON before and after a change: NULL before being added, and after being removed.
CREATE TABLE roster_edits (
    guild_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    -- The user linked before the change. With the members' present links, these are all the links in the history.
    user_id BIGINT,
    old_member TEXT,
    new_member TEXT,
    PRIMARY KEY (guild_id, number, member_id),
    FOREIGN KEY (guild_id, number) REFERENCES roster_changes (guild_id, number) ON DELETE CASCADE
);
CREATE INDEX roster_edits_user ON roster_edits (user_id, guild_id) WHERE user_id IS NOT NULL;

-- A sheet that was read and waits for Confirm.
CREATE TABLE roster_previews (
    guild_id BIGINT NOT NULL REFERENCES guilds (id) ON DELETE CASCADE,
    id BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    content TEXT NOT NULL,
    PRIMARY KEY (guild_id, id)
);
CREATE INDEX roster_previews_made ON roster_previews (made_at);
