"""Reads and writes rosbag2 recordings, with no ROS installed."""
