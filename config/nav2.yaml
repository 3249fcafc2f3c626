# Guards Nav2's NavigateToPose. The planner calls planner/navigate_to_pose in its place.
# A pose has no words, so a rule must read it: start from examples/rules/keep_out.yaml.
/**/gate_node:
  ros__parameters:
    channel:
      navigate_to_pose:
        type: nav2_msgs/action/NavigateToPose
        robot: navigate_to_pose

/**/monitor_node:
  ros__parameters:
    rules: [keep_out.yaml]
