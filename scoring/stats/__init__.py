"""Who is best: figures, records and ratings. Practice games and deleted matches count nowhere."""
