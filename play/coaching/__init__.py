"""What ended games teach: each one is assessed once, and its mistakes come back as training."""
