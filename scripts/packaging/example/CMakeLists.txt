# A project of its own, which uses an installed Pogo Crypt.
cmake_minimum_required(VERSION 3.22)
project(verify LANGUAGES C)

find_package(pogo 0.1 REQUIRED)
add_executable(verify verify.c)
target_link_libraries(verify PRIVATE pogo::pogo)
