# Lets the vlm guard refuse commands. It needs a GPU, or vlm_server.
# EMBGuard-2B as published flags most safe steps: run `safety-monitor calibrate` first.

/**/gate_node:
  ros__parameters:
    verdict_timeout: 5.0

/**/monitor_node:
  ros__parameters:
    vlm_on_unsafe: block
    verdict_timeout: 5.0
    max_image_age: 4.0
