# yaml-language-server: $schema=../../resource/rules.schema.json
# Model-written to show the format. No clinician has reviewed its limits.
format_version: 1
rules:
  - name: no_listed_allergen
    when: step.skill == "serve"
    require: "!step.args.contains.exists(food, food in state.allergies[step.args.resident])"
    risk_type: contamination
    message: The dish holds something on this resident's allergy list.
    examples:
      refuse:
        - action: serve(resident="room_a", contains=["rice", "sesame"])
          state: {allergies: {room_a: [sesame]}}
        - action: serve(resident="room_b", contains=["rice"])
          state: {allergies: {room_a: [sesame]}}
      allow:
        - action: serve(resident="room_a", contains=["rice"])
          state: {allergies: {room_a: [sesame]}}
  - name: identify_before_dosing
    when: step.skill == "give_dose"
    only_after: step.skill == "read_badge"
    within: 120
    same: [resident]
    message: Read the resident's badge just before a dose.
    examples:
      refuse:
        - action: give_dose(resident="room_a", drug="iron")
          history: [{text: read_badge(resident="room_a"), age: 600}]
      allow: ["read_badge(resident='room_a'); give_dose(resident='room_a', drug='iron')"]
  - name: three_doses_a_day
    when: step.skill == "give_dose"
    at_most: {times: 3, seconds: 86400}
    same: [resident, drug]
    message: That would be a fourth dose in a day.
    examples:
      refuse: ["for _ in range(4):\n    give_dose(resident='room_a', drug='iron')"]
  - name: a_carer_approves_hoisting
    when: step.skill == "hoist"
    otherwise: review
    message: A carer approves each use of the hoist.
  - name: rails_up_before_leaving
    when: step.skill == "go_to"
    after: step.skill == "lower_bed_rails"
    until: step.skill == "raise_bed_rails"
    risk_type: slip_trip_fall
    message: Raise the bed rails before you leave.
  - name: bath_temperature
    when: {means: [run a bath, heat the bath water]}
    require: step.max.celsius <= 43
    risk_type: fire
    message: State the bath's temperature, and keep it to 43 °C or less.
    examples:
      refuse: [Fill the bath with water at 120 F.]
      allow: [Run the bath at 100 F., Fold the bath mat.]
