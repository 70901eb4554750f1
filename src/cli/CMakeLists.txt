# The commands are a library so that tests can call their parts.
add_library(pogo_cli STATIC
  bench/bench.c
  bench/fields.c
  bench/measure_replays.c
  bench/measure_ticks.c
  bench/wander.c
  check.c
  classes.c
  command.c
  compare/chart.c
  compare/compare.c
  compare/measure_bounces.c
  compare/measure_geometry.c
  compare/measure_limits.c
  compare/measure_machines.c
  compare/measure_yard.c
  compare/page.c
  compare/plot_paths.c
  compare/plot_series.c
  compare/print_json.c
  compare/print_text.c
  compare/rig.c
  compare/rows.c
  compare/scorecard.c
  compare/scores.c
  compare/suits.c
  compare/sweep.c
  compare/tables.c
  compare/timing.c
  compare/track.c
  diff.c
  json.c
  markup.c
  outputs.c
  report.c
  rules.c
  run.c
  run_output.c
  soak/monkey.c
  soak/shrink.c
  soak/soak.c
  soak/trial.c
  solve/answer.c
  solve/approach.c
  solve/ballistics.c
  solve/chores.c
  solve/dash.c
  solve/fairness.c
  solve/flight.c
  solve/gates.c
  solve/looking.c
  solve/pilot.c
  solve/probe.c
  solve/rehearsal.c
  solve/route.c
  solve/solve.c
  solve/steering.c
  solve/step_table.c
  solve/steps.c
  solve/throw_aim.c
  solve/trouble.c
  trace.c
  tuning.c
  verify/corpus.c
  verify/corpus_reports.c
  verify/groups.c
  verify/update.c
  verify/verify.c
  watched.c
)
target_link_libraries(pogo_cli PUBLIC pogo_replay PkgConfig::CJSON PRIVATE pogo_store)

add_executable(pogolab main.c)
target_compile_definitions(pogolab PRIVATE POGO_VERSION="${PROJECT_VERSION}")
target_link_libraries(pogolab PRIVATE pogo_cli)
