-- The newest format that a span's process knows. Release 1.0.0 writes none, and knows format 1.
ALTER TABLE spans ADD COLUMN format integer NOT NULL DEFAULT 1;
