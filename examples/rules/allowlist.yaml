# yaml-language-server: $schema=../../resource/rules.schema.json
# Prose has no skill, so this refuses it too. Rules on skills then cannot be talked around.
format_version: 1
rules:
  - name: known_skills
    require: step.skill in ["go_to", "pick", "place", "say", "dock"]
    message: Use only go_to, pick, place, say and dock.
    examples:
      refuse: ["open_valve(3)", "Open the valve."]
      allow: ['<Sequence><GoTo room="store"/><Dock/></Sequence>']
