"""What each subscription to a player's games sends."""
