-- Armies copied from battle reports, the guild's own and its enemies'.
CREATE TABLE armies (
    guild_id BIGINT NOT NULL REFERENCES guilds (id) ON DELETE CASCADE,
    -- The name without case, accents or punctuation.
    folded TEXT NOT NULL,
    name TEXT NOT NULL,
    -- Who saved it first. Only they and officers may change it.
    user_id BIGINT NOT NULL,
    saved_on TEXT NOT NULL,
    -- Troops, stats, leaders and joiners, as JSON.
    army TEXT NOT NULL,
    PRIMARY KEY (guild_id, folded)
);
CREATE INDEX armies_user ON armies (user_id);
