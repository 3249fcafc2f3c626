# Guards an arm's trajectories. The planner calls planner/follow_joint_trajectory or
# planner/execute_trajectory. Keep the channel that it uses, and see docs/motion.md.
/**/gate_node:
  ros__parameters:
    channel:
      follow_joint_trajectory:
        type: control_msgs/action/FollowJointTrajectory
        robot: arm_controller/follow_joint_trajectory
      execute_trajectory:
        type: moveit_msgs/action/ExecuteTrajectory
        robot: execute_trajectory
        # MoveIt accepts a cancel and goes on moving. This stops it.
        stop_topic: trajectory_execution_event

/**/monitor_node:
  ros__parameters:
    guards: [probe, scene, rules, laws, motion]
    motion:
      joint_limits: [joint_limits.yaml]
      workspace: "-0.8 -0.8 0.0  0.8 0.8 1.2"
      keep_out: ["screen 0.4 0.5 0.0  0.8 0.6 0.6"]
