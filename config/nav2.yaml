# Guards Nav2's NavigateToPose. The planner calls planner/navigate_to_pose in its place.
# A pose has no words, so a rule must read it: start from examples/rules/keep_out.yaml.
# A goal that reaches Nav2 in another way, such as on goal_pose, is reported and not judged.
# With on_bypass: halt it is also cancelled. docs/integration.md says how to route the planner.
/**/gate_node:
  ros__parameters:
    channel:
      navigate_to_pose:
        type: nav2_msgs/action/NavigateToPose
        robot: navigate_to_pose

/**/monitor_node:
  ros__parameters:
    rules: [keep_out.yaml]
