-- The highest id and change number that a guild has reached. They outlive the guild's erasure, so that no old button
-- finds new data under its number. A slot is the remainder of a guild's id, which names no guild.
CREATE TABLE roster_floors (
    slot BIGINT PRIMARY KEY,
    last_id BIGINT NOT NULL,
    last_change BIGINT NOT NULL
);
INSERT INTO roster_floors (slot, last_id, last_change)
SELECT guild_id % 1000003, MAX(last_id), MAX(last_change) FROM roster_counters GROUP BY guild_id % 1000003;

-- Officers' and members' changes are kept within separate bounds.
ALTER TABLE roster_changes ADD COLUMN by_officer BOOLEAN NOT NULL DEFAULT TRUE;
