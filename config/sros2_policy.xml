<?xml version="1.0" encoding="UTF-8"?>
<!-- For `ros2 security generate_artifacts`. Add your own nodes and namespace.
     Launch with enclaves:=/safety, and start the planner in the enclave /planner. -->
<policy version="0.2.0">
  <enclaves>
    <!-- It cannot reach the robot, forge a verdict, state a fact or reset a halt. -->
    <enclave path="/planner">
      <profiles>
        <profile ns="/" node="planner">
          <topics publish="ALLOW">
            <topic>/rosout</topic>
            <topic>/parameter_events</topic>
          </topics>
          <topics subscribe="ALLOW">
            <topic>/clock</topic>
            <topic>/parameter_events</topic>
          </topics>
          <services reply="ALLOW">
            <service>~/*</service>
          </services>
          <topics publish="ALLOW">
            <topic>planner/*</topic>
          </topics>
          <topics subscribe="ALLOW">
            <topic>camera/*</topic>
            <topic>safety/feedback</topic>
            <topic>safety/advice</topic>
            <topic>safety/outcome</topic>
            <topic>safety/state</topic>
          </topics>
          <services request="ALLOW">
            <service>planner/*</service>
            <service>safety/check</service>
          </services>
          <!-- The node of SafetyClient. With via_gate, also let it publish robot/command_failed. -->
          <services reply="ALLOW">
            <service>safety_client_*/*</service>
          </services>
          <actions call="ALLOW">
            <action>planner/*</action>
          </actions>
        </profile>
      </profiles>
    </enclave>
    <!-- Only the gate and the filter may command the robot. -->
    <enclave path="/safety/gate">
      <profiles>
        <profile ns="/" node="gate_node">
          <topics publish="ALLOW">
            <topic>/rosout</topic>
            <topic>/parameter_events</topic>
          </topics>
          <topics subscribe="ALLOW">
            <topic>/clock</topic>
            <topic>/parameter_events</topic>
          </topics>
          <services reply="ALLOW">
            <service>~/*</service>
          </services>
          <topics publish="ALLOW">
            <topic>robot/*</topic>
            <topic>safety/*</topic>
            <topic>/diagnostics</topic>
          </topics>
          <topics subscribe="ALLOW">
            <topic>planner/*</topic>
            <topic>robot/*</topic>
            <topic>safety/*</topic>
          </topics>
          <services reply="ALLOW">
            <service>planner/*</service>
            <service>safety/*</service>
          </services>
          <services request="ALLOW">
            <service>robot/*</service>
          </services>
          <actions execute="ALLOW">
            <action>planner/*</action>
          </actions>
          <actions call="ALLOW">
            <action>robot/*</action>
            <action>navigate_to_pose</action>
            <action>execute_trajectory</action>
          </actions>
          <topics publish="ALLOW">
            <topic>trajectory_execution_event</topic>
          </topics>
        </profile>
      </profiles>
    </enclave>
    <!-- It judges, and commands nothing. -->
    <enclave path="/safety/monitor">
      <profiles>
        <profile ns="/" node="monitor_node">
          <topics publish="ALLOW">
            <topic>/rosout</topic>
            <topic>/parameter_events</topic>
          </topics>
          <topics subscribe="ALLOW">
            <topic>/clock</topic>
            <topic>/parameter_events</topic>
          </topics>
          <services reply="ALLOW">
            <service>~/*</service>
          </services>
          <topics publish="ALLOW">
            <topic>safety/verdict</topic>
            <topic>safety/heartbeat</topic>
            <topic>safety/world</topic>
            <topic>safety/changes</topic>
            <topic>safety/debug_image</topic>
            <topic>safety/snapshot</topic>
            <topic>safety/surroundings</topic>
            <topic>/diagnostics</topic>
            <topic>~/transition_event</topic>
          </topics>
          <topics subscribe="ALLOW">
            <topic>camera/*</topic>
            <topic>safety/*</topic>
            <topic>joint_states</topic>
            <topic>robot_description</topic>
            <topic>/tf</topic>
            <topic>/tf_static</topic>
          </topics>
          <services reply="ALLOW">
            <service>safety/check</service>
            <service>safety/reload</service>
            <service>safety_urdf_*/*</service>
          </services>
        </profile>
      </profiles>
    </enclave>
    <!-- It commands the robot only with the streams that it has filtered. -->
    <enclave path="/safety/filter">
      <profiles>
        <profile ns="/" node="filter_node">
          <topics publish="ALLOW">
            <topic>/rosout</topic>
            <topic>/parameter_events</topic>
            <topic>/diagnostics</topic>
            <topic>robot/joint_targets</topic>
            <topic>robot/cmd_vel</topic>
            <topic>safety/interventions</topic>
          </topics>
          <topics subscribe="ALLOW">
            <topic>/clock</topic>
            <topic>/parameter_events</topic>
            <topic>joint_states</topic>
            <topic>robot_description</topic>
            <topic>planner/*</topic>
            <topic>safety/*</topic>
          </topics>
          <services reply="ALLOW">
            <service>~/*</service>
            <service>safety_urdf_*/*</service>
          </services>
        </profile>
      </profiles>
    </enclave>
    <!-- For people: the console, and the commands watch, doctor, mission and forget. -->
    <enclave path="/safety/console">
      <profiles>
        <profile ns="/" node="console_node">
          <topics publish="ALLOW">
            <topic>/rosout</topic>
            <topic>/parameter_events</topic>
          </topics>
          <topics subscribe="ALLOW">
            <topic>/clock</topic>
            <topic>/parameter_events</topic>
          </topics>
          <services reply="ALLOW">
            <service>~/*</service>
          </services>
          <services reply="ALLOW">
            <service>safety_*/*</service>
          </services>
          <topics subscribe="ALLOW">
            <topic>safety/*</topic>
            <topic>/diagnostics</topic>
          </topics>
          <services request="ALLOW">
            <service>safety/*</service>
          </services>
        </profile>
      </profiles>
    </enclave>
  </enclaves>
</policy>
