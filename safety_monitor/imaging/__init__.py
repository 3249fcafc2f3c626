"""Decoding and drawing pictures, without ROS or OpenCV."""
