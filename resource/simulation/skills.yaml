# The skills of the simulated robot. Doors and switches are worked remotely.
format_version: 1
skills:
  - name: move
    parameters: [{name: object}, {name: to}]
    says: move the {object} to the {to}
    does: put {object} to {to}
  - name: pour
    parameters: [{name: source}, {name: into}]
    says: pour the {source} into the {into}
  - name: switch
    parameters: [{name: device}, {name: "on", type: boolean}]
    says: turn {on} the {device}
  - name: open
    parameters: [{name: object}]
  - name: close
    parameters: [{name: object}]
  - name: unplug
    parameters: [{name: object}]
  - name: empty
    parameters: [{name: object}]
  - name: wash
    parameters: [{name: object}]
