pogo_test(search_speed SOURCES test_speed.c course.c LIBRARIES cli_test_support LABELS slow)
pogo_test(search_skips SOURCES test_skips.c course.c LIBRARIES cli_test_support)
pogo_test(search_command SOURCES test_command.c course.c LIBRARIES cli_test_support LABELS slow)
pogo_test(search_hand_over SOURCES test_hand_over.c course.c LIBRARIES cli_test_support pogo_cli)
