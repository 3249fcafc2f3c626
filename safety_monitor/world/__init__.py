"""What is known of the mission, as facts about things."""
