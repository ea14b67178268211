-- Members are held by id alone, with no foreign key: undoing a removal brings their places back, and the id of
-- a forgotten member names nobody.

-- A shared formation.
CREATE TABLE rallies (
    guild_id BIGINT NOT NULL REFERENCES guilds (id) ON DELETE CASCADE,
    id BIGINT NOT NULL,
    name TEXT NOT NULL,
    captain_id BIGINT,
    -- As /joiners takes them: "jeronimo,mia,alonso", "48/4/48", "10,10,8" and "rally".
    leaders TEXT NOT NULL,
    ratio TEXT NOT NULL,
    widgets TEXT NOT NULL,
    mode TEXT NOT NULL,
    PRIMARY KEY (guild_id, id)
);

-- A roster has one plan. It holds no names or levels: those are read from the roster each time.
CREATE TABLE rally_plans (
    guild_id BIGINT NOT NULL,
    roster_id BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    marches BIGINT NOT NULL,
    model TEXT NOT NULL,
    -- One of its rallies has been saved differently since.
    stale BOOLEAN NOT NULL,
    PRIMARY KEY (guild_id, roster_id),
    FOREIGN KEY (guild_id, roster_id) REFERENCES rosters (guild_id, id) ON DELETE CASCADE
);

CREATE TABLE rally_plan_rallies (
    guild_id BIGINT NOT NULL,
    roster_id BIGINT NOT NULL,
    rally_id BIGINT NOT NULL,
    position BIGINT NOT NULL,
    PRIMARY KEY (guild_id, roster_id, rally_id),
    FOREIGN KEY (guild_id, roster_id) REFERENCES rally_plans (guild_id, roster_id) ON DELETE CASCADE,
    FOREIGN KEY (guild_id, rally_id) REFERENCES rallies (guild_id, id) ON DELETE CASCADE
);
CREATE INDEX rally_plan_rallies_rally ON rally_plan_rallies (guild_id, rally_id);

CREATE TABLE rally_seats (
    guild_id BIGINT NOT NULL,
    roster_id BIGINT NOT NULL,
    rally_id BIGINT NOT NULL,
    position BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    hero TEXT NOT NULL,
    reserve BOOLEAN NOT NULL,
    PRIMARY KEY (guild_id, roster_id, rally_id, position),
    FOREIGN KEY (guild_id, roster_id, rally_id)
        REFERENCES rally_plan_rallies (guild_id, roster_id, rally_id) ON DELETE CASCADE
);

CREATE TABLE rally_absences (
    guild_id BIGINT NOT NULL,
    roster_id BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, roster_id, member_id),
    FOREIGN KEY (guild_id, roster_id) REFERENCES rally_plans (guild_id, roster_id) ON DELETE CASCADE
);
