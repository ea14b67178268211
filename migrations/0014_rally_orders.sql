-- Counts the saves that change who should join, so that a plan can tell when it is out of date.
ALTER TABLE rallies ADD COLUMN version BIGINT NOT NULL DEFAULT 0;
-- The ids of the pinned heroes, split by commas.
ALTER TABLE rallies ADD COLUMN joiners TEXT NOT NULL DEFAULT '';
ALTER TABLE rallies ADD COLUMN least_troops TEXT;
-- A deleted rally is kept for its Restore button.
ALTER TABLE rallies ADD COLUMN deleted_at BIGINT;

-- One row for all guilds, so that no id comes again after a guild is erased.
CREATE TABLE rally_counter (
    id BIGINT PRIMARY KEY,
    last_id BIGINT NOT NULL
);
INSERT INTO rally_counter (id, last_id) SELECT 1, id FROM rallies ORDER BY rallies.id DESC LIMIT 1;

-- A plan is one JSON document, which names members, rallies and heroes by id alone.
ALTER TABLE rally_plans ADD COLUMN content TEXT NOT NULL DEFAULT '';
ALTER TABLE rally_plans ADD COLUMN version BIGINT NOT NULL DEFAULT 1;
ALTER TABLE rally_plans RENAME COLUMN made_at TO changed_at;

CREATE TABLE event_plans (
    guild_id BIGINT NOT NULL,
    event_id BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    content TEXT NOT NULL,
    version BIGINT NOT NULL,
    PRIMARY KEY (guild_id, event_id),
    FOREIGN KEY (guild_id, event_id) REFERENCES events (guild_id, id) ON DELETE CASCADE
);

CREATE TABLE march_times (
    guild_id BIGINT NOT NULL REFERENCES guilds (id) ON DELETE CASCADE,
    -- Where they march to, as first typed. Empty for the usual target.
    target TEXT NOT NULL,
    member_id BIGINT NOT NULL,
    seconds BIGINT NOT NULL,
    PRIMARY KEY (guild_id, target, member_id)
);
