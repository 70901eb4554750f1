pogo_test(bench_fields SOURCES test_fields.c LIBRARIES pogo_cli)
