-- Release 1.0.0 does not read this. It cannot accept such a session's token: see auth/tokens.py.
ALTER TABLE sessions ADD COLUMN read_only boolean NOT NULL DEFAULT false;
