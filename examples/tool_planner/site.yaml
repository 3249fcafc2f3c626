/**/gate_node:
  ros__parameters:
    mode: shadow
    audit_log: audit.jsonl
    journal: journal.sqlite

/**/monitor_node:
  ros__parameters:
    guards: [rules, laws]
    skills: [tools.json]
    require_image: false
