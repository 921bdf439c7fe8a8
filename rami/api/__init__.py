"""What every API route shares: errors, parsing, strict serializers, pagination and the schema."""
