"""Player and club statistics, records and ratings. Practice games and deleted matches never count."""
