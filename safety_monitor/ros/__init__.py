"""The nodes, and everything else that touches rclpy."""
