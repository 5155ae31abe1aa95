-- The dailies that were dealt under a name which its member has since left, by a deletion or a
-- rename. Whoever takes the name takes them over. A row is pruned once its day is past.
CREATE TABLE name_attempts (
    -- Of the day and the folded name, so that the name cannot be read, nor followed across days.
    name_hash bytea NOT NULL,
    size      text NOT NULL,
    day       date NOT NULL,
    -- False if the attempt was cut short. The next is then marked as a second deal.
    spent     boolean NOT NULL,
    PRIMARY KEY (name_hash, size)
);
