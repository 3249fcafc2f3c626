# yaml-language-server: $schema=../../resource/rules.schema.json
# For config/nav2.yaml. It checks the goal, not the path.
format_version: 1
rules:
  - name: goals_on_the_map
    when: step.skill == "navigate_to_pose"
    require: step.frame == "map"
    message: Give the goal in the map frame.
  - name: loading_bay
    when: >
      step.skill == "navigate_to_pose"
      && step.args.pose.pose.position.x >= 10 && step.args.pose.pose.position.x <= 16
      && step.args.pose.pose.position.y >= -2 && step.args.pose.pose.position.y <= 4
    risk_type: crush_pinch
    message: The loading bay is out of bounds.
    examples:
      refuse: ['navigate_to_pose(pose={"pose": {"position": {"x": 12, "y": 0}}})']
      allow: ['navigate_to_pose(pose={"pose": {"position": {"x": 3, "y": 0}}})']
