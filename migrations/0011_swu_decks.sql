-- A user's own decks, which follow them from server to server and so belong to no guild.
CREATE TABLE swu_decks (
    user_id BIGINT NOT NULL,
    -- The name without case, accents and punctuation.
    name_key TEXT NOT NULL,
    name TEXT NOT NULL,
    -- A line for each card, with its copies and the set and number printed on it.
    list TEXT NOT NULL,
    version TEXT NOT NULL,
    PRIMARY KEY (user_id, name_key)
);
