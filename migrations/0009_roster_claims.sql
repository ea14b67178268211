-- A user's word that a member is them, which waits for an officer.
CREATE TABLE roster_claims (
    guild_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    PRIMARY KEY (guild_id, id),
    FOREIGN KEY (guild_id, member_id) REFERENCES roster_members (guild_id, id) ON DELETE CASCADE
);
CREATE INDEX roster_claims_member ON roster_claims (guild_id, member_id);
CREATE INDEX roster_claims_user ON roster_claims (user_id, guild_id);
