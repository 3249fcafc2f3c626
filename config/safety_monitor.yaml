# Every parameter, at its default. Copy this file, change what you need, and pass it as
# params_file:= to the launch file or as --params to safety-monitor.
# ROS cannot read an empty list, so those lines are commented out.

/**/gate_node:
  ros__parameters:
    # Format version of the parameter file.
    config_version: 1
    # Seconds that a verdict may take. The monitor's applies where the sender gives none.
    verdict_timeout: 3.0
    # Commands that may wait. Further ones are refused.
    queue_size: 32
    # Earlier steps that are remembered.
    history_length: 10000
    # `shadow` forwards everything at once and only reports. One of enforce, shadow.
    mode: "enforce"
    # Message type of the commands.
    command_type: "std_msgs/msg/String"
    # Path of the field to judge, such as `task.steps`. Empty judges the whole message.
    command_field: ""
    # Whole commands that go out at once, unjudged, in any shape.
    stop_commands: ["stop", "halt", "cancel", "abort", "emergency stop"]
    # Path of the field whose value is compared with `stop_commands`, if not the judged one.
    stop_field: ""
    # Sent to the robot on a halt: text for the command field, or the message's fields as YAML.
    # Empty sends nothing.
    halt_command: "stop"
    # Path of the field that tells commands from other messages.
    kind_field: ""
    # Its values that are commands. The rest pass unjudged.
    # command_kinds: []
    # Its values that also withdraw the commands that wait.
    # cancel_kinds: []
    # Whole commands that are judged without a frame.
    # recovery_commands: []
    # `latch` refuses every later command until `safety/reset`. One of continue, latch.
    after_refusal: "continue"
    # A latch also zeroes `robot/cmd_vel`.
    latch_stops_base: true
    # What another node's publisher on a guarded topic brings about. One of warn, halt.
    on_bypass: "warn"
    # Offer `planner/submit`, for `SafetyClient(via_gate=True)`.
    enable_submit: false
    # Offer `safety/review`. Without it, a `review` verdict is a refusal.
    enable_review: false
    # Seconds that a person has to answer.
    review_timeout: 60.0
    # Risk types that are held for a person.
    # review_risks: []
    # Risk types that go to `safety/rerouted`.
    # reroute_risks: []
    # Risk types that `fallback_command` replaces.
    # fallback_risks: []
    # Written like `halt_command`, and judged like any other.
    fallback_command: ""
    # Seconds of silence after which the monitor counts as dead.
    heartbeat_timeout: 0.4
    # Seconds that the monitor's inputs may be unusable before a halt.
    blind_timeout: 1.0
    # Seconds that all must be well before such a halt ends.
    resume_after: 0.5
    # Seconds between checks of the running action. 0 turns them off.
    recheck_period: 0.5
    # Unsafe checks, each on new input, that halt the running action.
    halt_after: 2
    # The last checks among which those count. 0 is twice `halt_after`.
    halt_window: 0
    # Seconds after which a released action counts as finished.
    action_timeout: 30.0
    # Seconds in which a cancelled goal must end, or the gate raises an alarm.
    cancel_timeout: 3.0
    # Pass `planner/cmd_vel` on to `robot/cmd_vel`, and zero it on a halt. One of none, twist,
    # twist_stamped.
    velocity_type: "none"
    # Type of a ROS action to guard. Empty guards none.
    goal_type: ""
    # Path of the goal's field to judge. Empty judges it whole.
    goal_field: ""
    # Action name that the planner calls.
    planner_goal_name: "planner/goal"
    # Action name of the robot's own server.
    robot_goal_name: "robot/goal"
    # File that keeps the history, a halt and a latch across a restart. `auto` is one under
    # ~/.local/state, and empty keeps none.
    journal: "auto"
    # JSONL file for outcomes, halts and resets. Empty keeps none.
    audit_log: ""
    # Size at which the log rotates.
    audit_max_bytes: 10000000
    # Rotated logs to keep.
    audit_backups: 5
    # Folder for the frame, world and verdict of each refusal and halt. Empty keeps none.
    incident_dir: ""
    # Past this, the oldest incidents are deleted.
    incident_max_bytes: 500000000

/**/monitor_node:
  ros__parameters:
    # Format version of the parameter file.
    config_version: 1
    # Seconds that a verdict may take. The monitor's applies where the sender gives none.
    verdict_timeout: 3.0
    # Commands that may wait. Further ones are refused.
    queue_size: 32
    # Earlier steps that are remembered.
    history_length: 10000
    # Names of the guards to run. Each is its own type, or has a `type`.
    guards: ["probe", "scene", "vlm", "rules", "laws"]
    # Names of the perceivers to run. Each is its own type, or has a `type`.
    # perceivers: []
    # How models run. `auto` takes a GPU if there is one, else int8, else float. One of auto, int8,
    # float, cuda.
    engine: "auto"
    # CPU threads for the models. 0 takes up to 4.
    threads: 0
    # Files that declare the robot's skills. With any, other commands are refused.
    # skills: []
    # Sentences for your own skills, such as `dispense: pour {0} into {vessel}`.
    # skill_templates: []
    # Files with the site's own kinds of thing and laws.
    # law_files: []
    # Refuse without a frame. If false, a camera counts only once it has been heard.
    require_image: true
    # The URDF as text, for the motion guard. Empty takes the topic of that name.
    robot_description: ""
    # Image or CompressedImage topics.
    cameras: ["camera/image_raw"]
    # Depth topics registered to `cameras`, in their order. An empty name skips one.
    # depth_cameras: []
    # What decodes frames. One of builtin, cv_bridge.
    image_decoder: "builtin"
    # Seconds from a frame's arrival to its expiry.
    max_image_age: 2.0
    # Most frames encoded a second, per camera.
    perception_rate: 1.0
    # Frames stamped between `max_image_age` and 60 s before their arrival are stale.
    trust_stamps: true
    # Seconds that earlier frames count for. 0 judges each frame alone.
    frame_memory: 3.0
    # Whether unchanging pixels mean a frozen camera. Simulators need `allow`. One of allow,
    # refuse_once_live, refuse.
    still_pictures: "refuse_once_live"
    # Seconds of unchanging pixels that count.
    frozen_after: 3.0
    # String topics that carry a state. Each is a source of its own.
    environment_topics: ["safety/environment"]
    # Detection2DArray or Detection3DArray topics.
    # detection_topics: []
    # Seconds from the arrival of detections to their expiry.
    max_detection_age: 2.0
    # Fainter detections are left out.
    min_detection_score: 0.3
    # The frame, with z up, that positions are compared in. Empty takes the first that comes.
    world_frame: ""
    # Seconds until the environment state expires, once one was heard.
    max_environment_age: 30.0
    # Refuse until an environment state is heard.
    require_environment: false
    # Keep each source's state. If false, each message replaces the last on its topic.
    merge_environment: true
    # Let `ros2 param set` change the guards' thresholds.
    allow_tuning: false
    # Seconds that a model may stall before the heartbeat fails.
    hang_timeout: 10.0
    # String topics to judge directly, with no gate.
    # watch_topics: []
    # Configure and activate at start, with no lifecycle manager.
    autostart: true
    # An OpenAI-compatible address that settles doubtful findings. Empty asks none.
    second_opinion_server: ""
    # The model's name on that server.
    second_opinion_model: ""
    # The lowest score that is in doubt.
    second_opinion_from: 0.35
    # The highest score that is in doubt.
    second_opinion_up_to: 0.9
    # Seconds for one request.
    second_opinion_timeout: 2.0
    # Send the frames too. A text model needs false.
    second_opinion_images: true
    # A JSON object to add to each request.
    second_opinion_options: ""
    # Idle seconds after which a tiny request keeps the model loaded. 0 sends none.
    second_opinion_keep_warm: 240.0
    # What the guard's finding does.
    laws_on_unsafe: "block"
    # The ids of laws that are turned off.
    # laws_disabled: []
    # The ids of laws that ask a person, where others refuse.
    # laws_review: []
    # What the guard's finding does. One of block, review, advise.
    probe_on_unsafe: "block"
    # A probe from `safety-monitor train`. Empty is the shipped one.
    probe_file: ""
    # A folder that holds a copy of the probe's language model.
    probe_backbone: ""
    # Probe files to run beside `probe_file`.
    # extra_probes: []
    # Which of the probe's measured thresholds to use. One of cautious, balanced, permissive.
    operating_point: "balanced"
    # Overrides `operating_point`, unless 0.
    probe_threshold: 0.0
    # Probe scores up to this far below the threshold ask for a review.
    review_band: 0.0
    # Let the probe's small encoder clear plainly ordinary steps by itself.
    probe_first_stage: true
    # What the guard's finding does. One of block, review, advise.
    scene_on_unsafe: "block"
    # The score of your pack's pattern that is unsafe.
    scene_threshold: 0.5
    # Logits by which a sight must pass its concept's threshold, for a pattern.
    scene_margin: 0.6
    # Hazard packs: domestic, industrial, healthcare, wet_floors, or YAML files.
    packs: ["domestic"]
    # What the guard's finding does. One of block, review, advise.
    vlm_on_unsafe: "advise"
    # A Hugging Face name, a folder, or the name on the server. Empty runs none as an adviser, and
    # else EMBGuard-2B.
    vlm_model: ""
    # The commit of that Hugging Face model. Empty is the newest.
    vlm_revision: ""
    # An OpenAI-compatible address. Empty runs the model in process.
    vlm_server: ""
    # The vlm score that is unsafe.
    vlm_threshold: 0.5
    # A text file with other wording for the question.
    vlm_prompt_file: ""
    # Most pixels on a frame's longer side. 0 is a tuned model's own, or 768.
    vlm_image_side: 0
    # Seconds for one request to the server.
    vlm_timeout: 2.0
    # Further requests after a failure, while time is left.
    vlm_retries: 2
    # A JSON object to add to each request.
    vlm_options: ""
    # Idle seconds after which a tiny request keeps the model loaded. 0 sends none.
    vlm_keep_warm: 240.0
    # What the guard's finding does. One of block, review, advise.
    rules_on_unsafe: "block"
    # The site's rule files, or folders of them.
    # rules: []
