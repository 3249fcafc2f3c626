"""The site's own rules, which hold every time, and its permits."""
