-- Work that only one process may do at a time.
CREATE TABLE leases (
    name TEXT PRIMARY KEY,
    -- In milliseconds of Unix time.
    lapses_at BIGINT NOT NULL
);

CREATE TABLE named_values (
    name TEXT PRIMARY KEY,
    content TEXT NOT NULL
);

-- The data folder's files, for processes on other machines. Empty on SQLite.
CREATE TABLE pack_files (
    path TEXT PRIMARY KEY,
    written_at BIGINT NOT NULL,
    content TEXT NOT NULL
);
