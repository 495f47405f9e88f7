"""The web server, and each role's page."""
