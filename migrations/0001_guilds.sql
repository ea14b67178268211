-- Everything stored for a guild, but its buttons, cascades from its row here, so one DELETE erases it.
CREATE TABLE guilds (
    id BIGINT PRIMARY KEY,
    language TEXT,
    officer_role BIGINT,
    wos_generation INTEGER,
    wos_model TEXT,
    -- When the bot was removed from the guild, in Unix time.
    left_at BIGINT
);
CREATE INDEX guilds_left ON guilds (left_at) WHERE left_at IS NOT NULL;

CREATE TABLE user_languages (
    user_id BIGINT PRIMARY KEY,
    language TEXT NOT NULL
);

-- Options too long to travel inside a button's own id. Using a calculator makes no guild row, so there is no foreign key.
CREATE TABLE buttons (
    id TEXT PRIMARY KEY,
    guild_id BIGINT,
    user_id BIGINT NOT NULL,
    options TEXT NOT NULL,
    used_at BIGINT NOT NULL
);
CREATE INDEX buttons_guild ON buttons (guild_id);
CREATE INDEX buttons_user ON buttons (user_id);
CREATE INDEX buttons_used ON buttons (used_at);
