# Makes safety/halt a twist_mux lock. The timeout also locks the base if the gate itself dies.
# A lock only silences inputs, and many bases keep their last velocity. So also set
# velocity_type on the gate: its zeros come in above the lock.
/**/twist_mux:
  ros__parameters:
    topics:
      planner:
        topic: robot/cmd_vel
        timeout: 0.5
        priority: 255
      navigation:
        topic: cmd_vel
        timeout: 0.5
        priority: 10
    locks:
      safety_monitor:
        topic: safety/halt
        timeout: 0.3
        priority: 254
