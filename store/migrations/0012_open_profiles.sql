-- The members whose profile shows more than the rankings tell.
CREATE TABLE open_profiles (
    player_id uuid PRIMARY KEY REFERENCES members ON DELETE CASCADE
);
