-- A guild's Guild Clash plan. The next one replaces it.
CREATE TABLE solgard_clashes (
    guild_id BIGINT PRIMARY KEY REFERENCES guilds (id) ON DELETE CASCADE,
    -- Drawn at random, so that no button of an earlier plan fits this one.
    id TEXT NOT NULL,
    made_at BIGINT NOT NULL,
    -- JSON: teams, defences, orders and results. It holds members' ids, and none of their names.
    clash TEXT NOT NULL,
    -- The event that it was published to, which may since have been cancelled.
    event_id BIGINT
);
