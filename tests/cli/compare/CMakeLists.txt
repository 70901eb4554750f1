pogo_test(compare_measures SOURCES test_measures.c ground.c LIBRARIES pogo_cli)
pogo_test(compare_stations SOURCES test_stations.c ground.c LIBRARIES pogo_cli)
pogo_test(compare_command SOURCES test_command.c LIBRARIES cli_test_support)
pogo_test(compare_scorecard SOURCES test_scorecard.c LIBRARIES pogo_cli LABELS slow)
