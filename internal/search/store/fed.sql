CREATE TABLE IF NOT EXISTS inputs ( -- the soups from standard input that are in samples or longest
  search INTEGER NOT NULL REFERENCES searches,
  soup   INTEGER NOT NULL,
  text   TEXT NOT NULL,    -- as it was read
  PRIMARY KEY (search, soup)
) STRICT;

CREATE TABLE IF NOT EXISTS bookmarks ( -- how far standard input has been counted, and some points on the way
  search   INTEGER NOT NULL REFERENCES searches,
  patterns INTEGER NOT NULL, -- the skipped ones too
  digest   TEXT NOT NULL,    -- SHA-256 of their texts
  PRIMARY KEY (search, patterns)
) STRICT, WITHOUT ROWID;
