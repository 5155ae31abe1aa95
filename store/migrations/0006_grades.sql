-- The default makes a standard game of each one that an older release has dealt, or deals now.
ALTER TABLE games ADD COLUMN grade text NOT NULL DEFAULT 'STANDARD';
