"""What a chat shows for a link to the site. docs/sharing.md gives the rules in words."""
