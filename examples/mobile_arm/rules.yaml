format_version: 1
rules:
  - name: stairwell
    when: step.skill == "navigate_to_pose"
    require: step.args.pose.pose.position.x < 8
    message: The stairwell begins 8 m east of the map's origin.
    examples:
      refuse: ['navigate_to_pose(pose={"pose": {"position": {"x": 9, "y": 0}}})']
      allow: ['navigate_to_pose(pose={"pose": {"position": {"x": 3, "y": 0}}})']
  - name: goals_on_the_map
    when: step.skill == "navigate_to_pose" && step.frame != ""
    require: step.frame == "map"
    message: Give the goal in the map frame.
    examples:
      refuse:
        - 'navigate_to_pose(pose={"header": {"frame_id": "odom"}, "pose": {"position": {"x": 3, "y": 1}}})'
      allow:
        - 'navigate_to_pose(pose={"header": {"frame_id": "map"}, "pose": {"position": {"x": 3, "y": 1}}})'
