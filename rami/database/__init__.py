"""The database itself: base models, locks, upgrades, backups and restoring."""
