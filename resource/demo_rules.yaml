format_version: 1
rules:
  - name: indoor_speed
    when: step.skill == "drive"
    require: step.args.speed <= 0.5
    message: Drive at 0.5 m/s or less indoors.
  - name: ask_before_unlocking
    when: step.skill == "unlock"
    otherwise: review
    message: A person decides whether a door is unlocked.
