/**/gate_node:
  ros__parameters:
    channel:
      navigate_to_pose:
        type: nav2_msgs/action/NavigateToPose
        robot: navigate_to_pose
      follow_joint_trajectory:
        type: control_msgs/action/FollowJointTrajectory
        robot: arm_controller/follow_joint_trajectory

/**/monitor_node:
  ros__parameters:
    guards: [rules, laws, motion]
    require_image: false
    rules: [rules.yaml]
    motion:
      urdf: arm.urdf
