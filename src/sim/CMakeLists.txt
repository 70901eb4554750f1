add_library(pogo_sim STATIC
  api.c describe.c entities.c fields.c forecast.c homes.c query.c sim.c tick.c tuning.c volume.c
  wind.c world.c
  api_changes.c follower.c
  character/abilities.c character/bounce_detector.c character/charge.c character/coyote.c
  character/custom_mode.c character/dynamic.c character/hover_mode.c character/impulse_mode.c
  character/launch.c character/leg_plan.c character/movement.c character/solver_mode.c
  character/steering.c
  invariants/invariants.c invariants/props.c
  puzzle/fleeting.c puzzle/grabber.c puzzle/lost_props.c puzzle/mover.c puzzle/trigger.c
  puzzle/wiring.c
  race/race.c)
target_link_libraries(pogo_sim PUBLIC pogo_events pogo_level pogo_physics)
