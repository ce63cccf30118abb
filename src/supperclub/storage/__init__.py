"""Tables in a SQL database."""
