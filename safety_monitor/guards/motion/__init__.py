"""The motion guard, and the filter for streams of joint targets and base velocities."""
