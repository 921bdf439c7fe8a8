"""What every request or page shares: middleware, error pages, rate limits, forms and decorators."""
