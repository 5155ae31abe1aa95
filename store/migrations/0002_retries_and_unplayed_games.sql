ALTER TABLE games
    -- For practice on a daily's board that was not yet public: that daily's day.
    ADD COLUMN sealed_day date,
    -- For a retry that began part-way: the cells that a retry from the start has open.
    ADD COLUMN opening bytea,
    -- Replaced or timed out before its first move, and so in no record and no history.
    ADD COLUMN unplayed boolean NOT NULL DEFAULT false;
