"""The balance report: a Study is played, counted, judged and written as one page."""
