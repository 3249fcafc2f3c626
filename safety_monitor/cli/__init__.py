"""The safety-monitor command: one thin module for each verb."""
