-- Armies that were deleted, so that Undo can give each back to its owner.
CREATE TABLE deleted_armies (
    guild_id BIGINT NOT NULL REFERENCES guilds (id) ON DELETE CASCADE,
    -- A digest of the owner and the army, which the Undo button carries.
    version TEXT NOT NULL,
    -- Rises with each deletion in the guild. Only an owner's latest are kept.
    deletion BIGINT NOT NULL,
    name TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    saved_on TEXT NOT NULL,
    army TEXT NOT NULL,
    PRIMARY KEY (guild_id, version)
);
CREATE INDEX deleted_armies_user ON deleted_armies (user_id);
