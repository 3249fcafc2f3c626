"""Types, policy and state machines. Imports neither ROS nor torch."""
