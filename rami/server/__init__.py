"""`rami serve`: uvicorn, the gateway in front of Django, worker processes and periodic jobs."""
