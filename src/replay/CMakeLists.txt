add_library(pogo_replay STATIC
  find_level.c replay.c
  format/checks.c format/contents.c format/history.c format/line_words.c format/marks.c
  format/pose_channels.c format/poses.c format/read.c format/read_head.c format/read_include.c
  format/read_input.c format/read_lines.c format/read_notes.c format/read_recorded.c
  format/read_repeat.c format/read_until.c format/roster.c format/text_sink.c format/write.c
  expecting/expect.c expecting/reading.c expecting/run_watch.c expecting/subjects.c
  recording/crash_guard.c recording/recorder.c recording/rerun.c
  playback/bound_events.c playback/from_poses.c playback/keyframes.c playback/player.c
  verifying/blame.c verifying/claims.c verifying/contrast.c verifying/differences.c
  verifying/field_search.c verifying/outcome.c verifying/rewind_check.c verifying/state_dump.c
  verifying/verify.c)
target_link_libraries(pogo_replay PUBLIC pogo_sim)
