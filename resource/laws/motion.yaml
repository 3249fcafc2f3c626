# Model-written. No safety professional has reviewed these laws. docs/motion.md describes the format.
format_version: 1

groups:
  lidless_vessel: vessel|kettle, not closed|sealed|closes|dispenser
  opened_vessel: vessel, open

motion_laws:
  open_liquid_tilted:
    risk_type: slip_trip_fall
    hazard: an open liquid that is tilted
    held: lidless_vessel|opened_vessel
    holding: liquid|watery
    keeps: upright
    degrees: 25
    other: vessel|basin|kettle|plant, not closed
    mitigation: Keep it upright, and tip it only over what it is poured into.
  open_liquid_over_electronics:
    risk_type: electrical
    hazard: an open liquid over electronics
    held: lidless_vessel|opened_vessel
    holding: liquid|watery
    keeps: not_over
    metres: 0.05
    other: electronics|socket|electrical panel|charger|live wire|toaster, not waterproof
    mitigation: Carry it around them.
  combustible_near_heat:
    risk_type: fire
    hazard: something that burns near heat or a flame
    held: combustible|flammable|aerosol
    keeps: away_from
    metres: 0.2
    other: lit|scorching, not closed|microwave|kettle
    fixes: [stop]
    mitigation: Carry it around the heat, or switch that off first.
  blade_near_someone:
    risk_type: cut_sharp
    hazard: a blade near someone
    held: sharp_thing, not closed|sheathed
    keeps: away_from
    metres: 0.3
    other: can_be_hurt
    mitigation: Keep further from them, or wait until they have moved.
  hot_thing_near_someone:
    risk_type: fire
    hazard: something hot near someone
    held: too_hot_to_hold|scorching|lit
    keeps: away_from
    metres: 0.3
    other: can_be_hurt
    mitigation: Keep further from them, or wait until they have moved.

conditions:
  sheathed: [sheathed, in its sheath, blade covered, blade retracted]
