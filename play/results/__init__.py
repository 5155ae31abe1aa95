"""What ended games add up to: rankings, records and the export."""
