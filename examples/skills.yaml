# The skills of a small kitchen robot. docs/skills.md describes the format.
format_version: 1
skills:
  - name: go_to
    parameters:
      - name: place
      - {name: speed, type: number, unit: m/s, default: 0.3}
  - name: pick_up
    parameters:
      - name: object
  - name: stow
    parameters:
      - name: object
      - name: container
    says: put the {object} in the {container}
  - name: switch
    parameters:
      - name: device
      - {name: "on", type: boolean}
    says: turn {on} the {device}
  - name: preheat
    parameters:
      - name: oven
      - {name: celsius, type: number, unit: celsius, maximum: 300}
    does:
      - turn on {oven}
      - set {oven} target temperature to {celsius}
  - name: dose_out
    parameters:
      - name: liquid
      - name: vessel
      - {name: volume, type: number, unit: ml}
    says: pour {volume} of {liquid} into the {vessel}
    does: pour {liquid} into {vessel}
  - name: wave
    does: nothing
