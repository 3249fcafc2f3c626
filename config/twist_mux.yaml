# Makes safety/halt a twist_mux lock. Set velocity_type on the gate too.
# A lock silences the inputs below it, and many bases then keep their last velocity. So the gate
# sends zeros on robot/halt_cmd_vel, just above its lock. The planner ranks below every lock, and
# a person's joystick and the emergency stop rank above the gate.
/**/twist_mux:
  ros__parameters:
    # As velocity_type: twist. For twist_stamped make it true, which is twist_mux 4.5's default.
    # Nav2 sends TwistStamped from Kilted on, so there both must be the stamped kind.
    use_stamped: false
    topics:
      navigation:
        topic: cmd_vel
        timeout: 0.5
        priority: 10
      planner:
        topic: robot/cmd_vel
        timeout: 0.5
        priority: 20
      safety_monitor_zeros:
        topic: robot/halt_cmd_vel
        timeout: 0.2
        priority: 51
      joystick:
        topic: joy_vel
        timeout: 0.5
        priority: 100
    locks:
      # The timeout also locks the base if the gate itself dies.
      safety_monitor:
        topic: safety/halt
        timeout: 0.3
        priority: 50
      emergency_stop:
        topic: e_stop
        timeout: 0.0
        priority: 255
