"""Looking after the database: upgrades, backups and restoring."""
