-- Members' own teams are kept with their roster entries.
CREATE TABLE solgard_guilds (
    guild_id BIGINT PRIMARY KEY REFERENCES guilds (id) ON DELETE CASCADE,
    -- A JSON list of {stat, rate}, each rate in hundredths of a percent.
    buffs TEXT NOT NULL
);
