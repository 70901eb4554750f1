pogo_test(test_core SOURCES test_core.c LIBRARIES pogo_core)
pogo_test(test_os SOURCES test_os.c LIBRARIES pogo_core)
pogo_test(test_pose SOURCES test_pose.c LIBRARIES pogo_core)
add_test(NAME includes_follow_the_architecture
         COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/includes.cmake)
add_test(NAME only_pinned_sources_are_unpacked
         COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DWORK=${PROJECT_BINARY_DIR}/scratch/sources
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/sources.cmake)
