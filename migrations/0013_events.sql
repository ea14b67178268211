-- One row, outside every guild, so that an event's id is not reused even after a guild is erased.
CREATE TABLE event_counter (
    id BIGINT PRIMARY KEY,
    last_id BIGINT NOT NULL
);

CREATE TABLE events (
    guild_id BIGINT NOT NULL REFERENCES guilds (id) ON DELETE CASCADE,
    id BIGINT NOT NULL,
    name TEXT NOT NULL,
    -- NULL for an event made at the terminal, which posts nothing.
    channel_id BIGINT,
    -- NULL follows the default roster.
    roster_id BIGINT,
    role_id BIGINT,
    rallies TEXT,
    -- Of its posts, unless the guild has chosen one.
    language TEXT NOT NULL,
    every_s BIGINT,
    -- Seconds before the start, separated by commas.
    reminders TEXT NOT NULL,
    -- The coming occurrence, or the last one of a finished event.
    occurrence BIGINT NOT NULL,
    starts_at BIGINT NOT NULL,
    finished BOOLEAN NOT NULL,
    paused BOOLEAN NOT NULL,
    version BIGINT NOT NULL,
    PRIMARY KEY (guild_id, id)
);
CREATE INDEX events_starting ON events (starts_at) WHERE NOT finished;

CREATE TABLE event_occurrences (
    guild_id BIGINT NOT NULL,
    event_id BIGINT NOT NULL,
    occurrence BIGINT NOT NULL,
    starts_at BIGINT NOT NULL,
    cancelled BOOLEAN NOT NULL,
    PRIMARY KEY (guild_id, event_id, occurrence),
    FOREIGN KEY (guild_id, event_id) REFERENCES events (guild_id, id) ON DELETE CASCADE
);

CREATE TABLE event_signups (
    guild_id BIGINT NOT NULL,
    event_id BIGINT NOT NULL,
    occurrence BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    -- Their name on Discord, shown until they are linked to a member.
    name TEXT NOT NULL,
    answer TEXT NOT NULL,
    answered_ms BIGINT NOT NULL,
    PRIMARY KEY (guild_id, event_id, occurrence, user_id),
    FOREIGN KEY (guild_id, event_id, occurrence)
        REFERENCES event_occurrences (guild_id, event_id, occurrence) ON DELETE CASCADE
);
CREATE INDEX event_signups_user ON event_signups (user_id, guild_id);

-- The messages that the bot has posted or has to post. Their text is not stored: it is drawn when it is sent.
CREATE TABLE event_posts (
    guild_id BIGINT NOT NULL,
    event_id BIGINT NOT NULL,
    occurrence BIGINT NOT NULL,
    slot TEXT NOT NULL,
    kind TEXT NOT NULL,
    -- JSON: the command and options that draw a game's post.
    request TEXT,
    -- Of two posts that are due, the lower goes first.
    priority BIGINT NOT NULL,
    position BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    -- NULL when there is nothing to send.
    due_ms BIGINT,
    -- From then on it may be edited, but no longer posted.
    expires_ms BIGINT NOT NULL,
    -- Counts the changes to what it shows, so that one made during a send is not missed.
    version BIGINT NOT NULL DEFAULT 0,
    -- Counts the messages that the slot has had. Each has its own nonce.
    generation BIGINT NOT NULL DEFAULT 0,
    -- The next message to post, when the mentions need several.
    part BIGINT NOT NULL DEFAULT 0,
    attempts BIGINT NOT NULL DEFAULT 0,
    claimed_until_ms BIGINT NOT NULL DEFAULT 0,
    sent_ms BIGINT NOT NULL DEFAULT 0,
    message_id BIGINT,
    -- Of the text that Discord holds, so that an edit that would change nothing is not sent.
    digest TEXT,
    PRIMARY KEY (guild_id, event_id, occurrence, slot),
    FOREIGN KEY (guild_id, event_id, occurrence)
        REFERENCES event_occurrences (guild_id, event_id, occurrence) ON DELETE CASCADE
);
CREATE INDEX event_posts_due ON event_posts (due_ms) WHERE due_ms IS NOT NULL;
